import { type Draw, pick, shuffled } from '../../../../engine/chance.ts';
import { at, lowest, range, sum } from '../../../../engine/lists.ts';
import type { Dot } from '../../data/board.ts';
import { HOLDS } from '../../rules/state.ts';
import { fleetCost, type JobStop, NONE, type Problem, type Solution } from './problem.ts';
import { type Fit, ShipTour } from './ship-tour.ts';

/** The most stops torn out in a row. */
const LONGEST_RUN = 5;
/** How many jobs compete for each place in a tour that needs only some of them. */
const OFFERS = 5;

export interface Effort {
  readonly rounds: number;
  /** In moves, how much worse a tour may be at first and still be taken up. */
  readonly heat: number;
}

type Routes = readonly (readonly JobStop[])[];

/** An earlier tour, without the stops that are done or no longer fit. */
function salvage({ jobs }: Problem, routes: Routes): JobStop[][] {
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

function costOf(fleet: readonly ShipTour[]): number {
  const [first, second] = [at(fleet, 0), fleet[1]];
  return fleetCost(fleet.length, first.moves, second?.moves ?? 0) + first.late + (second?.late ?? 0);
}

interface Insertion {
  readonly index: number;
  readonly route: ShipTour;
  readonly fit: Fit;
  readonly cost: number;
}

function bestInsertion(problem: Problem, fleet: readonly ShipTour[], index: number): Insertion | undefined {
  const { carrier, suits } = at(problem.jobs, index);
  let best: Insertion | undefined;
  for (let ship = 0; ship < fleet.length; ship++) {
    if (carrier === NONE ? !(suits & (1 << ship)) : carrier !== ship) continue;
    const route = at(fleet, ship);
    const fit = route.bestFit(index);
    const cost = fleetCost(fleet.length, route.moves + fit.moves, fleet[1 - ship]?.moves ?? 0) + fit.late;
    if (!best || cost < best.cost) best = { index, route, fit, cost };
  }
  return best;
}

/** Adds jobs until they pay the target, each the best bargain among a few drawn at random. */
function meetTarget(problem: Problem, fleet: readonly ShipTour[], draw: Draw): void {
  const { jobs, cashNeeded, worthNeeded } = problem;
  const spare = range(jobs.length).filter((index) => !fleet.some((route) => route.carries(index)));
  let short = cashNeeded - sum(jobs.map((job) => job.pay)) + sum(spare.map((index) => at(jobs, index).pay));
  while (short > 0 && spare.length > 0) {
    const offers = range(OFFERS).flatMap(() => bestInsertion(problem, fleet, pick(spare, draw)) ?? []);
    const gain = (index: number): number => (Math.min(short, at(jobs, index).pay) * worthNeeded) / cashNeeded;
    const { index, route, fit } = lowest(offers, (offer) => offer.cost - gain(offer.index)) ?? at(offers, 0);
    route.insert(index, fit);
    spare.splice(spare.indexOf(index), 1);
    short -= at(jobs, index).pay;
  }
}

/** Marks the jobs of a few runs of neighbouring stops. */
function ruin(routes: Routes, removed: Uint8Array, draw: Draw): number[] {
  const jobs: number[] = [];
  removed.fill(0);
  for (let runs = draw(1, 3); runs > 0; runs--) {
    const stops = at(routes, routes.length > 1 ? draw(0, 1) : 0);
    const length = draw(1, LONGEST_RUN);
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
  const fleet = problem.waits.map((_, ship) => new ShipTour(problem, ship));
  const removed = new Uint8Array(jobs.length);
  const choosing = Number.isFinite(problem.cashNeeded);
  const byFirstPort = new Map<Dot, number>();

  function rebuild(routes: Routes, missing: readonly number[]): number {
    for (let ship = 0; ship < fleet.length; ship++) at(fleet, ship).reset(routes[ship] ?? [], removed);
    // Cargo aboard goes in first, while the holds that it fills are still free.
    const aboard = missing.filter((index) => at(jobs, index).carrier !== NONE);
    const waiting = choosing ? [] : missing.filter((index) => !aboard.includes(index));
    for (const index of [...aboard, ...shuffled(waiting, draw)]) {
      const best = bestInsertion(problem, fleet, index);
      best?.route.insert(index, best.fit);
    }
    if (choosing) meetTarget(problem, fleet, draw);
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
