import { at } from '../../../engine/lists.ts';
import { CAPTAIN, CLASSES, type GroupId, type Kind, OFFICERS, type PassengerClass } from '../data/cards.ts';
import { PLACES, type Place } from '../data/liner.ts';
import { SQUARES } from '../data/night.ts';
import type { Gait } from './paths.ts';
import { type Card, NOWHERE, type Position } from './state.ts';

/** A position or a draft of one, so that a query hands back cards of the sort it was given. */
export interface Table<Held extends Card> {
  readonly cards: readonly Held[];
}

export function isAboard(card: Card): boolean {
  return card.place !== NOWHERE;
}

export function isClass(kind: Kind): kind is PassengerClass {
  return kind === 'first' || kind === 'second' || kind === 'third';
}

export function classOfOfficer(officer: number): PassengerClass {
  return at(CLASSES, officer - OFFICERS[0]);
}

export function officerOf(passengerClass: PassengerClass): number {
  return at(OFFICERS, CLASSES.indexOf(passengerClass));
}

export function cardsAt<Held extends Card>(table: Table<Held>, place: Place): Held[] {
  return table.cards.filter((card) => card.place === place);
}

export function columnOf<Held extends Card>(table: Table<Held>, leader: Card): Held[] {
  if (leader.kind !== 'officer') return [];
  const kind = classOfOfficer(leader.id);
  return table.cards.filter((card) => card.status === 'column' && card.kind === kind);
}

export function isLeading(position: Position, card: Card): boolean {
  return card.kind === 'officer' && columnOf(position, card).length > 0;
}

export function waitingIn<Held extends Card>(table: Table<Held>, group: GroupId): Held[] {
  return table.cards.filter((card) => card.status === 'waiting' && card.group === group);
}

/** The cards that an order to a whole kind reaches: not the commander, a leader or the duty sailor. */
export function freeOfKind<Held extends Card>(position: Position & Table<Held>, kind: Kind): Held[] {
  const cards: readonly Held[] = position.cards;
  return cards.filter(
    (card) =>
      card.status === 'free' &&
      card.kind === kind &&
      card.id !== position.commander &&
      card.order?.type !== 'duty' &&
      !isLeading(position, card),
  );
}

/** T7 */
export function hasRoom(position: Position, place: Place): boolean {
  let room = at(PLACES, place).capacity;
  for (const card of position.cards) if (card.place === place) room--;
  return room > 0;
}

/** T27: for one turn the 1st-class officer commands without the captain's powers. */
export function hasActingCommander(position: Position): boolean {
  return position.turn === SQUARES.bridge && at(position.cards, CAPTAIN).status === 'bridge';
}

/** T28 */
export function isSuccessor(position: Position, card: Card): boolean {
  return card.kind === 'officer' && card.id === position.commander && !hasActingCommander(position);
}

export interface Speed {
  readonly gait: Gait;
  readonly points: number;
}

/** T10 */
export const SPEEDS: Readonly<Record<Kind, Speed>> = {
  captain: { gait: 'crew', points: 5 },
  officer: { gait: 'crew', points: 4 },
  sailor: { gait: 'crew', points: 1 },
  first: { gait: 'first', points: 1 },
  second: { gait: 'second', points: 6 },
  third: { gait: 'third', points: 3 },
};

export function speedOf(position: Position, card: Card): Speed {
  if (isLeading(position, card)) return SPEEDS[classOfOfficer(card.id)];
  return SPEEDS[isSuccessor(position, card) ? 'captain' : card.kind];
}
