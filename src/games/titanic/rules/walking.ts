import { at, lowest } from '../../../engine/lists.ts';
import { BOATS } from '../data/boats.ts';
import type { GroupId } from '../data/cards.ts';
import {
  type Compartment,
  compartmentOf,
  type Place,
  POOP,
  STATIONS,
  STEAM_ENGINE_ROOM,
  TURBINE_ROOM,
} from '../data/liner.ts';
import { hasRoom, speedOf, waitingIn } from './cards.ts';
import { nextLitTurn } from './darkness.ts';
import {
  advancesFrom,
  compartmentsNear,
  costFrom,
  type Field,
  fieldTo,
  floodTurn,
  UNREACHABLE,
  withinReach,
} from './paths.ts';
import type { Card, Order, Position } from './state.ts';

const STATIONS_FROM_AFT = STATIONS.toReversed();

/** Whether a card that stops here now lives to move again. */
export function isSafe(position: Position, place: Place): boolean {
  return place === POOP || floodTurn(place) > nextLitTurn(position);
}

/** A card cut off from the poop makes for the "25" stairs, and waits there until they open. */
function directField(position: Position, card: Card, goals: readonly Compartment[]): Field {
  const { gait } = speedOf(position, card);
  const field = fieldTo(gait, position.turn, goals);
  const cutOff = goals[0] === compartmentOf(POOP) && costFrom(field, card.place) === UNREACHABLE;
  return cutOff ? fieldTo(gait, position.turn, goals, null, true) : field;
}

export function costTo(position: Position, card: Card, goal: Place): number {
  return costFrom(directField(position, card, [compartmentOf(goal)]), card.place);
}

/** T12: where an officer collects the group. */
function aroundGroup(position: Position, group: GroupId): Compartment[] {
  const around: Compartment[] = [];
  for (const card of waitingIn(position, group)) {
    for (const near of compartmentsNear(position.turn, card.place))
      if (!around.includes(near)) around.push(near);
  }
  return around;
}

function goalsOfOrder(position: Position, card: Card, order: Order): Compartment[] | null {
  switch (order.type) {
    case 'brief':
      return [compartmentOf(at(position.cards, order.officer).place)];
    case 'fetch':
      return aroundGroup(position, order.group);
    case 'duty':
      return [compartmentOf(card.turbine ? STEAM_ENGINE_ROOM : TURBINE_ROOM)];
    case 'wait':
      return null;
    default:
      return [compartmentOf(order.goal)];
  }
}

/** What is left of the way for an order, or `UNREACHABLE`. */
export function costOfOrder(position: Position, card: Card, order: Order): number {
  const goals = goalsOfOrder(position, card, order);
  return goals ? costFrom(directField(position, card, goals), card.place) : 0;
}

/** T15 */
function refugeOf(position: Position, card: Card): Place {
  const station = lowest(STATIONS_FROM_AFT, (place) => costTo(position, card, place)) ?? POOP;
  return costTo(position, card, station) < UNREACHABLE ? station : POOP;
}

/** Where the card is bound, by its order or of itself. Null if it stays. */
export function goalsOf(position: Position, card: Card): Compartment[] | null {
  if (card.status === 'alone') return [compartmentOf(refugeOf(position, card))];
  if (card.status === 'leaving-watch') return [compartmentOf(POOP)];
  if (card.order) return goalsOfOrder(position, card, card.order);
  if (card.id !== position.commander || position.loading === null) return null;
  return [compartmentOf(at(BOATS, position.loading).station)];
}

export function fieldOf(position: Position, card: Card): Field | null {
  const goals = goalsOf(position, card);
  if (!goals) return null;
  const round =
    card.avoids === null ? null : fieldTo(speedOf(position, card).gait, position.turn, goals, card.avoids);
  return round && costFrom(round, card.place) < UNREACHABLE ? round : directField(position, card, goals);
}

/** T35: a card that cannot advance stays, or else flees the water to the place that floods last. */
export function standOrFlee(position: Position, card: Card): Place {
  if (isSafe(position, card.place)) return card.place;
  const { gait, points } = speedOf(position, card);
  const open = withinReach(gait, position.turn, card.place, points).filter((place) =>
    hasRoom(position, place),
  );
  return lowest([card.place, ...open], (place) => -floodTurn(place)) ?? card.place;
}

/** T35: where the card stops this turn. */
export function nextStop(position: Position, card: Card, field: Field): Place {
  for (const place of advancesFrom(field, card.place, speedOf(position, card).points)) {
    if (isSafe(position, place) && hasRoom(position, place)) return place;
  }
  return standOrFlee(position, card);
}

/** The full compartment that keeps a card from advancing, if there is one. */
export function obstacleOf(position: Position, card: Card): Compartment | null {
  const field = fieldOf(position, card);
  if (!field) return null;
  const ahead = advancesFrom(field, card.place, speedOf(position, card).points);
  const safe = ahead.filter((place) => isSafe(position, place));
  const nearest = lowest(safe, (place) => -costFrom(field, place));
  if (nearest === undefined || safe.some((place) => hasRoom(position, place))) return null;
  return compartmentOf(nearest);
}

/** The cost of the card's way if it shuns a compartment, or `UNREACHABLE`. */
export function costRound(position: Position, card: Card, obstacle: Compartment): number {
  const goals = goalsOf(position, card);
  if (!goals || goals.includes(obstacle)) return UNREACHABLE;
  return costFrom(fieldTo(speedOf(position, card).gait, position.turn, goals, obstacle.id), card.place);
}
