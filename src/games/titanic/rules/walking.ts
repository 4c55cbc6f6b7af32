import { at, lowest } from '../../../engine/lists.ts';
import { BOATS } from '../data/boats.ts';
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
  costFrom,
  type Field,
  fieldTo,
  floodTurn,
  type Goal,
  goalAround,
  goalAt,
  UNREACHABLE,
  withinReach,
} from './paths.ts';
import type { Card, Order, Position } from './state.ts';

const STERN_DECK = compartmentOf(POOP);
const STATIONS_FROM_AFT = STATIONS.toReversed();

/** Whether a card that stops here now lives to move again. */
export function isSafe(position: Position, place: Place): boolean {
  return place === POOP || floodTurn(place) > nextLitTurn(position);
}

/** A card cut off from the poop makes for the "25" stairs, and waits there until they open. */
function directField(position: Position, card: Card, goal: Goal): Field {
  const { gait } = speedOf(position, card);
  const field = fieldTo(gait, position.turn, goal);
  const cutOff = goal.compartments[0] === STERN_DECK && costFrom(field, card.place) === UNREACHABLE;
  return cutOff ? fieldTo(gait, position.turn, goal, null, true) : field;
}

export function costTo(position: Position, card: Card, goal: Place): number {
  return costFrom(directField(position, card, goalAt(goal)), card.place);
}

function goalOfOrder(position: Position, card: Card, order: Order): Goal | null {
  switch (order.type) {
    case 'brief':
      return goalAt(at(position.cards, order.officer).place);
    case 'fetch':
      // T12: where an officer collects the group.
      return goalAround(position.turn, waitingIn(position, order.group));
    case 'duty':
      return goalAt(card.turbine ? STEAM_ENGINE_ROOM : TURBINE_ROOM);
    case 'wait':
      return null;
    default:
      return goalAt(order.goal);
  }
}

/** What is left of the way for an order, or `UNREACHABLE`. */
export function costOfOrder(position: Position, card: Card, order: Order): number {
  const goal = goalOfOrder(position, card, order);
  return goal ? costFrom(directField(position, card, goal), card.place) : 0;
}

/** T15 */
function refugeOf(position: Position, card: Card): Place {
  const station = lowest(STATIONS_FROM_AFT, (place) => costTo(position, card, place)) ?? POOP;
  return costTo(position, card, station) < UNREACHABLE ? station : POOP;
}

/** Where the card is bound, by its order or of itself. Null if it stays. */
export function goalOf(position: Position, card: Card): Goal | null {
  if (card.status === 'alone') return goalAt(refugeOf(position, card));
  if (card.status === 'leaving-watch') return goalAt(POOP);
  if (card.order) return goalOfOrder(position, card, card.order);
  if (card.id !== position.commander || position.loading === null) return null;
  return goalAt(at(BOATS, position.loading).station);
}

export function fieldOf(position: Position, card: Card): Field | null {
  const goal = goalOf(position, card);
  if (!goal) return null;
  const round =
    card.avoids === null ? null : fieldTo(speedOf(position, card).gait, position.turn, goal, card.avoids);
  return round && costFrom(round, card.place) < UNREACHABLE ? round : directField(position, card, goal);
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
  const ahead = advancesFrom(field, card.place, speedOf(position, card).points);
  for (let index = 0; index < ahead.length; index++) {
    const place = ahead[index] as Place;
    if (isSafe(position, place) && hasRoom(position, place)) return place;
  }
  return standOrFlee(position, card);
}

/** The full compartment that keeps a card from advancing, if there is one. */
export function obstacleOf(position: Position, card: Card): Compartment | null {
  const field = fieldOf(position, card);
  if (!field) return null;
  let nearest: Place | null = null;
  for (const place of advancesFrom(field, card.place, speedOf(position, card).points)) {
    if (!isSafe(position, place)) continue;
    if (hasRoom(position, place)) return null;
    if (nearest === null || costFrom(field, place) > costFrom(field, nearest)) nearest = place;
  }
  return nearest === null ? null : compartmentOf(nearest);
}

/** The cost of the card's way if it shuns a compartment, or `UNREACHABLE`. */
export function costRound(position: Position, card: Card, obstacle: Compartment): number {
  const goal = goalOf(position, card);
  if (!goal || goal.compartments.includes(obstacle)) return UNREACHABLE;
  return costFrom(fieldTo(speedOf(position, card).gait, position.turn, goal, obstacle.id), card.place);
}
