import { at } from '../../../../engine/lists.ts';
import { capitalised } from '../../../../ui/language/phrases.ts';
import { BOATS } from '../../data/boats.ts';
import { idsOf } from '../../rules/changes.ts';
import { type Card, type Fate, NOWHERE, type Position } from '../../rules/state.ts';
import { boatName, eventTexts } from '../texts/events.ts';
import { listCards, names, whereName } from '../texts/names.ts';
import { resultTexts } from '../texts/result.ts';

interface Shared {
  readonly fate: Fate;
  readonly cards: readonly Card[];
}

/** "Lost to the flooding on E deck" */
function describeFate({ cause, place, boat }: Fate): string {
  const { saved, gone } = eventTexts.value;
  const how =
    cause === 'boat' && boat !== null
      ? capitalised(resultTexts.value.inBoat(boat))
      : { ...saved, ...gone }[cause];
  return place === NOWHERE || cause === 'bridge' ? how : `${how} ${whereName(place)}`;
}

/** Cards that met the same fate on the same turn, earliest first. */
function byFate(cards: readonly Card[]): Shared[] {
  const shared = new Map<string, Shared>();
  for (const card of cards) {
    if (!card.fate) continue;
    const key = `${card.fate.turn} ${describeFate(card.fate)}`;
    shared.set(key, { fate: card.fate, cards: [...(shared.get(key)?.cards ?? []), card] });
  }
  return [...shared.values()].sort((first, second) => first.fate.turn - second.fate.turn);
}

export function describeFates(cards: readonly Card[]): string[] {
  return byFate(cards).map(
    ({ fate, cards }) =>
      `${describeFate(fate)}, ${names.value.turn(fate.turn)}${cards.length > 1 ? ` (×${cards.length})` : ''}`,
  );
}

export interface Setback {
  readonly turn: number;
  readonly title: string;
  readonly detail?: string;
}

function emptySeats(position: Position): Setback[] {
  const texts = resultTexts.value;
  return position.boats.flatMap(({ id, status, circle, left: turn }) => {
    if (turn === null) return [];
    if (status === 'closed')
      return [{ turn, title: texts.closed(boatName(id), at(BOATS, id).plainSeats + 1) }];
    const fate = circle === null ? null : at(position.cards, circle).fate;
    if (fate?.cause === 'boat') return [];
    return [
      {
        turn,
        title: texts.circleEmpty(boatName(id)),
        detail: fate ? texts.circleTaken(fate.turn) : texts.circleUnused,
      },
    ];
  });
}

/** Where each card was lost and each seat left empty, turn by turn. */
export function setbacksOf(position: Position): Setback[] {
  const losses = byFate(position.cards.filter(({ status }) => status === 'gone')).map(({ fate, cards }) => ({
    turn: fate.turn,
    title: capitalised(listCards(position, idsOf(cards))),
    detail: describeFate(fate),
  }));
  return [...losses, ...emptySeats(position)].sort((first, second) => first.turn - second.turn);
}
