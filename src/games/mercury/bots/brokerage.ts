import { at } from '../../../engine/lists.ts';
import { CARGO_PORTS, type Dot, isPort } from '../data/board.ts';
import type { Certificate } from '../data/certificates.ts';
import type { Action } from '../rules/actions.ts';
import { BROKER_FEE, MOST_RESERVATIONS, ownReservations } from '../rules/conditions/broker.ts';
import { isSolo } from '../rules/setup.ts';
import { activeShips, HOLDS } from '../rules/state.ts';
import type { View } from '../rules/view.ts';
import type { ShipOrders } from './orders.ts';
import { costTo, hasClearRun, mayCarry, rivalry, waitingCargo } from './waiting.ts';

/** How many of the nearest piles are worth knowing, where rivals may empty the rest, or each look costs. */
const SCOUTED = { free: 6, paid: 3 };

/** A pile worth turning up before planning: any, where cash is no object, and else those next in reach. */
export function pileToScout(view: View): Dot | undefined {
  const { setup, piles } = view;
  if (!setup.conditions.includes('broker') || view.placing || view.turn.diversion) return undefined;
  const free = setup.variant === 'record';
  const reach = free ? (hasClearRun(view) ? CARGO_PORTS.length : SCOUTED.free) : SCOUTED.paid;
  for (const ship of activeShips(view)) {
    // A paid look waits until there is a course to choose and room for the cargo.
    if (!free && (ship.holds.length === HOLDS || !isPort(ship.at))) continue;
    const cardsFor = (port: Dot): (Certificate | null)[] =>
      at(piles, port).flatMap((card) => (mayCarry(ship, card) ? [card.certificate] : []));
    const port = CARGO_PORTS.map(({ dot }) => dot)
      .filter((dot) => cardsFor(dot).length > 0)
      .sort((first, second) => costTo(view, ship, first) - costTo(view, ship, second))
      .slice(0, reach)
      .find((dot) => cardsFor(dot).includes(null));
    if (port !== undefined) return port;
  }
  return undefined;
}

/** A certificate that the fleet is after and that a rival may well reach first. */
export function certificateToReserve(view: View, orders: readonly ShipOrders[]): Certificate | undefined {
  const { setup } = view;
  if (!setup.conditions.includes('broker') || isSolo(setup)) return undefined;
  if (ownReservations(view).length >= MOST_RESERVATIONS) return undefined;
  const waiting = waitingCargo(view);
  const rivals = rivalry(view, waiting);
  for (const { ship, wanted } of orders) {
    for (const certificate of wanted) {
      const cargo = waiting.find((card) => card.certificate?.id === certificate.id);
      if (!cargo || view.reservations.some((held) => held.certificate.id === certificate.id)) continue;
      const { threat, rivalMoves } = rivals(cargo);
      if (threat === 0 || rivalMoves > costTo(view, at(view.ships, ship), cargo.port) + 1) continue;
      if (setup.variant === 'record' || threat * certificate.pay > 2 * BROKER_FEE) return certificate;
    }
  }
  return undefined;
}

/** The action itself where it is open, and else the broker's fee that opens it. */
export function throughBroker(view: View, action: Action & { certificate: number }, port: Dot): Action {
  const open = view.legal.some(
    (legal) =>
      legal.type === action.type && 'certificate' in legal && legal.certificate === action.certificate,
  );
  return open ? action : { type: 'look', port };
}
