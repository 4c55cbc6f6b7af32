import { at, sum } from '../../../../engine/lists.ts';
import { options, shareDice } from '../../bots/helm.ts';
import { passageTo } from '../../bots/steering.ts';
import { CARGO_PORTS, type Dot } from '../../data/board.ts';
import type { Certificate } from '../../data/certificates.ts';
import { FINE } from '../../rules/conditions/dispatcher.ts';
import { HOLDS, NOWHERE, type Ship } from '../../rules/state.ts';
import type { View } from '../../rules/view.ts';
import { type Call, type Plan, splitAt } from './calls.ts';
import { loadableAt, type Waiting } from './port-facts.ts';
import { aged, type Carried, chanceInTerm, overdue } from './terms.ts';

/** How a ship will stand at some point of her plan. */
export interface Outset {
  readonly dot: Dot;
  readonly missed: number;
  readonly holds: readonly Carried[];
  /** The certificates that the player's ships will have loaded by then. */
  readonly taken: readonly number[];
  /** The ports where she will have met a card that nobody has seen yet, once for each. */
  readonly unseen: readonly Dot[];
  /** The certificates still to be delivered. A money run lays them all out again at 0 (M12). */
  readonly remaining: number;
}

/** A call as it would be made, and how the ship stands after it. */
export interface Visit extends Outset {
  readonly call: Call;
  /** Expected, from the call before. The cash is pay less fees, losses and fines. */
  readonly moves: number;
  readonly cash: number;
  readonly delivered: readonly { readonly certificate: Certificate; readonly onTime: number }[];
  readonly loaded: readonly Certificate[];
  /** What stays on offer with a hold free. The player is asked unless the call leaves it. */
  readonly spare: Waiting | null;
  readonly asks: boolean;
  readonly fault: 'gone' | 'no-room' | 'idle' | null;
}

export interface Tour {
  readonly ship: Ship;
  readonly start: Outset;
  readonly visits: readonly Visit[];
}

/** What would still wait for a ship in a port, the first on offer first. */
export function cargoLeft(
  view: View,
  ship: Ship,
  port: Dot,
  from: Pick<Outset, 'taken' | 'unseen' | 'remaining'>,
): Waiting[] {
  if (isLaidOutAgain(view, from.remaining))
    return port < CARGO_PORTS.length ? [{ certificate: null, colour: null, onTop: true }] : [];
  let met = from.unseen.filter((other) => other === port).length;
  return loadableAt(view, ship, port).filter(({ certificate }) =>
    certificate ? !from.taken.includes(certificate.id) : met-- <= 0,
  );
}

export function isLaidOutAgain({ setup }: View, remaining: number): boolean {
  return setup.target !== null && remaining <= 0;
}

/** Loads what the call names, of the reservations and whichever card has come to the top. */
function loading(cards: Waiting[], call: Call, room: number): { loaded: Certificate[]; offers: Waiting[] } {
  const loaded: Certificate[] = [];
  for (;;) {
    const top = cards.findIndex(({ reservedBy }) => reservedBy === undefined);
    const offers = top < 0 ? cards : cards.slice(0, top + 1);
    const next = offers.findIndex(({ certificate }) => call.loads.includes(certificate?.id ?? -1));
    const certificate = offers[next]?.certificate;
    if (!certificate || loaded.length === room) return { loaded, offers };
    loaded.push(certificate);
    cards.splice(next, 1);
  }
}

/** Planning is playing without dice: one call, with each leg at its expected length. */
export function visit(view: View, ship: Ship, from: Outset, call: Call, present = false): Visit {
  const { setup } = view;
  const { port } = call;
  const passage = from.dot === NOWHERE || from.dot === port ? null : passageTo(setup, port);
  const moves = passage ? from.missed + at(passage.moves, from.dot) : 0;
  const timed = setup.conditions.includes('dispatcher');
  const within = (allowed: number): number => passage?.chanceWithin(from.dot, allowed - from.missed) ?? 0;
  const aboard = timed && passage ? from.holds.map((cargo) => aged(cargo, moves, within)) : from.holds;
  const fined =
    timed && setup.variant === 'business' ? sum(aboard.map(overdue)) - sum(from.holds.map(overdue)) : 0;
  const delivered = aboard
    .filter(({ certificate }) => certificate.to === port)
    .map((cargo) => ({ certificate: cargo.certificate, onTime: timed ? chanceInTerm(cargo) : 1 }));
  const kept = aboard.filter(({ certificate }) => certificate.to !== port);
  const remaining = from.remaining - delivered.length;
  const cards = cargoLeft(view, ship, port, { taken: from.taken, unseen: from.unseen, remaining });
  const { loaded, offers } = loading(cards, call, HOLDS - kept.length);
  const spares = kept.length + loaded.length < HOLDS ? offers : [];
  const asked = spares.find(({ certificate }) => !call.leaves.includes(certificate?.id ?? -1));
  // A card that lies face down may yet be the one that the call names.
  const failed = loaded.length < call.loads.length && asked?.certificate !== null;
  const stillThere = offers.some(({ certificate }) => !certificate || call.loads.includes(certificate.id));
  // With unknown cargo aboard, any call may be a delivery.
  const idle = !present && !asked && from.unseen.length === 0 && delivered.length + loaded.length === 0;
  return {
    call,
    moves,
    delivered,
    loaded,
    dot: port,
    missed: passage ? 0 : from.missed,
    holds: kept.concat(loaded.map((certificate) => ({ certificate, age: 0 }))),
    taken: from.taken.concat(loaded.map(({ id }) => id)),
    cash:
      sum(delivered.map(({ certificate }) => certificate.pay)) +
      (passage?.cash[from.dot] ?? 0) -
      fined * FINE,
    unseen: asked?.certificate === null && loaded.length === 0 ? [...from.unseen, port] : from.unseen,
    remaining,
    spare: asked ?? spares[0] ?? null,
    asks: asked !== undefined,
    fault: failed ? (stillThere ? 'no-room' : 'gone') : idle ? 'idle' : null,
  };
}

/** A ship with a die still to use starts from where it will take her. */
function outsetOf(view: View, plans: readonly Plan[], ship: Ship, taken: readonly number[]): Outset {
  const still = {
    dot: ship.at,
    missed: ship.missed,
    holds: ship.holds,
    taken,
    unseen: [],
    remaining: view.remaining,
  };
  const index = view.turn.toMove.indexOf(ship.id);
  const heading = (one: Ship): Dot | undefined => splitAt(at(plans, one.id).calls, one.at)[1][0]?.port;
  const port = heading(ship);
  if (index < 0 || port === undefined) return still;
  const die = at(
    shareDice(view, (one) => heading(one) ?? port),
    index,
  );
  const { ends, missed } = at(options(view.setup, ship, die, port), 0).effect;
  return {
    ...still,
    dot: ends,
    missed,
    holds: ship.holds.map(({ certificate, age }) => ({ certificate, age: age + 1 })),
  };
}

/** The visits last worked out from each outset. Those before an edit stay the same objects, and are not drawn again. */
const latestVisits = new WeakMap<View, Map<string, readonly Visit[]>>();

function visitsFrom(
  view: View,
  ship: Ship,
  start: Outset,
  calls: readonly Call[],
): { visits: Visit[]; last: Outset } {
  const latest = latestVisits.get(view) ?? new Map<string, readonly Visit[]>();
  const key = JSON.stringify([ship.id, start]);
  let known = latest.get(key) ?? [];
  let last = start;
  const visits = calls.map((call, index) => {
    if (known[index]?.call !== call) known = [];
    const present = index === 0 && (ship.at === NOWHERE || ship.at === call.port);
    // Once the die is thrown, the port that she is leaving is behind her.
    const made =
      known[index] ?? visit(view, ship, present ? { ...start, dot: ship.at } : last, call, present);
    last = present && start.dot !== ship.at ? start : made;
    return made;
  });
  latestVisits.set(view, latest.set(key, visits));
  return { visits, last };
}

/** The tours of a player's ships, this one's last: what the other means to load is not there for her. */
export function toursOf(view: View, plans: readonly Plan[], ship: Ship): Tour[] {
  const fleet = [...view.ships.filter(({ id, seat }) => seat === ship.seat && id !== ship.id), ship];
  let taken: readonly number[] = [];
  return fleet.map((one) => {
    const start = outsetOf(view, plans, one, taken);
    const { visits, last } = visitsFrom(view, one, start, at(plans, one.id).calls);
    taken = last.taken;
    return { ship: one, start, visits };
  });
}

export function tourOf(view: View, plans: readonly Plan[], ship: Ship): Tour {
  const tours = toursOf(view, plans, ship);
  return at(tours, tours.length - 1);
}
