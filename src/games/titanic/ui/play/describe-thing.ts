import { at } from '../../../../engine/lists.ts';
import { capitalised } from '../../../../ui/language/phrases.ts';
import { BOATS } from '../../data/boats.ts';
import { LINKS, PLACES, type Place } from '../../data/liner.ts';
import { CARPATHIA_NEEDS } from '../../data/night.ts';
import type { Action } from '../../rules/actions.ts';
import { occupantsOf } from '../../rules/boats.ts';
import { cardsAt, isAboard, isClass } from '../../rules/cards.ts';
import { idsOf } from '../../rules/changes.ts';
import { lastCall } from '../../rules/darkness.ts';
import { carpathiaChance } from '../../rules/sinking.ts';
import type { Card } from '../../rules/state.ts';
import type { View } from '../../rules/view.ts';
import type { Thing } from '../board/Liner.tsx';
import { boatName } from '../texts/events.ts';
import { cardName, exactPlaceName, listCards, names, placeName } from '../texts/names.ts';
import { playTexts } from '../texts/play.ts';
import type { Topic } from '../texts/rules.ts';
import { thingTexts } from '../texts/things.ts';
import { describeDoing } from './describe-option.ts';
import { describeBlock } from './describe-stop.ts';

/** Anything that can be asked about: a thing on the board, a figure of the status, or a rule by its topic. */
export type Asking = Thing | { readonly type: 'turn' } | { readonly type: 'saved' };

export interface Answer {
  readonly title: string;
  readonly topic: Topic;
  readonly sentences: readonly (string | false | null | undefined)[];
}

export function floodSentence(view: View, place: Place): string {
  const { floods } = at(PLACES, place).compartment;
  return floods > view.turn ? thingTexts.value.floods(floods) : thingTexts.value.flooded;
}

function describePlace(view: View, place: Place): Answer {
  const texts = thingTexts.value;
  const { compartment, capacity } = at(PLACES, place);
  const exits = LINKS.filter(({ from, to }) => from === compartment || to === compartment).map((link) => {
    const notes = [
      link.crewOnly && texts.crewOnly,
      link.opens > view.turn && texts.fromTurn(link.opens),
    ].filter(Boolean);
    const name = placeName(at((link.from === compartment ? link.to : link.from).places, 0));
    return notes.length > 0 ? `${name} (${notes.join(', ')})` : name;
  });
  const present = idsOf(cardsAt(view, place));
  const rooms: Readonly<Record<string, string>> = texts.rooms;
  return {
    title: capitalised(exactPlaceName(place)),
    topic: rooms[compartment.name] ? 'duty' : 'liner',
    sentences: [
      rooms[compartment.name],
      `${floodSentence(view, place)} ${texts.holds(capacity)}`,
      compartment.openDeck && texts.waves,
      texts.leadsTo(exits.join(', ')),
      present.length > 0 && texts.here(listCards(view, present)),
    ],
  };
}

function describeCard(view: View, card: Card): Answer {
  const group = isClass(card.kind) ? `, ${names.value.groups[card.group]}` : '';
  const where = isAboard(card) ? `${exactPlaceName(card.place)}: ` : '';
  return {
    title: capitalised(cardName(card)) + group,
    topic:
      card.status === 'water'
        ? 'sinking'
        : isClass(card.kind) || card.kind === 'officer'
          ? 'columns'
          : 'cards',
    sentences: [
      `${capitalised(where + describeDoing(view, card))}. ${isAboard(card) ? floodSentence(view, card.place) : ''}`,
      describeBlock(view, card),
      thingTexts.value.kinds[card.kind],
    ],
  };
}

export function describeBoat(view: View, id: number): Answer {
  const texts = thingTexts.value;
  const facts = at(BOATS, id);
  const boat = at(view.boats, id);
  const occupants = occupantsOf(boat);
  return {
    title: boatName(id),
    topic: 'boats',
    sentences: [
      texts.boat(names.value.kinds[facts.class], placeName(facts.station), facts.plainSeats),
      texts.boatIs[boat.status](lastCall(view.duty, id)),
      occupants.length > 0 && texts.aboard(listCards(view, occupants)),
    ],
  };
}

export function describeThing(view: View, thing: Asking): Answer {
  const texts = thingTexts.value;
  const count = (test: (card: Card) => boolean): number => view.cards.filter(test).length;
  switch (thing.type) {
    case 'card':
      return describeCard(view, at(view.cards, thing.card));
    case 'place':
      return describePlace(view, thing.place);
    case 'boat':
      return describeBoat(view, thing.boat);
    case 'turn':
      return { title: capitalised(names.value.turn(view.turn)), topic: 'turn', sentences: [texts.turn] };
    case 'saved': {
      const [seated, lost] = [
        count(({ status }) => status === 'seated'),
        count(({ status }) => status === 'gone'),
      ];
      const sentence = texts.saved(count(({ fate }) => !fate) - seated, seated, lost);
      return { title: playTexts.value.saved, topic: 'aim', sentences: [sentence] };
    }
    default: {
      const percent = Math.round(100 * carpathiaChance(view.carpathia, view.turn));
      const sentence = texts.carpathia(CARPATHIA_NEEDS.length - view.carpathia, percent);
      return { title: names.value.carpathia, topic: 'carpathia', sentences: [sentence] };
    }
  }
}

/** What a card of the dock is about, if it is about something on the board. */
export function thingBehind(view: View, action: Action | undefined): Asking | null {
  if (!action) return null;
  if ('boat' in action) return { type: 'boat', boat: action.boat };
  if ('goal' in action) return { type: 'place', place: action.goal };
  if ('to' in action) return { type: 'place', place: action.to };
  if ('officer' in action) return { type: 'card', card: action.officer, place: null };
  const member =
    'group' in action
      ? view.cards.find((card) => card.group === action.group && isAboard(card))?.id
      : undefined;
  return 'card' in action ? { type: 'card', card: member ?? action.card, place: null } : null;
}
