import { at } from '../../../engine/lists.ts';
import { isPort } from '../data/board.ts';
import type { Certificate } from '../data/certificates.ts';
import { changeCash, type Draft, type DraftShip, type Handler, type Position } from './draft.ts';
import { showTop, takeFromPile, topCards } from './piles.ts';
import type { Reason } from './refusals.ts';
import { activeShips, HOLDS, type Ship } from './state.ts';

/** What lies open to a ship in its port, whether or not it can take it. */
function onOffer(position: Position, ship: Ship): Certificate[] {
  if (!isPort(ship.at)) return [];
  const offered = topCards(position, ship.at).map((card) => card.certificate);
  for (const condition of position.conditions) {
    for (const certificate of condition.offers?.(position.state, ship) ?? []) {
      if (!offered.includes(certificate)) offered.push(certificate);
    }
  }
  return offered;
}

function loadingRefusal(position: Position, ship: Ship, certificate: Certificate | undefined): Reason | null {
  if (!isPort(ship.at)) return 'not-in-port';
  if (position.state.turn.toMove.includes(ship.id)) return 'must-move';
  if (ship.holds.length >= HOLDS) return 'hold-full';
  if (!certificate) return 'not-on-offer';
  const unsuited = position.conditions.some((condition) => condition.suits?.(ship, certificate) === false);
  return unsuited ? 'wrong-register' : null;
}

export function canLoad(position: Position, ship: Ship): boolean {
  return onOffer(position, ship).some((certificate) => !loadingRefusal(position, ship, certificate));
}

/** M7. */
export const load: Handler<'load'> = {
  candidates: (position) =>
    activeShips(position.state).flatMap((ship) =>
      onOffer(position, ship).map(({ id }) => ({ type: 'load', ship: ship.id, certificate: id })),
    ),

  refusal(position, action) {
    const ship = position.state.ships[action.ship];
    if (ship?.seat !== position.state.turn.seat) return 'not-your-ship';
    const certificate = onOffer(position, ship).find(({ id }) => id === action.certificate);
    return loadingRefusal(position, ship, certificate);
  },

  apply(draft, action) {
    const ship = at(draft.state.ships, action.ship);
    const certificate = at(
      onOffer(draft, ship).filter(({ id }) => id === action.certificate),
      0,
    );
    if (!topCards(draft, ship.at).some((card) => card.certificate === certificate)) {
      for (const condition of draft.conditions) condition.onOfferTaken?.(draft, certificate);
    }
    takeFromPile(draft, certificate);
    ship.holds = [...ship.holds, { certificate, age: 0 }];
    draft.state.lastBusyRound = draft.state.round;
    draft.events.push({ type: 'loaded', ship: ship.id, certificate });
  },
};

/** M8: a ship has entered a port, by sailing or by being sent there. */
export function callAtPort(draft: Draft, ship: DraftShip): void {
  const { state, conditions } = draft;
  if (state.setup.voyage) state.calls = [...state.calls, ship.at];
  for (const cargo of ship.holds) {
    const { certificate } = cargo;
    if (certificate.to !== ship.at) continue;
    const counted = conditions.every((condition) => condition.counts?.(state.setup, cargo) !== false);
    at(state.players, ship.seat)[counted ? 'counted' : 'uncounted']++;
    ship.holds = ship.holds.filter((other) => other !== cargo);
    state.remaining--;
    state.lastBusyRound = state.round;
    draft.events.push({ type: 'delivered', ship: ship.id, certificate, counted });
    changeCash(draft, ship.seat, certificate.pay, 'delivery', ship.at);
    for (const condition of conditions) condition.onDelivery?.(ship);
  }
  for (const condition of conditions) condition.onCall?.(draft, ship);
  showTop(draft, ship.at);
}
