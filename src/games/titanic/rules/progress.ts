import { at } from '../../../engine/lists.ts';
import { GROUPS_TO_FETCH } from '../data/cards.ts';
import { POOP } from '../data/liner.ts';
import { hasOpenBoat, stationOf } from './boats.ts';
import { classOfOfficer, isLeading, waitingIn } from './cards.ts';
import { setOrder } from './changes.ts';
import type { Draft } from './draft.ts';
import { UNREACHABLE } from './paths.ts';
import type { Card, Order, Position } from './state.ts';
import { costOfOrder, costTo } from './walking.ts';

function isDone(position: Position, card: Card, order: Order): boolean {
  switch (order.type) {
    case 'brief':
      return at(position.cards, order.officer).status !== 'waiting';
    case 'fetch':
      return waitingIn(position, order.group).length === 0;
    case 'lead':
      return !isLeading(position, card);
    case 'go':
      return card.place === order.goal;
    default:
      return false;
  }
}

export function sharesGoal(card: Card, other: Card): boolean {
  return (
    card.kind === other.kind &&
    card.order?.type === 'go' &&
    other.order?.type === 'go' &&
    card.order.goal === other.order.goal
  );
}

/** Ends the orders that are carried out, and those that the water has cut off. */
export function reviewOrders({ position }: Draft): void {
  for (const card of position.cards) {
    if (!card.order || card.order.type === 'wait') continue;
    const done = isDone(position, card, card.order);
    if (!done && costOfOrder(position, card, card.order) < UNREACHABLE) continue;
    // T38: an order to a kind completes when its last card arrives.
    const last = !position.cards.some((other) => other !== card && sharesGoal(card, other));
    if (last || !done) position.stops.push({ reason: done ? 'done' : 'cut-off', card: card.id });
    setOrder(card, null);
  }
  if (position.commander === null || position.loading === null) return;
  const commander = at(position.cards, position.commander);
  if (
    commander.order ||
    costTo(position, commander, stationOf(at(position.boats, position.loading))) < UNREACHABLE
  )
    return;
  position.loading = null;
  position.stops.push({ reason: 'cut-off', card: commander.id });
}

export function hasPassengersToServe(position: Position, officer: Card): boolean {
  return (
    isLeading(position, officer) ||
    GROUPS_TO_FETCH[classOfOfficer(officer.id)].some(
      (group) => costOfOrder(position, officer, { type: 'fetch', group }) < UNREACHABLE,
    )
  );
}

/** A free card with no order and something left to do. One that stands by an open boat is content. */
export function isIdle(position: Position, card: Card): boolean {
  if (card.status !== 'free' || card.order) return false;
  if (card.id === position.commander) {
    if (position.loading !== null) return false;
    if (position.boats.some((boat) => boat.status === 'open')) return true;
  }
  if (card.kind === 'officer' && hasPassengersToServe(position, card)) return true;
  return card.place !== POOP && !hasOpenBoat(position, card.place);
}
