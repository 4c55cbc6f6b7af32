import { at, lowest } from '../../../engine/lists.ts';
import type { Dot } from '../data/board.ts';
import type { Certificate, Colour } from '../data/certificates.ts';
import { activeShips, HOLDS, NOWHERE, type Ship } from '../rules/state.ts';
import type { View } from '../rules/view.ts';
import { passageTo } from './steering.ts';

/** The chance that a rival goes for the cargo nearest to it. */
const THREAT = 0.6;

/** A card that the player whose turn it is could go and load. */
export interface LoadableCard {
  readonly port: Dot;
  /** Null for a top card that lies face down. */
  readonly certificate: Certificate | null;
  readonly colour: Colour | null;
  /** It lies face up under another. */
  readonly needsBroker: boolean;
  /** It is this player's, so no rival can take it first. */
  readonly reserved: boolean;
}

export function waitingCargo(view: View): LoadableCard[] {
  const waiting: LoadableCard[] = [];
  for (const [port, pile] of view.piles.entries()) {
    for (const { certificate, colour, onTop } of pile) {
      if (onTop || certificate)
        waiting.push({ port, certificate, colour, needsBroker: !onTop, reserved: false });
    }
  }
  const openToAll = waiting.length === 0;
  for (const { certificate, seat } of view.reservations) {
    if (seat !== view.turn.seat && !openToAll) continue;
    const { from: port, colour } = certificate;
    waiting.push({ port, certificate, colour, needsBroker: false, reserved: !openToAll });
  }
  return waiting;
}

export function mayCarry(ship: Ship, { colour }: Pick<LoadableCard, 'colour'>): boolean {
  return ship.register === null || ship.register === colour;
}

/** No rival can touch this player's cargo, and no round limit cuts the work short. */
export function hasClearRun(view: View): boolean {
  const own = activeShips(view);
  const competes = (rival: Ship): boolean =>
    !own.includes(rival) && own.some((ship) => ship.register === rival.register);
  return view.setup.roundLimit === null && !view.ships.some(competes);
}

/** The expected cost, in moves, of a ship's way to a port. */
export function costTo({ setup }: View, ship: Ship, port: Dot): number {
  return ship.at === NOWHERE ? 0 : ship.missed + at(passageTo(setup, port).cost, ship.at);
}

/** How soon a ship could load in a port: a full one has to deliver first. */
function movesToLoad(view: View, ship: Ship, port: Dot): number {
  if (ship.holds.length < HOLDS) return costTo(view, ship, port);
  const { cost } = passageTo(view.setup, port);
  return Math.min(...ship.holds.map(({ certificate: { to } }) => costTo(view, ship, to) + at(cost, to)));
}

export interface Rivalry {
  readonly threat: number;
  readonly rivalMoves: number;
}

/** Takes each rival ship to be after the cargo that it can load soonest, or something nearly as near. */
export function rivalry(view: View, waiting: readonly LoadableCard[]): (cargo: LoadableCard) => Rivalry {
  const rivals = view.ships
    .filter((ship) => ship.seat !== view.turn.seat && ship.at !== NOWHERE)
    .map((ship) => {
      const open = waiting.filter((cargo) => !cargo.reserved && mayCarry(ship, cargo));
      return { ship, soonest: Math.min(...open.map(({ port }) => movesToLoad(view, ship, port))) };
    });
  return (cargo) => {
    const threats = rivals
      .filter(({ ship }) => !cargo.reserved && mayCarry(ship, cargo))
      .map(({ ship, soonest }) => {
        const rivalMoves = movesToLoad(view, ship, cargo.port);
        return { threat: THREAT / (1 + rivalMoves - soonest), rivalMoves };
      });
    return lowest(threats, ({ threat, rivalMoves }) => rivalMoves / threat) ?? { threat: 0, rivalMoves: 0 };
  };
}
