import { at } from '../../../../engine/lists.ts';
import { translated } from '../../../../ui/language/language.ts';
import { countEn, countRu } from '../../../../ui/language/numbers.ts';
import { BRIDGE, compartmentOf, DECKS, GOALS, PLACES, type Place, POOP, STATIONS } from '../../data/liner.ts';
import { isClass } from '../../rules/cards.ts';
import type { Setup } from '../../rules/setup.ts';
import type { Card, Position } from '../../rules/state.ts';

export const STATION_NUMERALS = ['I', 'II', 'III'] as const;

export const names = translated(
  {
    title: 'Titanic',
    letters: { captain: 'C', officer: 'O', sailor: 'S' },
    kinds: {
      captain: 'captain',
      officer: 'officers',
      sailor: 'sailors',
      first: '1st class',
      second: '2nd class',
      third: '3rd class',
    },
    sailor: 'sailor',
    officers: ['1st-class officer', '2nd-class officer', '3rd-class officer'],
    groups: {
      captain: 'captain',
      officers: 'officers',
      sailors: 'sailors',
      'first-forward': 'forward group',
      'first-midship': 'midship group',
      'second-lower': 'lower group',
      'second-aft': 'aft group',
      'third-bow': 'bow pair',
      'third-forward': 'forward group',
      'third-stern': 'stern group',
    },
    poop: 'stern deck',
    poopSign: 'stern',
    the: (name: string) => `${name === 'sailor' ? 'a' : 'the'} ${name}`,
    deck: (letter: string) => `${letter}\u00a0deck`,
    zones: ['forward', 'amidships', 'aft'],
    on: {
      deck: (letter: string) => `on ${letter}\u00a0deck`,
      station: (numeral: string) => `at station\u00a0${numeral}`,
      poop: 'on the stern deck',
      top: 'on the boat deck',
    },
    and: ' and ',
    topDeck: 'boat deck',
    bridge: 'bridge',
    station: (numeral: string) => `station\u00a0${numeral}`,
    halves: { fore: 'fore', aft: 'aft' },
    boat: (id: number) => `boat\u00a0${id + 1}`,
    until: (turn: number) => `till ${turn}`,
    turn: (turn: number) => `turn\u00a0${turn}`,
    turns: (count: number) => countEn(count, 'turn'),
    cards: (count: number) => countEn(count, 'card'),
    carpathia: 'Carpathia',
    player: (seat: number) => `Player\u00a0${seat + 1}`,
    computer: 'Computer',
    ranks: {
      legend: 'Legend',
      hero: 'Hero of the night',
      'steady-hand': 'Steady hand',
      'as-it-happened': 'As it happened',
      'worse-than-history': 'Worse than history',
    },
  },
  {
    title: 'Титаник',
    letters: { captain: 'К', officer: 'О', sailor: 'М' },
    kinds: {
      captain: 'капитан',
      officer: 'офицеры',
      sailor: 'матросы',
      first: '1‑й класс',
      second: '2‑й класс',
      third: '3‑й класс',
    },
    sailor: 'матрос',
    officers: ['офицер 1‑го класса', 'офицер 2‑го класса', 'офицер 3‑го класса'],
    groups: {
      captain: 'капитан',
      officers: 'офицеры',
      sailors: 'матросы',
      'first-forward': 'передняя группа',
      'first-midship': 'средняя группа',
      'second-lower': 'нижняя группа',
      'second-aft': 'верхняя группа',
      'third-bow': 'двое в носу',
      'third-forward': 'передняя группа',
      'third-stern': 'кормовая группа',
    },
    poop: 'ют',
    poopSign: 'ют',
    the: (name) => name,
    deck: (letter) => `палуба\u00a0${letter}`,
    zones: ['в носу', 'посередине', 'в корме'],
    on: {
      deck: (letter) => `на палубе\u00a0${letter}`,
      station: (numeral) => `на площадке\u00a0${numeral}`,
      poop: 'на юте',
      top: 'на шлюпочной палубе',
    },
    and: ' и ',
    topDeck: 'шлюпочная палуба',
    bridge: 'рубка',
    station: (numeral) => `площадка\u00a0${numeral}`,
    halves: { fore: 'к носу', aft: 'к корме' },
    boat: (id) => `шлюпка\u00a0${id + 1}`,
    until: (turn) => `до ${turn}`,
    turn: (turn) => `ход\u00a0${turn}`,
    turns: (count) => countRu(count, 'ход', 'хода', 'ходов'),
    cards: (count) => countRu(count, 'карточка', 'карточки', 'карточек'),
    carpathia: '«Карпатия»',
    player: (seat) => `Игрок\u00a0${seat + 1}`,
    computer: 'Компьютер',
    ranks: {
      legend: 'Легенда',
      hero: 'Герой этой ночи',
      'steady-hand': 'Твёрдая рука',
      'as-it-happened': 'Как было на самом деле',
      'worse-than-history': 'Хуже, чем было',
    },
  },
);

export function cardName({ id, kind }: Pick<Card, 'id' | 'kind'>): string {
  if (kind === 'officer') return at(names.value.officers, id - 1);
  return kind === 'sailor' ? names.value.sailor : names.value.kinds[kind];
}

/** "1st class ×2, sailor" */
export function listCards(position: Position, ids: readonly number[]): string {
  const all = ids.map((id) => cardName(at(position.cards, id)));
  return [...new Set(all)]
    .map((name) => {
      const count = all.filter((other) => other === name).length;
      return count === 1
        ? name
        : `${name === names.value.sailor ? names.value.kinds.sailor : name}\u00a0×${count}`;
    })
    .join(', ');
}

/** "station II", "stern deck" or "C6". */
export function placeName(place: Place): string {
  if (STATIONS.includes(place)) return names.value.station(at(STATION_NUMERALS, STATIONS.indexOf(place)));
  if (place === POOP) return names.value.poop;
  return place === BRIDGE ? names.value.bridge : at(PLACES, place).compartment.name;
}

/** With its half, if it is one. */
export function exactPlaceName(place: Place): string {
  const { half } = at(PLACES, place);
  return half ? `${placeName(place)} (${names.value.halves[half]})` : placeName(place);
}

/** "the captain, the sailors and 1st class": who they are, without how many. */
export function partyName(position: Position, ids: readonly number[]): string {
  const { the, kinds, and } = names.value;
  const cards = [...new Set(ids)].map((id) => at(position.cards, id));
  const many = (kind: Card['kind']): boolean => cards.filter((card) => card.kind === kind).length > 1;
  const all = cards.map((card) =>
    isClass(card.kind) ? kinds[card.kind] : the(many(card.kind) ? kinds[card.kind] : cardName(card)),
  );
  const parties = [...new Set(all)];
  return [parties.slice(0, -1).join(', '), parties.at(-1)].filter(Boolean).join(and);
}

/** "D deck, forward", for a sentence. Grid references are for the board. */
export function zoneName(place: Place): string {
  if (GOALS.includes(place) || place === BRIDGE) return placeName(place);
  const { deck, column } = compartmentOf(place);
  const texts = names.value;
  return `${deck === 0 ? texts.topDeck : texts.deck(at(DECKS, deck))}, ${texts.zones[column < 5 ? 0 : column < 8 ? 1 : 2]}`;
}

/** "on D deck" or "at station II" */
export function whereName(place: Place): string {
  const { on } = names.value;
  const { deck } = compartmentOf(place);
  if (STATIONS.includes(place)) return on.station(at(STATION_NUMERALS, STATIONS.indexOf(place)));
  return place === POOP ? on.poop : deck === 0 ? on.top : on.deck(at(DECKS, deck));
}

/** A person goes by the number of the first role that they hold, as in the rulebook. */
export function seatName({ roles }: Setup, seat: number): string {
  return roles.includes(seat) ? names.value.player(roles.indexOf(seat)) : names.value.computer;
}
