import { at } from '../../../engine/lists.ts';
import {
  CAPTAIN,
  CLASSES,
  GROUPS,
  GROUPS_TO_FETCH,
  type GroupId,
  type Kind,
  OFFICERS,
  type PassengerClass,
} from '../data/cards.ts';
import { PLACES, type Place } from '../data/liner.ts';
import { SQUARES } from '../data/night.ts';
import type { Gait } from './paths.ts';
import { type Card, NOWHERE, type Position, type Status } from './state.ts';

/** A position or a draft of one, so that a query hands back cards of the sort it was given. */
export interface Cards<Held extends Card> {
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

export function cardsAt<Held extends Card>(table: Cards<Held>, place: Place): Held[] {
  return table.cards.filter((card) => card.place === place);
}

/** The numbers of the cards of each group and of each class. Forecasts ask for them at every step. */
const IDS = new Map<GroupId | Kind, number[]>();
for (const [id, group] of GROUPS.flatMap((one) => one.berths.map(() => one)).entries()) {
  for (const key of [group.id, ...(isClass(group.kind) ? [group.kind] : [])])
    IDS.set(key, [...(IDS.get(key) ?? []), id]);
}
const LED_BY = [[], ...CLASSES.map((kind) => IDS.get(kind) ?? [])];

function withStatus<Held extends Card>(
  { cards }: Cards<Held>,
  ids: readonly number[] = [],
  status: Status,
): Held[] {
  const found: Held[] = [];
  for (const id of ids) {
    const card = cards[id];
    if (card?.status === status) found.push(card);
  }
  return found;
}

export function columnOf<Held extends Card>(table: Cards<Held>, leader: Card): Held[] {
  return leader.kind === 'officer' ? withStatus(table, LED_BY[leader.id], 'column') : [];
}

export function isLeading({ cards }: Position, card: Card): boolean {
  if (card.kind !== 'officer') return false;
  for (const id of LED_BY[card.id] ?? []) if (cards[id]?.status === 'column') return true;
  return false;
}

/** The card that takes this one's orders. */
export function leaderOf(position: Position, card: Card): Card {
  return card.status === 'column' && isClass(card.kind) ? at(position.cards, officerOf(card.kind)) : card;
}

export function waitingIn<Held extends Card>(table: Cards<Held>, group: GroupId): Held[] {
  return withStatus(table, IDS.get(group), 'waiting');
}

/** The cards that an order to a whole kind reaches: not the commander, a leader or the duty sailor. */
export function freeOfKind<Held extends Card>(position: Position & Cards<Held>, kind: Kind): Held[] {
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
  let room = PLACES[place]?.capacity ?? 0;
  const { cards } = position;
  if (room > cards.length) return true;
  for (let id = 0; id < cards.length && room > 0; id++) if ((cards[id] as Card).place === place) room--;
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
  if (card.kind !== 'officer') return SPEEDS[card.kind];
  if (isLeading(position, card)) return SPEEDS[classOfOfficer(card.id)];
  return SPEEDS[isSuccessor(position, card) ? 'captain' : card.kind];
}

/** The groups that this card can fetch: none, unless it is an officer. */
export function groupsOf({ id, kind }: Card): readonly GroupId[] {
  return kind === 'officer' ? GROUPS_TO_FETCH[classOfOfficer(id)] : [];
}
