import { at } from '../../../../engine/lists.ts';
import { type Option, options, shareDice } from '../../bots/helm.ts';
import type { Dot } from '../../data/board.ts';
import type { Certificate } from '../../data/certificates.ts';
import type { Action } from '../../rules/actions.ts';
import { diversionPorts } from '../../rules/conditions/surprise.ts';
import { shipToPlace } from '../../rules/placing.ts';
import { willSail } from '../../rules/sailing.ts';
import type { Level } from '../../rules/setup.ts';
import { activeShips, type Ship } from '../../rules/state.ts';
import type { View } from '../../rules/view.ts';
import { destinationOf, type Plan } from './plans.ts';
import { portsInOrder, waitingIn } from './port-facts.ts';

/** What the game needs next, and for which ship. */
export type Stage = { readonly ship: Ship } & (
  | { readonly kind: 'over' }
  | { readonly kind: 'computer'; readonly level: Level }
  /** Nothing to decide: a missed turn, or the end of one. */
  | { readonly kind: 'pass'; readonly action: Action }
  | { readonly kind: 'place' }
  | { readonly kind: 'divert'; readonly ports: readonly Dot[]; readonly surprise: number }
  | { readonly kind: 'load'; readonly certificate: Certificate; readonly reserved: boolean }
  /** `ready` once every ship that sails has a port. */
  | { readonly kind: 'course'; readonly port: Dot | null; readonly ready: boolean }
  | {
      readonly kind: 'landing';
      readonly die: number;
      readonly port: Dot;
      readonly options: readonly Option[];
    }
);

export type StageOf<Kind extends Stage['kind']> = Extract<Stage, { kind: Kind }>;

/** What the player has touched since the last action. */
export interface Attention {
  readonly ship?: number;
  /** The dice are shared the other way. */
  readonly swapped?: boolean;
  /** A start port, a port to be sent to, or a landing. */
  readonly dot?: Dot;
}

export function mayStay(view: View, ship: Ship): boolean {
  return view.legal.some((action) => action.type === 'stay' && action.ship === ship.id);
}

/** The ship's port, if it can sail there or stay there. */
export function portFor(view: View, ship: Ship, plans: readonly Plan[]): Dot | null {
  const port = destinationOf(at(plans, ship.id));
  return port === ship.at && !mayStay(view, ship) ? null : port;
}

/** The top cards and reservations that a ship may load now. The broker's sheet offers the buried ones. */
export function offersTo(view: View, ship: Ship): { certificate: Certificate; reserved: boolean }[] {
  const legal = view.legal.flatMap((action) =>
    action.type === 'load' && action.ship === ship.id ? [action.certificate] : [],
  );
  if (legal.length === 0) return [];
  return waitingIn(view, ship.at).flatMap(({ certificate, onTop, reservedBy }) =>
    certificate && onTop && legal.includes(certificate.id)
      ? [{ certificate, reserved: reservedBy !== undefined }]
      : [],
  );
}

function landingStage(view: View, plans: readonly Plan[], attention: Attention): Stage {
  const { toMove } = view.turn;
  // After a reload or an undo a ship may have a die and no course.
  const heading = (ship: Ship): Dot => {
    const port = portFor(view, ship, plans);
    if (port !== null) return port;
    const { withWork, others } = portsInOrder(view, ship);
    return withWork[0] ?? at(others, 0);
  };
  const share = shareDice(view, heading);
  const index = Math.max(0, toMove.indexOf(attention.ship ?? -1));
  const ship = at(view.ships, at(toMove, index));
  const die = at(attention.swapped ? share.toReversed() : share, index);
  const port = heading(ship);
  return { kind: 'landing', ship, die, port, options: options(view.setup, ship, die, port) };
}

export function stageOf(view: View, plans: readonly Plan[], attention: Attention): Stage {
  const { turn } = view;
  const ships = activeShips(view);
  const first = (view.placing && shipToPlace(view)) || at(ships, 0);
  const level = at(view.setup.seats, turn.seat).captain;
  if (view.ending) return { kind: 'over', ship: first };
  if (level) return { kind: 'computer', level, ship: first };
  if (view.placing) return { kind: 'place', ship: first };
  if (turn.diversion) {
    const { ship, surprise } = turn.diversion;
    return { kind: 'divert', ship: at(view.ships, ship), ports: diversionPorts(view), surprise };
  }
  for (const ship of ships) {
    const offer = offersTo(view, ship).find(
      ({ certificate }) => !at(plans, ship.id).declined.includes(certificate.id),
    );
    if (offer) return { kind: 'load', ship, ...offer };
  }
  if (turn.toMove.length > 0) return landingStage(view, plans, attention);
  const sailing = ships.filter((ship) => willSail(view, ship));
  if (turn.thrown || sailing.length === 0)
    return { kind: 'pass', ship: first, action: { type: turn.thrown ? 'end' : 'throw' } };
  const undecided = sailing.find((ship) => portFor(view, ship, plans) === null);
  const ship = ships.find(({ id }) => id === attention.ship) ?? undecided ?? at(sailing, 0);
  return { kind: 'course', ship, port: portFor(view, ship, plans), ready: !undecided };
}
