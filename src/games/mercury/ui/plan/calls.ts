import { type Match, rewind } from '../../../../engine/match.ts';
import { isRecord, isWholeNumber } from '../../../../engine/unchecked.ts';
import { type Dot, PORTS } from '../../data/board.ts';
import { CERTIFICATES_PER_COLOUR } from '../../data/certificates.ts';
import type { GameEvent } from '../../rules/events.ts';
import type { Mercury } from '../../rules/mercury.ts';
import type { Setup } from '../../rules/setup.ts';
import type { State } from '../../rules/state.ts';

/** A visit to a port. A certificate there that it neither loads nor leaves is asked about. */
export interface Call {
  readonly port: Dot;
  /** Certificates, by id. */
  readonly loads: readonly number[];
  readonly leaves: readonly number[];
  /** It was chosen by a card in the dock, and the next such choice replaces it. */
  readonly byCard?: boolean;
  /** The player has seen that it achieves nothing, and sailed all the same. */
  readonly accepted?: boolean;
}

/** A person's intentions for one ship. While she is in port, the first call may be the present one. */
export interface Plan {
  readonly calls: readonly Call[];
  /** She lies in port instead of sailing. */
  readonly waits: boolean;
}

export const MOST_CALLS = 400;

export function callAt(port: Dot, more: Partial<Call> = {}): Call {
  return { port, loads: [], leaves: [], ...more };
}

const listOf = (value: unknown): unknown[] => (Array.isArray(value) ? value.slice(0, MOST_CALLS) : []);
const idsOf = (value: unknown): number[] => listOf(value).filter((id) => isWholeNumber(id, 0, 999));

function readCall(given: unknown): Call[] {
  if (!isRecord(given) || !isWholeNumber(given.port, 0, PORTS.length - 1)) return [];
  const marks = {
    ...(given.byCard === true && { byCard: true }),
    ...(given.accepted === true && { accepted: true }),
  };
  return [callAt(given.port, { loads: idsOf(given.loads), leaves: idsOf(given.leaves), ...marks })];
}

/** The first release stored the cargo declined in port, a course and a queue of ports. */
function callsFromQueue({ declined, course, queue }: Record<string, unknown>): unknown[] {
  const [leaves, ports] = [idsOf(declined), listOf(queue)];
  return [
    leaves[0] !== undefined && { port: leaves[0] % CERTIFICATES_PER_COLOUR, leaves, byCard: true },
    course !== ports[0] && { port: course, byCard: true },
    ...ports.map((port) => ({ port })),
  ];
}

export function readPlan(unchecked: unknown): Plan {
  const given = isRecord(unchecked) ? unchecked : {};
  const calls = 'calls' in given ? listOf(given.calls) : callsFromQueue(given);
  return { calls: calls.flatMap(readCall), waits: given.waits === true };
}

/** The calls in the port where the ship is, and those still ahead. */
export function splitAt(calls: readonly Call[], dot: Dot): [present: Call[], ahead: Call[]] {
  const first = calls.findIndex(({ port }) => port !== dot);
  return first < 0 ? [[...calls], []] : [calls.slice(0, first), calls.slice(first)];
}

/** The same plan if the event does not touch it. */
export function planAfter(plan: Plan, ship: number, event: GameEvent): Plan {
  const { calls } = plan;
  // The same certificates come out again, and the player has decided nothing about those.
  if (event.type === 'laid-out') return { ...plan, calls: calls.map((call) => ({ ...call, leaves: [] })) };
  if (!('ship' in event) || event.ship !== ship || calls.length === 0) return plan;
  if (event.type === 'sunk') return { ...plan, calls: calls.filter(({ byCard }) => !byCard) };
  if (event.type === 'sailed' && calls[0]?.port === event.path[0])
    return { ...plan, calls: splitAt(calls, event.path[0] ?? 0)[1] };
  if (event.type !== 'loaded') return plan;
  const { id, from } = event.certificate;
  const [present, ahead] = splitAt(calls, from);
  const done = present.map((call) => ({ ...call, loads: call.loads.filter((other) => other !== id) }));
  return { waits: false, calls: [...done, ...ahead] };
}

/** Whether every game of a set-up has the same cargo on top in each port, so that a tour can be sailed again. */
export function dealsAlike({ deal, colours, conditions }: Setup): boolean {
  return deal === 'book' && (colours.length === 1 || conditions.includes('register'));
}

/** Ship by ship, the calls at which a run started, loaded or delivered. */
export function callsOf(match: Match<Mercury>): Call[][] {
  const leftIn = ({ piles }: State, port: Dot): number[] =>
    (piles[port] ?? []).flatMap(({ certificate, faceUp }) => (faceUp ? [certificate.id] : []));
  // A voyage's ships are in port from the start.
  const first = match.rules.start(match.setup, match.seed);
  const tours = first.ships.map(({ at }) =>
    first.placing ? [] : [callAt(at, { leaves: leftIn(first, at) })],
  );
  rewind(match, match.actions.length, ({ events, state }) => {
    for (const event of events) {
      if (event.type !== 'placed' && event.type !== 'loaded' && event.type !== 'delivered') continue;
      const tour = tours[event.ship] ?? [];
      const port = state.ships[event.ship]?.at ?? 0;
      const loads = tour.at(-1)?.port === port ? (tour.pop()?.loads ?? []) : [];
      const leaves = leftIn(state, port);
      tour.push({ port, loads: event.type === 'loaded' ? [...loads, event.certificate.id] : loads, leaves });
    }
  });
  return tours;
}

/** The notes of a new game that has these calls, ship by ship, and may open on the planner. */
export function notesWithCalls(
  tours: readonly (readonly Call[])[],
  planning = false,
): Record<string, unknown> {
  return { plans: tours.map((calls) => ({ calls })), planning };
}
