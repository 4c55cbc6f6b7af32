import { at } from '../../../../engine/lists.ts';
import type { Dot } from '../../data/board.ts';
import { HOLDS } from '../../rules/state.ts';
import {
  fleetCost,
  type Job,
  lateness,
  NONE,
  PLACES,
  type Problem,
  placeOf,
  ramp,
  SOMEWHERE,
  type Solution,
  type Stop,
  startOf,
} from './problem.ts';
import { T } from './tune.ts';

interface Held {
  readonly index: number;
  readonly job: Job;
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
interface Line {
  readonly before: Line | null;
  readonly ship: number;
  readonly stop: Stop;
  readonly fleet: readonly Voyage[];
  readonly worth: number;
  readonly cash: number;
  readonly late: number;
  /** Equal for lines that have made the same stops, in any order. */
  readonly stopsHash: number;
  readonly cost: number;
}

function hash(value: number): number {
  const mixed = Math.imul(value + 1, 0x9e3779b1);
  return Math.imul(mixed ^ (mixed >>> 15), 0x85ebca6b);
}

function voyage(problem: Problem, place: number, moves: number, holds: readonly Held[]): Voyage {
  let burden = 0;
  for (const { job, since } of holds) {
    const onward = problem.costs[place * PLACES + job.to] ?? 0;
    burden += problem.carriage * onward + lateness(problem, job.term, moves + onward - since);
  }
  return { place, moves, holds, burden };
}

/** A job's worth, less the chance that a rival has taken it by then. */
function worthAfter({ erosion }: Problem, job: Job, moves: number): number {
  if (job.threat === 0) return job.worth;
  return (job.worth * (1 - job.threat * ramp((moves - job.rivalMoves) / 1.5))) / (1 + erosion * moves);
}

function extend(problem: Problem, line: Line, ship: number, index: number, held?: Held): Line {
  const job = at(problem.jobs, index);
  const from = at(line.fleet, ship);
  const stop = index * 2 + (held ? 1 : 0);
  const place = placeOf(job, stop);
  const moves = from.moves + (problem.costs[from.place * PLACES + place] ?? 0);
  const since = place === job.from && from.place > SOMEWHERE && moves === from.moves ? 0 : moves;
  const holds = held ? from.holds.filter((other) => other !== held) : [...from.holds, { index, job, since }];
  const moved = voyage(problem, place, moves, holds);
  const other = line.fleet[1 - ship];
  const fleet = other ? (ship === 0 ? [moved, other] : [other, moved]) : [moved];
  const worth = line.worth + (held ? 0 : worthAfter(problem, job, moves));
  const cash = line.cash + (held ? job.pay : 0);
  const late = line.late + (held ? lateness(problem, job.term, moves - held.since) : 0);
  const burden = cash >= problem.cashNeeded ? 0 : moved.burden + (other?.burden ?? 0);
  const cost =
    fleetCost(fleet.length, moves, other?.moves ?? 0) + late + burden - Math.min(worth, problem.worthNeeded);
  const stopsHash = line.stopsHash ^ hash(stop * 2 + ship);
  return { before: line, ship, stop, fleet, worth, cash, late, stopsHash, cost };
}

function firstLine(problem: Problem): Line {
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
  return { before: null, ship: 0, stop: NONE, fleet, worth, cash: 0, late: 0, stopsHash: 0, cost: 0 };
}

/** The cheapest lines offered, in order, with one for each set of stops and places. */
class Shortlist {
  readonly lines: Line[] = [];
  private readonly keys: number[] = [];
  worst: number = Number.POSITIVE_INFINITY;

  offer(line: Line): void {
    if (line.cost >= this.worst) return;
    const { lines, keys } = this;
    const key = line.stopsHash ^ hash(1_000 + at(line.fleet, 0).place * PLACES + (line.fleet[1]?.place ?? 0));
    const twin = keys.indexOf(key);
    if (twin >= 0 && at(lines, twin).cost <= line.cost) return;
    let index = twin >= 0 ? twin : Math.min(lines.length, T.width - 1);
    for (let above = lines[index - 1]; above && above.cost > line.cost; above = lines[--index - 1]) {
      lines[index] = above;
      keys[index] = keys[index - 1] ?? 0;
    }
    lines[index] = line;
    keys[index] = key;
    if (lines.length === T.width) this.worst = at(lines, T.width - 1).cost;
  }
}

/** Offers every way to go on from a line, or the line itself if it has ended. */
function branch(problem: Problem, line: Line, taken: Uint8Array, next: Shortlist): void {
  const { jobs, costs, carriage } = problem;
  let ended = true;
  taken.fill(0);
  for (let step = line; step.before; step = step.before) taken[step.stop >> 1] = 1;
  for (let ship = 0; ship < line.fleet.length && line.cash < problem.cashNeeded; ship++) {
    const { holds, place, moves } = at(line.fleet, ship);
    const other = line.fleet[1 - ship];
    for (const held of holds) {
      ended = false;
      next.offer(extend(problem, line, ship, held.index, held));
    }
    for (let index = 0; index < jobs.length && holds.length < HOLDS; index++) {
      const job = jobs[index];
      if (!job || taken[index] || !(job.suits & (1 << ship))) continue;
      ended = false;
      // Most loadings are hopeless, and this bound says so without building their lines.
      const arrival = moves + (costs[place * PLACES + job.from] ?? 0);
      let onward = costs[job.from * PLACES + job.to] ?? 0;
      if (holds[0]) onward += costs[job.from * PLACES + holds[0].job.to] ?? 0;
      const sailing = fleetCost(line.fleet.length, arrival, other?.moves ?? 0) + (other?.burden ?? 0);
      const bound = sailing + line.late + carriage * onward - line.worth - job.worth;
      if (bound < next.worst) next.offer(extend(problem, line, ship, index));
    }
  }
  if (ended) next.offer(line);
}

function routesOf(line: Line): Stop[][] {
  const routes: Stop[][] = line.fleet.map(() => []);
  for (let step = line; step.before; step = step.before) at(routes, step.ship).unshift(step.stop);
  return routes;
}

/** Looks a fixed number of loads and deliveries ahead, keeping the most promising lines at each. */
export function lookAhead(problem: Problem): Solution {
  const { jobs, opening } = problem;
  const start = firstLine(problem);
  const taken = new Uint8Array(jobs.length);
  let lines = [opening ? extend(problem, start, opening.ship, opening.job) : start];
  for (let depth = opening ? 1 : 0; depth < problem.horizon; depth++) {
    const next = new Shortlist();
    for (const line of lines) branch(problem, line, taken, next);
    lines = next.lines;
  }
  const byFirstPort = new Map<Dot, number>();
  for (const line of lines.toReversed()) {
    const stop = routesOf(line)[0]?.[0];
    if (stop !== undefined) byFirstPort.set(placeOf(at(jobs, stop >> 1), stop), line.cost);
  }
  const best = at(lines, 0);
  return { routes: routesOf(best), cost: best.cost, risk: problem.lateCost > 0 ? best.late : 0, byFirstPort };
}
