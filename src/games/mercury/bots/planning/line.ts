import { at } from '../../../../engine/lists.ts';
import {
  fleetCost,
  type JobStop,
  lateness,
  NONE,
  PLACES,
  type PlanJob,
  type Problem,
  placeOf,
  ramp,
  startOf,
} from './problem.ts';

interface Held {
  readonly index: number;
  readonly job: PlanJob;
  readonly since: number;
}

interface Voyage {
  readonly place: number;
  readonly moves: number;
  readonly holds: readonly Held[];
  /** The charge for the way that its cargo has still to go, and the lateness to be expected on it. */
  readonly burden: number;
}

/** A line of play: its last stop, and how things stand after it. */
export interface PlanLine {
  readonly before: PlanLine | null;
  readonly ship: number;
  readonly stop: JobStop;
  readonly fleet: readonly Voyage[];
  readonly worth: number;
  readonly cash: number;
  readonly late: number;
  /** Equal for lines that have made the same stops, in any order. */
  readonly stopsHash: number;
  /** All of it together, in moves. */
  readonly outlay: number;
  /** What the next stop counts for: later ones count less, since the cards to come will change the plan. */
  readonly weight: number;
  /** The outlay with each stop so weighted. */
  readonly cost: number;
}

export function hash(value: number): number {
  const mixed = Math.imul(value + 1, 0x9e3779b1);
  return Math.imul(mixed ^ (mixed >>> 15), 0x85ebca6b);
}

function voyage(problem: Problem, place: number, moves: number, holds: readonly Held[]): Voyage {
  let burden = 0;
  for (const { job, since } of holds) {
    const onward = problem.costs[place * PLACES + job.to] ?? 0;
    burden += problem.outlook.carriage * onward + lateness(problem, job.term, moves + onward - since);
  }
  return { place, moves, holds, burden };
}

/** A job's worth, less the chance that a rival has taken it by then. */
function worthAfter({ erosion }: Problem, job: PlanJob, moves: number): number {
  if (job.threat === 0) return job.worth;
  return (job.worth * (1 - job.threat * ramp((moves - job.rivalMoves) / 1.5))) / (1 + erosion * moves);
}

export function extend(problem: Problem, line: PlanLine, ship: number, index: number, held?: Held): PlanLine {
  const job = at(problem.jobs, index);
  const from = at(line.fleet, ship);
  const stop = index * 2 + (held ? 1 : 0);
  const place = placeOf(job, stop);
  const moves = from.moves + (problem.costs[from.place * PLACES + place] ?? 0);
  // Moves that a ship has yet to miss count against the term of what it loads where it lies.
  const since = moves === problem.waits[ship] ? 0 : moves;
  const holds = held ? from.holds.filter((other) => other !== held) : [...from.holds, { index, job, since }];
  const moved = voyage(problem, place, moves, holds);
  const other = line.fleet[1 - ship];
  const fleet = other ? (ship === 0 ? [moved, other] : [other, moved]) : [moved];
  const worth =
    line.worth + (held ? 0 : worthAfter(problem, job, moves) + (from.holds.length === 0 ? job.peek : 0));
  const cash = line.cash + (held ? job.pay : 0);
  const late = line.late + (held ? lateness(problem, job.term, moves - held.since) : 0);
  const burden = cash >= problem.cashNeeded ? 0 : moved.burden + (other?.burden ?? 0);
  const outlay =
    fleetCost(fleet.length, moves, other?.moves ?? 0) + late + burden - Math.min(worth, problem.worthNeeded);
  const stopsHash = line.stopsHash ^ hash(stop * 2 + ship);
  const cost = line.cost + line.weight * (outlay - line.outlay);
  const weight = line.weight * problem.outlook.trust;
  return { before: line, ship, stop, fleet, worth, cash, late, stopsHash, outlay, weight, cost };
}

export function firstLine(problem: Problem): PlanLine {
  const aboard = problem.jobs.map((job, index) => ({ index, job, since: 0 }));
  const fleet = problem.waits.map((wait, ship) =>
    voyage(
      problem,
      startOf(ship),
      wait,
      aboard.filter(({ job }) => job.carrier === ship),
    ),
  );
  const worth = problem.jobs.reduce((total, job) => total + (job.carrier === NONE ? 0 : job.worth), 0);
  return {
    before: null,
    ship: 0,
    stop: NONE,
    fleet,
    worth,
    cash: 0,
    late: 0,
    stopsHash: 0,
    outlay: 0,
    weight: 1,
    cost: 0,
  };
}
