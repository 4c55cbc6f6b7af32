import { type Draw, shuffled } from '../../../../engine/chance.ts';
import { at, range } from '../../../../engine/lists.ts';
import type { Dot } from '../../data/board.ts';
import { HOLDS } from '../../rules/state.ts';
import { fleetCost, NONE, type Problem, type Solution, type Stop } from './problem.ts';
import { type Fit, Route } from './tour.ts';
import { T } from './tune.ts';

export interface Effort {
  readonly rounds: number;
  /** In moves, how much worse a tour may be at first and still be taken up. */
  readonly heat: number;
}

type Routes = readonly (readonly Stop[])[];

/** An earlier tour, without the stops that are done or no longer fit. */
function salvage({ jobs }: Problem, routes: Routes): Stop[][] {
  return routes.map((stops, ship) => {
    const aboard = new Set(
      stops.filter((stop) => stop & 1 && at(jobs, stop >> 1).carrier === ship).map((stop) => stop >> 1),
    );
    return stops.filter((stop) => {
      if (stop & 1) return aboard.delete(stop >> 1);
      const fits = at(jobs, stop >> 1).carrier === NONE && aboard.size < HOLDS && stops.includes(stop + 1);
      if (fits) aboard.add(stop >> 1);
      return fits;
    });
  });
}

function costOf(fleet: readonly Route[]): number {
  const [first, second] = [at(fleet, 0), fleet[1]];
  return fleetCost(fleet.length, first.moves, second?.moves ?? 0) + first.late + (second?.late ?? 0);
}

function insertBest(problem: Problem, fleet: readonly Route[], index: number): void {
  const { carrier, suits } = at(problem.jobs, index);
  let best: { route: Route; fit: Fit; cost: number } | undefined;
  for (let ship = 0; ship < fleet.length; ship++) {
    if (carrier === NONE ? !(suits & (1 << ship)) : carrier !== ship) continue;
    const route = at(fleet, ship);
    const fit = route.bestFit(index);
    const cost = fleetCost(fleet.length, route.moves + fit.moves, fleet[1 - ship]?.moves ?? 0) + fit.late;
    if (!best || cost < best.cost) best = { route, fit, cost };
  }
  best?.route.insert(index, best.fit);
}

/** Marks the jobs of a few runs of neighbouring stops. */
function ruin(routes: Routes, removed: Uint8Array, draw: Draw): number[] {
  const jobs: number[] = [];
  removed.fill(0);
  for (let runs = draw(1, 3); runs > 0; runs--) {
    const stops = at(routes, routes.length > 1 ? draw(0, 1) : 0);
    const length = draw(1, T.ruin >> 1);
    const first = draw(1 - length, stops.length);
    for (let index = Math.max(0, first); index < Math.min(stops.length, first + length); index++) {
      const job = (stops[index] ?? 0) >> 1;
      if (!removed[job]) jobs.push(job);
      removed[job] = 1;
    }
  }
  return jobs;
}

/** Annealing has no first step to force, so an opening's job is put aboard instead. */
function opened(problem: Problem): Problem {
  const { jobs, opening } = problem;
  if (!opening) return problem;
  return { ...problem, jobs: jobs.with(opening.job, { ...at(jobs, opening.job), carrier: opening.ship }) };
}

/** Plans the whole tour by tearing out a few jobs and fitting them in again, over and over. */
export function anneal(given: Problem, earlier: Routes, { rounds, heat }: Effort, draw: Draw): Solution {
  const problem = opened(given);
  const { jobs } = problem;
  const fleet = problem.waits.map((_, ship) => new Route(problem, ship));
  const removed = new Uint8Array(jobs.length);
  const byFirstPort = new Map<Dot, number>();

  function rebuild(routes: Routes, missing: readonly number[]): number {
    for (let ship = 0; ship < fleet.length; ship++) at(fleet, ship).reset(routes[ship] ?? [], removed);
    for (const index of shuffled(missing, draw)) insertBest(problem, fleet, index);
    const cost = costOf(fleet);
    const port = at(fleet, 0).firstPlace();
    if (port !== NONE && !(cost >= (byFirstPort.get(port) ?? Number.NaN))) byFirstPort.set(port, cost);
    return cost;
  }
  const snapshot = (cost: number): Solution => ({
    routes: fleet.map((route) => route.list()),
    cost,
    risk: problem.lateCost > 0 ? at(fleet, 0).late + (fleet[1]?.late ?? 0) : 0,
    byFirstPort,
  });

  const kept = salvage(problem, earlier);
  const keptStops = new Set(kept.flat());
  const missing = range(jobs.length).filter((index) => !keptStops.has(index * 2 + 1));
  let current = snapshot(rebuild(kept, missing));
  let best = current;
  for (let round = rounds; round > 0; round--) {
    const cost = rebuild(current.routes, ruin(current.routes, removed, draw));
    if (cost < current.cost + (heat * round * draw(0, 255)) / (rounds * 256)) current = snapshot(cost);
    if (current.cost < best.cost) best = current;
  }
  return best;
}
