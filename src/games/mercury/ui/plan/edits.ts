import { at } from '../../../../engine/lists.ts';
import { type Dot, distance, PORTS } from '../../data/board.ts';
import { NOWHERE, type Ship } from '../../rules/state.ts';
import type { View } from '../../rules/view.ts';
import { type Call, callAt, type Plan, splitAt } from './calls.ts';
import { cargoLeft, type Outset, type Tour, tourOf, type Visit, visit } from './tour.ts';

/** `index` is that of the call concerned, or the one that a new call gets. `cut` removes all from there on. */
export type Edit =
  | { readonly type: 'add'; readonly index: number; readonly port: Dot; readonly leaving?: boolean }
  | { readonly type: 'earlier' | 'later' | 'remove' | 'switch' | 'cut'; readonly index: number };

/** A new call loads or leaves the first certificate on offer, if that is known. */
function newCall(view: View, ship: Ship, from: Outset, port: Dot, leaving = false): Call {
  const first = cargoLeft(view, ship, port, from)[0]?.certificate;
  return callAt(port, { [leaving ? 'leaves' : 'loads']: first ? [first.id] : [] });
}

export function outsetBefore({ start, visits }: Tour, index: number): Outset {
  return visits[index - 1] ?? start;
}

/** Every call that could be added at an index: where the ship can deliver or load, then the rest, nearest first. */
export function nextCalls(view: View, tour: Tour, index: number): { useful: Visit[]; others: Visit[] } {
  const from = outsetBefore(tour, index);
  const undecided = index === 1 && tour.visits[0]?.asks && tour.visits[0].spare?.certificate;
  const visits = PORTS.map(({ dot }) => dot)
    .sort((first, second) =>
      from.dot === NOWHERE ? 0 : distance(first, from.dot) - distance(second, from.dot),
    )
    .filter((port) => (port !== from.dot || undecided) && port !== tour.visits[index]?.dot)
    .map((port) => visit(view, tour.ship, from, newCall(view, tour.ship, from, port)));
  const isUseful = ({ delivered, loaded, asks }: Visit): boolean =>
    asks || delivered.length + loaded.length > 0;
  return { useful: visits.filter(isUseful), others: visits.filter((one) => !isUseful(one)) };
}

/** How much longer a ship's tour gets with a new call at an index. */
export function movesAdded(view: View, { ship, visits }: Tour, index: number, added: Visit): number {
  const next = visits[index];
  return Math.max(0, added.moves + (next ? visit(view, ship, added, next.call).moves - next.moves : 0));
}

/** Loads one certificate more if a known one is there to take, and otherwise leaves them all. */
function switched({ call, spare }: Visit): Call {
  const more = spare?.certificate?.id;
  if (more === undefined) return callAt(call.port, { leaves: [...call.leaves, ...call.loads] });
  return callAt(call.port, { loads: [...call.loads, more], leaves: call.leaves.filter((id) => id !== more) });
}

/** Whether `switch` would change anything. */
export function maySwitch({ call, spare }: Visit): boolean {
  return call.loads.length > 0 || Boolean(spare?.certificate);
}

/** Settles the known cargo that calls ahead would still ask about: each loads one certificate, and leaves the next. */
function settled(view: View, { ship, start }: Tour, calls: readonly Call[]): Call[] {
  let from = start;
  return calls.map((old, index) => {
    const { port, loads, leaves } = old;
    let made = visit(
      view,
      ship,
      from,
      callAt(port, { leaves, loads: loads.filter((id) => !from.taken.includes(id)) }),
    );
    const present = index === 0 && port === ship.at;
    for (
      let id = made.spare?.certificate?.id;
      !present && made.asks && id !== undefined;
      id = made.spare?.certificate?.id
    ) {
      const { call } = made;
      made = visit(view, ship, from, {
        ...call,
        ...(call.loads.length === 0 ? { loads: [id] } : { leaves: [...call.leaves, id] }),
      });
    }
    from = made;
    // Undo keeps earlier plans in every save, where a call that they share is stored once.
    return JSON.stringify(made.call) === JSON.stringify(old) ? old : made.call;
  });
}

/** The calls after an edit, and where the call concerned now is. */
export function edited(view: View, tour: Tour, edit: Edit): { calls: Call[]; index: number } {
  const calls = tour.visits.map(({ call }) => call);
  let { index } = edit;
  const before = tour.visits[index - 1];
  // A second call in a row at one port, for cargo that the first does not take, is that call taking it.
  if (edit.type === 'add' && before?.dot === edit.port && before.spare?.certificate)
    calls[--index] = switched(before);
  else if (edit.type === 'cut') calls.splice(index--);
  else if (edit.type === 'add')
    calls.splice(index, 0, newCall(view, tour.ship, outsetBefore(tour, index), edit.port, edit.leaving));
  else if (edit.type === 'switch') calls[index] = switched(at(tour.visits, index));
  else if (edit.type === 'remove') calls.splice(index--, 1);
  else {
    index = Math.min(calls.length - 1, Math.max(0, index + (edit.type === 'later' ? 1 : -1)));
    calls.splice(index, 0, ...calls.splice(edit.index, 1));
  }
  return { calls: settled(view, tour, calls), index };
}

/** A call that has lost its point since the player last sailed the plan. */
export function isSpoilt({ fault, call }: Visit): boolean {
  return fault !== null && !call.accepted;
}

/** A call with nothing at all left to do. */
export function isPointless({ fault, delivered, loaded }: Visit): boolean {
  return fault !== null && delivered.length + loaded.length === 0;
}

export function visitsAhead({ ship, visits }: Tour): Visit[] {
  const first = visits.findIndex(({ dot }) => dot !== ship.at);
  return first < 0 ? [] : visits.slice(first);
}

/** To sail for a call is to accept it as it stands. */
export function accepted(one: Visit): Call {
  return isSpoilt(one) ? { ...one.call, accepted: true } : one.call;
}

/** The calls once a port is chosen by card. A later call there is brought forward, unless cargo needs it. */
export function headingFor(view: View, plans: readonly Plan[], ship: Ship, port: Dot): Call[] {
  const [present, all] = splitAt(at(plans, ship.id).calls, ship.at);
  const ahead = all.filter(({ byCard }) => !byCard);
  const later = ahead.findIndex((call) => call.port === port);
  const tourWith = (...calls: Call[]): readonly Visit[] =>
    tourOf(view, plans.with(ship.id, { calls: [...present, ...calls], waits: false }), ship).visits;
  const deliveries = (visits: readonly Visit[]): number => visits.flatMap((one) => one.delivered).length;
  const detour = later === 0 ? null : tourWith(callAt(port, { byCard: true }), ...ahead);
  const forward = later < 0 ? null : tourWith(at(ahead, later), ...ahead.toSpliced(later, 1));
  const needed = forward && detour && deliveries(forward) < deliveries(detour);
  const visits = (needed ? detour : forward) ?? detour ?? [];
  return visits.map((one, index) => (index === present.length ? accepted(one) : one.call));
}

/** The calls once a certificate in the ship's port is left, or is to be asked about again. */
export function withLeaves(
  calls: readonly Call[],
  ship: Ship,
  leaves: (old: readonly number[]) => number[],
): Call[] {
  const [present, ahead] = splitAt(calls, ship.at);
  const call = present[0] ?? callAt(ship.at, { byCard: true });
  const left = leaves(present.flatMap((one) => one.leaves));
  const loads = present.flatMap((one) => one.loads).filter((id) => !left.includes(id));
  return [{ ...call, loads, leaves: left }, ...ahead];
}
