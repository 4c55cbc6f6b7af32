import { pick, stream } from '../../../engine/chance.ts';
import { at, lowest, sum } from '../../../engine/lists.ts';
import type { Dot } from '../data/board.ts';
import type { Certificate } from '../data/certificates.ts';
import { movesLeft } from '../rules/conditions/dispatcher.ts';
import { activeShips, type Cargo, HOLDS, NOWHERE, type Ship } from '../rules/state.ts';
import type { View } from '../rules/view.ts';
import type { ShipOrders } from './orders.ts';
import { passageTo } from './steering.ts';
import { costTo, type LoadableCard, mayCarry, waitingCargo } from './waiting.ts';

const CARELESS_CHOICES = 5;

/** The cargo that a ship could go for, nearest first, leaving alone what a sister ship is after. */
function nearestCargo(view: View, ship: Ship, sisters: readonly ShipOrders[]): LoadableCard[] {
  const claimed = sisters.map(({ goals }) => goals[0]?.port);
  const moving = view.turn.toMove.includes(ship.id);
  const open = waitingCargo(view).filter(
    (cargo) => mayCarry(ship, cargo) && !cargo.needsBroker && !(moving && cargo.port === ship.at),
  );
  const unclaimed = open.filter(({ port }) => port === ship.at || !claimed.includes(port));
  return (unclaimed.length > 0 ? unclaimed : open)
    .map((cargo) => ({ cargo, cost: costTo(view, ship, cargo.port) - (cargo.reserved ? 0.01 : 0) }))
    .sort((first, second) => first.cost - second.cost)
    .map(({ cargo }) => cargo);
}

function fetch(ship: Ship, cargo: LoadableCard | undefined): ShipOrders {
  return {
    ship: ship.id,
    goals: cargo ? [{ port: cargo.port, after: 0 }] : [],
    wanted: cargo?.certificate ? [cargo.certificate] : [],
    loadsHere: cargo?.port === ship.at,
  };
}

function deliver(ship: Ship, port: Dot): ShipOrders {
  return { ship: ship.id, goals: [{ port, after: 0 }], wanted: [], loadsHere: false };
}

/** A captain has no seed, so its whims come from the table. */
function anyOf(view: View, ship: Ship, choices: readonly LoadableCard[]): LoadableCard | undefined {
  const cards = sum(view.piles.map((pile, port) => (port + 1) * ((pile[0]?.certificate?.id ?? 0) + 1)));
  const table = `${view.setup.seats.map(({ name }) => name)} ${view.ships.map((other) => other.at)}`;
  const draw = stream(cards, table, view.round * 16 + ship.id);
  return choices.length > 0 ? pick(choices, draw) : undefined;
}

/** One cargo at a time, from any of the nearest ports. */
function careless(view: View, ship: Ship, sisters: readonly ShipOrders[], earlier?: ShipOrders): ShipOrders {
  if (ship.holds[0]) return deliver(ship, ship.holds[0].certificate.to);
  const cargo = nearestCargo(view, ship, sisters);
  if (ship.at === NOWHERE) return fetch(ship, anyOf(view, ship, cargo));
  const settled =
    cargo.find(({ port }) => port === ship.at) ??
    cargo.find(({ reserved }) => reserved) ??
    cargo.find(({ port }) => port === earlier?.goals[0]?.port);
  const ports = cargo.filter(({ port }, index) => port !== cargo[index - 1]?.port);
  return fetch(ship, settled ?? anyOf(view, ship, ports.slice(0, CARELESS_CHOICES)));
}

/** The moves to spare for the tighter of two certificates, delivered in this order. */
function slack(view: View, from: Dot, spent: number, first: Cargo, second: Cargo): number {
  const way = (start: Dot, { to }: Certificate): number => at(passageTo(view.setup, to).moves, start);
  const toFirst = way(from, first.certificate);
  const toSecond = toFirst + way(first.certificate.to, second.certificate);
  const spare = (cargo: Cargo, moves: number): number => movesLeft(cargo) - moves - spent;
  return Math.min(spare(first, toFirst), spare(second, toSecond));
}

/** Under Dispatcher, whether a second certificate can be fetched with both still likely to be on time. */
function keepsTerms(view: View, ship: Ship, held: Cargo, { port, certificate }: LoadableCard): boolean {
  if (!certificate) return false;
  const approach = costTo(view, ship, port);
  const delayed = { ...held, age: held.age + approach };
  const added = { certificate, age: 0 };
  const spare = Math.max(slack(view, port, 0, delayed, added), slack(view, port, 0, added, delayed));
  // A fine is small beside a certificate's pay.
  return spare >= (view.setup.variant === 'business' ? -4 : 0.25);
}

/** Loads whenever it can, and sails to the nearest port where it can deliver or load. */
export function sensible(view: View, ship: Ship, sisters: readonly ShipOrders[]): ShipOrders {
  const cargo = ship.holds.length < HOLDS ? nearestCargo(view, ship, sisters) : [];
  if (ship.at === NOWHERE) return fetch(ship, anyOf(view, ship, cargo));
  const timed = view.setup.conditions.includes('dispatcher');
  const [first, second] = ship.holds;
  if (!first) return fetch(ship, cargo[0]);
  const urgency = (held: Cargo): number =>
    timed && second
      ? -slack(view, ship.at, ship.missed, held, held === first ? second : first) +
        costTo(view, ship, held.certificate.to) / 100
      : costTo(view, ship, held.certificate.to);
  const { to } = (lowest(ship.holds, urgency) ?? first).certificate;
  const next = cargo.find((waiting) => !timed || keepsTerms(view, ship, first, waiting));
  return next && costTo(view, ship, next.port) < costTo(view, ship, to)
    ? fetch(ship, next)
    : deliver(ship, to);
}

export function simpleOrders(
  view: View,
  level: 'careless' | 'sensible',
  earlier: readonly ShipOrders[],
): ShipOrders[] {
  const orders: ShipOrders[] = [];
  for (const ship of activeShips(view)) {
    const own = earlier.find((given) => given.ship === ship.id);
    orders.push(level === 'careless' ? careless(view, ship, orders, own) : sensible(view, ship, orders));
  }
  return orders;
}
