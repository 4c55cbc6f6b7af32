import { at, lowest, sum } from '../../../../engine/lists.ts';
import type { Effect } from '../../bots/sea.ts';
import { passageTo } from '../../bots/steering.ts';
import { canalFeeAt, type Dot, distance, PORTS, surpriseAt } from '../../data/board.ts';
import type { Certificate } from '../../data/certificates.ts';
import { SURPRISES } from '../../data/surprises.ts';
import { movesLeft } from '../../rules/conditions/dispatcher.ts';
import { HOLDS, NOWHERE, type Ship } from '../../rules/state.ts';
import type { SeenCard, View } from '../../rules/view.ts';

export function dueAt(ship: Ship, port: Dot): Certificate[] {
  return ship.holds.map((cargo) => cargo.certificate).filter((certificate) => certificate.to === port);
}

export interface Waiting extends SeenCard {
  /** The seat that has reserved it. */
  readonly reservedBy?: number;
}

/** Everything in a port, reservations first. */
export function waitingIn(view: View, port: Dot): Waiting[] {
  const reserved = view.reservations
    .filter(({ certificate }) => certificate.from === port)
    .map(({ certificate, seat }) => ({
      certificate,
      colour: certificate.colour,
      onTop: true,
      reservedBy: seat,
    }));
  return [...reserved, ...at(view.piles, port)];
}

/** What a ship could take in a port if it had room, the first on offer first. */
export function loadableAt(view: View, ship: Ship, port: Dot): Waiting[] {
  return waitingIn(view, port).filter(
    ({ colour, reservedBy = ship.seat }) =>
      (ship.register === null || colour === ship.register) &&
      (reservedBy === ship.seat || view.piles.every((pile) => pile.length === 0)),
  );
}

export function hasWorkAt(view: View, ship: Ship, port: Dot): boolean {
  return (
    dueAt(ship, port).length > 0 || (ship.holds.length < HOLDS && loadableAt(view, ship, port).length > 0)
  );
}

/** The plain rule for port cards: where the ship can deliver or load, then the rest, each nearest first. */
export function portsInOrder(view: View, ship: Ship): { withWork: Dot[]; others: Dot[] } {
  const ports = PORTS.map(({ dot }) => dot)
    .filter((port) => port !== ship.at)
    .sort((first, second) => distance(first, ship.at) - distance(second, ship.at));
  const withWork = ports.filter((port) => hasWorkAt(view, ship, port));
  return { withWork, others: ports.filter((port) => !withWork.includes(port)) };
}

export interface Outlook {
  readonly moves: number;
  readonly fees: number;
  /** The numbers of the yellow dots on the way. */
  readonly surprises: readonly number[];
  /** Under Dispatcher, the chance of each cargo bound there, in the order of the holds. */
  readonly onTime: readonly number[];
}

export function outlookFor({ setup }: View, ship: Ship, port: Dot): Outlook {
  const passage = passageTo(setup, port);
  const has = (condition: (typeof setup.conditions)[number]): boolean => setup.conditions.includes(condition);
  const way = has('fees') || has('surprise') ? passage.route(ship.at).slice(1) : [];
  const deadlines = ship.holds.filter((cargo) => cargo.certificate.to === port).map(movesLeft);
  return {
    moves: ship.missed + at(passage.moves, ship.at),
    fees: has('fees') ? at(PORTS, port).fee + sum(way.map(canalFeeAt)) : 0,
    surprises: has('surprise') ? way.map(surpriseAt).filter(Boolean) : [],
    onTime: has('dispatcher')
      ? deadlines.map((left) => passage.chanceWithin(ship.at, left - ship.missed))
      : [],
  };
}

/** What a ship pays in the port that a surprise sends her to. A new ship pays nothing (M16). */
export function diversionFee({ setup, turn: { diversion } }: View, port: Dot): number {
  const enters = diversion && !at(SURPRISES, diversion.surprise - 1).sinks;
  return enters && setup.conditions.includes('fees') ? at(PORTS, port).fee : 0;
}

/** Under Dispatcher, the chance of each cargo bound for a port, once the ship has made a landing on her way there. */
export function chancesAfter(
  { setup }: View,
  ship: Ship,
  port: Dot,
  { ends, missed, sinks }: Effect,
): number[] {
  if (!setup.conditions.includes('dispatcher')) return [];
  const due = ship.holds.filter(({ certificate }) => certificate.to === port).map(movesLeft);
  const chance = (left: number): number =>
    ends === port ? 1 : passageTo(setup, port).chanceWithin(ends, left - 1 - missed);
  return due.map((left) => (sinks || left === 0 ? 0 : chance(left)));
}

/** The rival with a free hold who would reach a port's cargo soonest, if that is sooner than this ship. */
export function nearerRival(view: View, ship: Ship, port: Dot): Ship | undefined {
  const [cargo] = loadableAt(view, ship, port);
  if (!cargo || cargo.reservedBy !== undefined || ship.at === NOWHERE) return undefined;
  const movesTo = (one: Ship): number => one.missed + at(passageTo(view.setup, port).moves, one.at);
  const rivals = view.ships.filter(
    (one) =>
      one.seat !== ship.seat &&
      one.register === ship.register &&
      one.holds.length - dueAt(one, port).length < HOLDS,
  );
  const nearest = lowest(rivals, movesTo);
  return nearest && movesTo(nearest) < movesTo(ship) ? nearest : undefined;
}

/** Never rounds a doubt up to certainty, or a chance down to none. */
export function percent(chance: number): number {
  if (chance < 1e-9 || chance > 1 - 1e-9) return Math.round(chance) * 100;
  return Math.min(99, Math.max(1, Math.round(chance * 100)));
}
