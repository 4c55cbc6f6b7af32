import { at } from '../../../../engine/lists.ts';
import type { Decision } from '../../../../ui/loop/driver.ts';
import type { Dot } from '../../data/board.ts';
import type { Action } from '../../rules/actions.ts';
import { activeShips, type Ship } from '../../rules/state.ts';
import type { View } from '../../rules/view.ts';
import { type Call, callAt, type Plan, splitAt } from '../plan/calls.ts';
import { accepted, type Edit, edited, headingFor, withLeaves } from '../plan/edits.ts';
import { tourOf, type Visit } from '../plan/tour.ts';
import { type Notes, withCalls } from './notes.ts';
import { portFor, type QuestionOf, type ShipQuestion, sailingShips } from './questions.ts';
import type { MercuryPlay } from './types.ts';

/** The throw, after the ships that lie in their port have declared it. Null while a ship has no port. */
export function throwing(view: View, plans: readonly Plan[]): { actions: Action[]; sails: boolean } | null {
  const ships = sailingShips(view);
  if (ships.some((ship) => portFor(view, plans, ship) === null)) return null;
  const staying = ships.filter((ship) => portFor(view, plans, ship) === ship.at);
  return {
    actions: [...staying.map(({ id }): Action => ({ type: 'stay', ship: id })), { type: 'throw' }],
    sails: staying.length < ships.length,
  };
}

/** The plans once a ship is bound for a port, or is to stay in her own. */
export function withCourse(view: View, { plans }: Notes, ship: Ship, port: Dot): readonly Plan[] {
  if (port === ship.at) return plans.with(ship.id, { ...at(plans, ship.id), waits: true });
  return plans.with(ship.id, { calls: headingFor(view, plans, ship, port), waits: false });
}

export function loadDecision(notes: Notes, offer: QuestionOf<'load'>, load: boolean): Decision<MercuryPlay> {
  const { ship, certificate } = offer;
  if (load) return { actions: [{ type: 'load', ship: ship.id, certificate: certificate.id }] };
  const calls = withLeaves(at(notes.plans, ship.id).calls, ship, (left) => [...left, certificate.id]);
  return { notes: withCalls(notes, ship.id, calls) };
}

/** Has the dock ask again about the cargo in the ship's port. */
export function reconsidering(notes: Notes, ship: Ship): Decision<MercuryPlay> {
  const calls = withLeaves(at(notes.plans, ship.id).calls, ship, () => []);
  return {
    notes: { ...withCalls(notes, ship.id, calls.with(0, { ...at(calls, 0), byCard: true })), ship: ship.id },
  };
}

export function dropping(notes: Notes, ship: Ship, visits: readonly Visit[]): Decision<MercuryPlay> {
  const calls = at(notes.plans, ship.id).calls.filter((call) => !visits.some((one) => one.call === call));
  return { notes: withCalls(notes, ship.id, calls) };
}

/** Opens the planner. A card that is chosen becomes a call. */
export function opening(
  view: View,
  notes: Notes,
  question: ShipQuestion | null,
  port: Dot | undefined,
): Partial<Notes> {
  const open = { planning: true, selected: null };
  if (!question || port === undefined || port === question.ship.at) return open;
  const { kind, ship } = question;
  if (kind === 'course') return { ...open, plans: withCourse(view, notes, ship, port), ship: ship.id };
  if (kind !== 'place' || at(notes.plans, ship.id).calls.length > 0) return open;
  const { calls } = edited(view, tourOf(view, notes.plans, ship), { type: 'add', index: 0, port });
  return { ...open, ...withCalls(notes, ship.id, calls) };
}

/** The ports whose planned cargo would find no hold, were this certificate loaded. */
export function crowdedOut(view: View, { plans }: Notes, { ship, certificate }: QuestionOf<'load'>): Dot[] {
  const [, ahead] = splitAt(at(plans, ship.id).calls, ship.at);
  const full = (present: Call): Dot[] =>
    tourOf(view, plans.with(ship.id, { calls: [present, ...ahead], waits: false }), ship).visits.flatMap(
      ({ dot, fault }) => (fault === 'no-room' ? [dot] : []),
    );
  const anyway = full(callAt(ship.at));
  return full(callAt(ship.at, { loads: [certificate.id] })).filter((port) => !anyway.includes(port));
}

export function editing(
  view: View,
  notes: Notes,
  { tour }: QuestionOf<'plan'>,
  edit: Edit,
): Decision<MercuryPlay> {
  const { calls, index } = edited(view, tour, edit);
  const selected = notes.selected === null || calls.length === 0 ? null : Math.max(0, index);
  return { notes: { ...withCalls(notes, tour.ship.id, calls), selected, ship: tour.ship.id } };
}

/** Null while there is no call to make. */
export function sailingThePlan(view: View, { plans }: Notes): Decision<MercuryPlay> | null {
  const tours = activeShips(view).map((ship) => tourOf(view, plans, ship));
  if (
    !tours.some(({ ship, visits }) => visits.some(({ dot, loaded }) => dot !== ship.at || loaded.length > 0))
  )
    return null;
  const sailed = plans.map((plan, ship) => {
    const tour = tours.find((one) => one.ship.id === ship);
    return tour?.visits.length ? { calls: tour.visits.map(accepted), waits: false } : plan;
  });
  return {
    notes: { plans: sailed, planning: false, selected: null, ship: null },
    goOn: true,
    clearsNews: true,
  };
}
