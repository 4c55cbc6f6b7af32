import { at } from '../../../../engine/lists.ts';
import type { Dot } from '../../data/board.ts';
import { HOLDS } from '../../rules/state.ts';
import { extend, firstLine, hash, type PlanLine } from './line.ts';
import { fleetCost, type JobStop, PLACES, type Problem, placeOf, type Solution } from './problem.ts';

/** How many lines are kept at each depth. More play no better. */
const WIDTH = 30;

/** The cheapest lines offered, in order, with one for each set of stops and places. */
class Shortlist {
  readonly lines: PlanLine[] = [];
  private readonly keys: number[] = [];
  worst: number = Number.POSITIVE_INFINITY;

  offer(line: PlanLine): void {
    if (line.cost >= this.worst) return;
    const { lines, keys } = this;
    const key = line.stopsHash ^ hash(1_000 + at(line.fleet, 0).place * PLACES + (line.fleet[1]?.place ?? 0));
    const twin = keys.indexOf(key);
    if (twin >= 0 && at(lines, twin).cost <= line.cost) return;
    let index = twin >= 0 ? twin : Math.min(lines.length, WIDTH - 1);
    for (let above = lines[index - 1]; above && above.cost > line.cost; above = lines[--index - 1]) {
      lines[index] = above;
      keys[index] = keys[index - 1] ?? 0;
    }
    lines[index] = line;
    keys[index] = key;
    if (lines.length === WIDTH) this.worst = at(lines, WIDTH - 1).cost;
  }
}

/** Offers every way to go on from a line, or the line itself if it has ended. */
function branch(problem: Problem, line: PlanLine, taken: Uint8Array, next: Shortlist): void {
  const { jobs, costs } = problem;
  const { carriage } = problem.outlook;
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
      const bound = sailing + line.late + carriage * onward - line.worth - job.worth - job.peek;
      if (line.cost + line.weight * (bound - line.outlay) < next.worst)
        next.offer(extend(problem, line, ship, index));
    }
  }
  if (ended) next.offer(line);
}

function routesOf(line: PlanLine): JobStop[][] {
  const routes: JobStop[][] = line.fleet.map(() => []);
  for (let step = line; step.before; step = step.before) at(routes, step.ship).unshift(step.stop);
  return routes;
}

/** Looks a fixed number of loads and deliveries ahead, keeping the most promising lines at each. */
export function lookAhead(problem: Problem): Solution {
  const { jobs, opening } = problem;
  const start = firstLine(problem);
  const taken = new Uint8Array(jobs.length);
  let lines = [opening ? extend(problem, start, opening.ship, opening.job) : start];
  for (let depth = opening ? 1 : 0; depth < problem.outlook.horizon; depth++) {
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
