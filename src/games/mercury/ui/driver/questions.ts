import { at } from '../../../../engine/lists.ts';
import type { Question } from '../../../../ui/loop/driver.ts';
import { type Option, options, shareDice } from '../../bots/helm.ts';
import { type Dot, dotNamed, PORTS } from '../../data/board.ts';
import type { Certificate } from '../../data/certificates.ts';
import { diversionPorts } from '../../rules/conditions/surprise.ts';
import { shipToPlace } from '../../rules/placing.ts';
import { willSail } from '../../rules/sailing.ts';
import { activeShips, type Ship } from '../../rules/state.ts';
import type { View } from '../../rules/view.ts';
import { destinationOf, type Notes } from './notes.ts';
import { portsInOrder, waitingIn } from './port-facts.ts';

/** What a person is asked about one ship. Every option is a dot. */
export type ShipQuestion = Question<{ readonly key: Dot }> & { readonly ship: Ship } & (
    | { readonly kind: 'place' }
    | { readonly kind: 'divert'; readonly surprise: number }
    | { readonly kind: 'load'; readonly certificate: Certificate; readonly reserved: boolean }
    | { readonly kind: 'course' }
    /** `landings` are best first. */
    | {
        readonly kind: 'landing';
        readonly die: number;
        readonly port: Dot;
        readonly landings: readonly Option[];
      }
  );

export type QuestionOf<Kind extends ShipQuestion['kind']> = Extract<ShipQuestion, { kind: Kind }>;

const asOptions = (dots: readonly Dot[]): ShipQuestion['options'] => dots.map((key) => ({ key }));

export function mayStay(view: View, ship: Ship): boolean {
  return view.legal.some((action) => action.type === 'stay' && action.ship === ship.id);
}

/** The ship's port, if it can sail there or stay there. */
export function portFor(view: View, ship: Ship, { plans }: Pick<Notes, 'plans'>): Dot | null {
  const port = destinationOf(at(plans, ship.id));
  return port === ship.at && !mayStay(view, ship) ? null : port;
}

export function sailingShips(view: View): Ship[] {
  return activeShips(view).filter((ship) => willSail(view, ship));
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

function landingQuestion(view: View, notes: Notes): ShipQuestion {
  const { toMove } = view.turn;
  // After an undo a ship may have a die and no course.
  const heading = (ship: Ship): Dot => {
    const port = portFor(view, ship, notes);
    if (port !== null) return port;
    const { withWork, others } = portsInOrder(view, ship);
    return withWork[0] ?? at(others, 0);
  };
  const share = shareDice(view, heading);
  const index = Math.max(0, toMove.indexOf(notes.ship ?? -1));
  const ship = at(view.ships, at(toMove, index));
  const die = at(notes.swapped ? share.toReversed() : share, index);
  const port = heading(ship);
  const landings = options(view.setup, ship, die, port);
  const dots = landings.map(({ landing }) => landing.to);
  return { kind: 'landing', ship, die, port, landings, options: asOptions(dots), preset: dots[0] };
}

/** Ports with work come first, then staying, then the rest. A sole useful port is chosen. */
function courseQuestion(view: View, notes: Notes, sailing: readonly Ship[]): ShipQuestion {
  const ship =
    sailing.find(({ id }) => id === notes.ship) ??
    sailing.find((one) => portFor(view, one, notes) === null) ??
    at(sailing, 0);
  const { withWork, others } = portsInOrder(view, ship);
  const ports = [...withWork, ...(mayStay(view, ship) ? [ship.at] : []), ...others];
  const preset = portFor(view, ship, notes) ?? (withWork.length === 1 ? withWork[0] : null);
  return { kind: 'course', ship, options: asOptions(ports), preset };
}

/** Null where there is nothing to decide: on a missed turn, or at the end of one. */
export function questionIn(view: View, notes: Notes): ShipQuestion | null {
  const { turn } = view;
  const unplaced = view.placing && shipToPlace(view);
  if (unplaced) {
    const preset = at(notes.plans, unplaced.id).queue[0] ?? (notes.guide === 0 ? dotNamed('odessa') : null);
    return { kind: 'place', ship: unplaced, options: asOptions(PORTS.map(({ dot }) => dot)), preset };
  }
  if (turn.diversion) {
    const { ship, surprise } = turn.diversion;
    return { kind: 'divert', ship: at(view.ships, ship), surprise, options: asOptions(diversionPorts(view)) };
  }
  for (const ship of activeShips(view)) {
    const { declined } = at(notes.plans, ship.id);
    const offer = offersTo(view, ship).find(({ certificate }) => !declined.includes(certificate.id));
    if (offer) return { kind: 'load', ship, options: [], ...offer };
  }
  if (turn.toMove.length > 0) return landingQuestion(view, notes);
  const sailing = sailingShips(view);
  return turn.thrown || sailing.length === 0 ? null : courseQuestion(view, notes, sailing);
}
