import { at } from '../../../../engine/lists.ts';
import type { Question } from '../../../../ui/loop/driver.ts';
import { type LandingOption, options, shareDice } from '../../bots/helm.ts';
import { type Dot, isPort, PORTS } from '../../data/board.ts';
import type { Certificate } from '../../data/certificates.ts';
import { diversionPorts } from '../../rules/conditions/surprise.ts';
import { shipToPlace } from '../../rules/placing.ts';
import { willSail } from '../../rules/sailing.ts';
import { activeShips, type Ship } from '../../rules/state.ts';
import type { View } from '../../rules/view.ts';
import { type Call, callAt, type Plan, splitAt } from '../plan/calls.ts';
import { isPointless, isSpoilt, visitsAhead } from '../plan/edits.ts';
import { portsInOrder, waitingIn } from '../plan/port-facts.ts';
import { type Total, totalOf } from '../plan/total.ts';
import { type Tour, tourOf, toursOf, type Visit } from '../plan/tour.ts';
import { type Notes, withCalls } from './notes.ts';

/** What a person is asked about one ship. Every option is a dot. */
export type ShipQuestion = Question<{ readonly key: Dot }> & { readonly ship: Ship } & (
    | { readonly kind: 'place' }
    | { readonly kind: 'divert'; readonly surprise: number }
    | { readonly kind: 'pick'; readonly port: Dot }
    | {
        readonly kind: 'load';
        readonly certificate: Certificate;
        readonly reserved: boolean;
        readonly planned: boolean;
      }
    /** `spoilt` are the calls ahead that have lost their point, and `astray` says that the next is one. */
    | { readonly kind: 'course'; readonly spoilt: readonly Visit[]; readonly astray: boolean }
    /** `landings` are best first. */
    | {
        readonly kind: 'landing';
        readonly die: number;
        readonly port: Dot;
        readonly landings: readonly LandingOption[];
      }
    /** `total` counts the player's other ship too. */
    | { readonly kind: 'plan'; readonly tour: Tour; readonly total: Total }
  );

export type QuestionOf<Kind extends ShipQuestion['kind']> = Extract<ShipQuestion, { kind: Kind }>;

const asOptions = (dots: readonly Dot[]): ShipQuestion['options'] => dots.map((key) => ({ key }));

function mayStay(view: View, ship: Ship): boolean {
  return view.legal.some((action) => action.type === 'stay' && action.ship === ship.id);
}

function callsFor(plans: readonly Plan[], ship: Ship): [present: Call[], ahead: Call[]] {
  return splitAt(at(plans, ship.id).calls, ship.at);
}

/** Where a ship is bound: her own port if she stays, as she does once her plan is done and the other's is not. */
export function portFor(view: View, plans: readonly Plan[], ship: Ship): Dot | null {
  const [[present], [next]] = callsFor(plans, ship);
  const isPlanned = (call?: Call): boolean => call !== undefined && !call.byCard;
  const done =
    !next && isPlanned(present) && activeShips(view).some((one) => isPlanned(callsFor(plans, one)[1][0]));
  return (at(plans, ship.id).waits || done) && mayStay(view, ship) ? ship.at : (next?.port ?? null);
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

/** Cargo that the plan leaves here, or has another call for, is not asked about. */
function loadQuestion(view: View, plans: readonly Plan[], ship: Ship): ShipQuestion | null {
  const offers = offersTo(view, ship);
  if (offers.length === 0) return null;
  const [present] = callsFor(plans, ship);
  const loads = present.flatMap((call) => call.loads);
  const planned = offers.find(({ certificate }) => loads.includes(certificate.id));
  // A call that has counted on the card beneath the other ship's is told that it is still buried.
  const own = present.length > 0 && waitingIn(view, ship.at).length > 1;
  const elsewhere = present[0]?.byCard
    ? []
    : (own ? [ship] : activeShips(view)).flatMap(({ id }) => at(plans, id).calls);
  const settled = [...present.flatMap((call) => call.leaves), ...elsewhere.flatMap((call) => call.loads)];
  const offer = planned ?? offers.find(({ certificate }) => !settled.includes(certificate.id));
  return offer ? { kind: 'load', ship, options: [], planned: offer === planned, ...offer } : null;
}

function landingQuestion(view: View, notes: Notes): ShipQuestion {
  const { toMove } = view.turn;
  // After an undo a ship may have a die and no course.
  const heading = (ship: Ship): Dot => {
    const port = portFor(view, notes.plans, ship);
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

/** Ports with work come first, then staying, then the rest. The plan's next port is chosen, or a sole useful one. */
function courseQuestion(
  view: View,
  { plans, ship: turnedTo }: Notes,
  sailing: readonly Ship[],
): ShipQuestion {
  const tours = sailing.map((one) => tourOf(view, plans, one));
  const isAstray = (tour: Tour): boolean =>
    visitsAhead(tour).slice(0, 1).some(isSpoilt) && !at(plans, tour.ship.id).waits;
  const tour =
    tours.find((one) => one.ship.id === turnedTo) ??
    tours.find((one) => portFor(view, plans, one.ship) === null || isAstray(one)) ??
    tours.find((one) => visitsAhead(one).some(isSpoilt)) ??
    at(tours, 0);
  const { ship } = tour;
  const { withWork, others } = portsInOrder(view, ship);
  const ports = [...withWork, ...(mayStay(view, ship) ? [ship.at] : []), ...others];
  const [astray, spoilt] = [isAstray(tour), visitsAhead(tour).filter(isSpoilt)];
  const planned = astray && isPointless(at(spoilt, 0)) ? null : portFor(view, plans, ship);
  const preset = planned ?? (withWork.length === 1 ? withWork[0] : null);
  return { kind: 'course', ship, options: asOptions(ports), preset, spoilt, astray };
}

/** The port of a pick that has been paid for and could still be used. */
function unusedPick({ turn: { pick }, piles, legal }: View): Dot | null {
  const buried = (piles[pick ?? -1] ?? []).flatMap(({ certificate, onTop }) =>
    onTop ? [] : [certificate?.id],
  );
  const usable = legal.some(
    (one) => one.type === 'reserve' || (one.type === 'load' && buried.includes(one.certificate)),
  );
  return usable ? pick : null;
}

function dockQuestion(view: View, notes: Notes): ShipQuestion | null {
  const { turn } = view;
  const ships = activeShips(view);
  const unplaced = view.placing && shipToPlace(view);
  if (unplaced) {
    const preset = at(notes.plans, unplaced.id).calls[0]?.port;
    return { kind: 'place', ship: unplaced, options: asOptions(PORTS.map(({ dot }) => dot)), preset };
  }
  if (turn.diversion) {
    const { ship, surprise } = turn.diversion;
    return { kind: 'divert', ship: at(view.ships, ship), surprise, options: asOptions(diversionPorts(view)) };
  }
  const turnedTo = ships.find(({ id }) => id === notes.ship);
  const port = notes.pickWaived ? null : unusedPick(view);
  if (port !== null) return { kind: 'pick', ship: turnedTo ?? at(ships, 0), port, options: [] };
  const offer = [...(turnedTo ? [turnedTo] : []), ...ships]
    .map((ship) => loadQuestion(view, notes.plans, ship))
    .find(Boolean);
  if (offer) return offer;
  if (turn.toMove.length > 0) return landingQuestion(view, notes);
  const sailing = sailingShips(view);
  return turn.thrown || sailing.length === 0 ? null : courseQuestion(view, notes, sailing);
}

/** Null where there is nothing to decide: on a missed turn, or at the end of one. The planner holds both up. */
export function questionIn(view: View, notes: Notes): ShipQuestion | null {
  const asked = dockQuestion(view, notes);
  if (!notes.planning) return asked;
  const ships = activeShips(view);
  const ship = ships.find(({ id }) => id === notes.ship) ?? asked?.ship ?? at(ships, 0);
  const { calls } = at(notes.plans, ship.id);
  // In port the strip begins with the present call, so that its cargo is part of the plan.
  const lacksPresent = isPort(ship.at) && calls[0]?.port !== ship.at && !view.turn.toMove.includes(ship.id);
  const plans = lacksPresent
    ? withCalls(notes, ship.id, [callAt(ship.at, { byCard: true }), ...calls]).plans
    : notes.plans;
  const tours = toursOf(view, plans, ship);
  return { kind: 'plan', ship, tour: at(tours, tours.length - 1), total: totalOf(view, tours), options: [] };
}
