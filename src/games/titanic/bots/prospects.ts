import { at, lowest } from '../../../engine/lists.ts';
import type { GroupId, Kind } from '../data/cards.ts';
import { type Place, POOP } from '../data/liner.ts';
import { emptyPlainSeats, stationOf } from '../rules/boats.ts';
import { cardsAt, isLeading, speedOf } from '../rules/cards.ts';
import { lastCall } from '../rules/darkness.ts';
import { dutySlack } from '../rules/duty.ts';
import { UNREACHABLE } from '../rules/paths.ts';
import type { Boat, Card, Pace, Position } from '../rules/state.ts';
import { costOfOrder, costTo } from '../rules/walking.ts';
import type { Advice, Why } from './advice.ts';

/** The turn on which the card would arrive if nothing stood in its way. */
export function arrival(position: Position, card: Card, goal: Place): number {
  const cost = card.place === goal ? 0 : costTo(position, card, goal);
  if (cost === UNREACHABLE) return Number.POSITIVE_INFINITY;
  const moves = Math.ceil(cost / speedOf(position, card).points);
  return position.turn + Math.max(0, moves - (card.moved ? 0 : 1));
}

/** An open boat with as many throws left, from that turn on, as it has empty plain seats. */
export function isFillable(position: Position, boat: Boat, from: number = position.turn): boolean {
  const throws = lastCall(position.duty, boat.id) - from + 1;
  return boat.status === 'open' && throws >= Math.max(1, emptyPlainSeats(boat));
}

export function canFetch(position: Position, officer: Card, group: GroupId): boolean {
  return costOfOrder(position, officer, { type: 'fetch', group }) < UNREACHABLE;
}

export function canBrief(position: Position, commander: Card, officer: Card): boolean {
  return (
    officer.status === 'waiting' &&
    costOfOrder(position, commander, { type: 'brief', officer: officer.id }) < UNREACHABLE
  );
}

/** Sends or leads the card there, unless that is its order already. */
export function headFor(position: Position, card: Card, goal: Place, pace: Pace, why: Why): Advice[] {
  const { order, id } = card;
  if (isLeading(position, card)) {
    const same = order?.type === 'lead' && order.goal === goal && card.pace === pace;
    return same ? [] : [{ action: { type: 'lead', card: id, goal, pace }, why, cards: [id] }];
  }
  if (card.place === goal) {
    return order && order.type !== 'wait'
      ? [{ action: { type: 'wait', card: id }, why: 'stay', cards: [id] }]
      : [];
  }
  if (order?.type === 'go' && order.goal === goal) return [];
  return [{ action: { type: 'go', card: id, goal }, why, cards: [id] }];
}

export function fetching(officer: Card, group: GroupId, pace: Pace): Advice[] {
  if (officer.order?.type === 'fetch' && officer.order.group === group) return [];
  return [{ action: { type: 'fetch', card: officer.id, group, pace }, why: 'fetch', cards: [officer.id] }];
}

export function briefing(commander: Card, officer: Card): Advice[] {
  if (commander.order?.type === 'brief' && commander.order.officer === officer.id) return [];
  return [{ action: { type: 'brief', officer: officer.id }, why: 'next-officer', cards: [commander.id] }];
}

/** Names the boat, or with none left sends the commander to the poop. */
export function loading(position: Position, commander: Card, boat: Boat | undefined): Advice[] {
  if (!boat) return headFor(position, commander, POOP, commander.pace, 'no-boat-left');
  if (position.loading === boat.id) return [];
  return [{ action: { type: 'load', boat: boat.id }, why: 'earliest-boat', cards: [commander.id] }];
}

/** The sailor on duty, or else the one for it: `rank` 0 is the nearest of those who are in time. */
export function dutySailor(position: Position, rank: number): Card | undefined {
  if (position.duty !== 'open') return undefined;
  const sailors = position.cards.filter((card) => card.kind === 'sailor' && card.status === 'free');
  const inTime = sailors.filter((card) => dutySlack(position, card) >= 0);
  const serving = inTime.find((card) => card.order?.type === 'duty');
  if (serving) return serving;
  inTime.sort((first, second) => dutySlack(position, second) - dutySlack(position, first));
  return inTime[Math.min(rank, inTime.length - 1)];
}

export function takingDuty(sailor: Card | undefined): Advice[] {
  if (!sailor || sailor.order?.type === 'duty') return [];
  return [{ action: { type: 'duty', card: sailor.id }, why: 'duty', cards: [sailor.id] }];
}

export function countAtStation(position: Position, boat: number, kind: Kind): number {
  return cardsAt(position, stationOf(at(position.boats, boat))).filter((card) => card.kind === kind).length;
}

/** Answers a choice of cards with the one of lowest cost. */
export function choosing(
  position: Position,
  ids: readonly number[],
  why: Why,
  cost: (card: Card) => number,
): Advice[] {
  const card = lowest(ids, (id) => cost(at(position.cards, id))) ?? at(ids, 0);
  return [{ action: { type: 'choose', card }, why, cards: [] }];
}

/** The officer who can soonest be at the last open boat, unhampered by a column if possible. */
export function choosingSuccessor(position: Position, ids: readonly number[]): Advice[] {
  const boat = position.boats.findLast(({ status }) => status === 'open');
  const goal = boat ? stationOf(boat) : POOP;
  return choosing(
    position,
    ids,
    'nearest-officer',
    (card) => arrival(position, card, goal) + (isLeading(position, card) ? 0.5 : 0),
  );
}

export function choosingLoss(position: Position, ids: readonly number[]): Advice[] {
  return choosing(position, ids, 'least-hope', (card) =>
    card.status === 'waiting' ? -UNREACHABLE - 1 : -costTo(position, card, POOP),
  );
}
