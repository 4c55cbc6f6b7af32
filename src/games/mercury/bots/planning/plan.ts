import { stream } from '../../../../engine/chance.ts';
import { at } from '../../../../engine/lists.ts';
import type { Dot } from '../../data/board.ts';
import type { Goal } from '../helm.ts';
import { anneal, type Effort } from './anneal.ts';
import { lookAhead } from './beam.ts';
import { isTimed, PLACES, type PlanJob, type Problem, placeOf, type Solution, startOf } from './problem.ts';

/** For a first tour of 30 certificates, and for mending one. */
const AFRESH: Effort = { rounds: 6_000, heat: 1.5 };
const MENDING: Effort = { rounds: 400, heat: 0.7 };
/** In moves. No die makes up for a port that much worse than the best. */
const WORTH_KEEPING = 3;

/** Each ship's stops by certificate rather than by job, so that they outlast the problem. */
export type KeptTour = readonly (readonly number[])[];

/** One load or delivery of a plan. */
export interface CargoCall {
  readonly job: PlanJob;
  readonly loads: boolean;
  readonly port: Dot;
}

export interface PlannedTour extends Pick<Solution, 'cost' | 'risk'> {
  readonly tour: KeptTour;
  readonly calls: readonly (readonly CargoCall[])[];
  /** For each ship, the ports worth steering for, the planned one first. */
  readonly goals: readonly (readonly Goal[])[];
}

function solve(problem: Problem, earlier: KeptTour, thoroughness: number): Solution {
  if (!problem.whole) return lookAhead(problem);
  const { jobs } = problem;
  const indexes = new Map(jobs.map((job, index) => [job.certificate?.id, index]));
  const routes = earlier.map((stops) =>
    stops.flatMap((stop) => {
      const index = indexes.get(stop >> 1);
      return index === undefined ? [] : [index * 2 + (stop & 1)];
    }),
  );
  const effort = routes.flat().length === 0 ? AFRESH : MENDING;
  // A short tour needs few rounds, and a long one cannot afford many.
  const size = Math.min(jobs.length / 30, 30 / jobs.length);
  // Terms and targets make each round slower, and two ships have more tours to try.
  const pace = isTimed(problem) || Number.isFinite(problem.cashNeeded) ? 0.35 : 1;
  const rounds = Math.ceil(
    effort.rounds * (effort === MENDING ? thoroughness : 1) * size * pace * problem.waits.length,
  );
  return anneal(problem, routes, { ...effort, rounds }, stream(jobs.length, 'tour', rounds));
}

function goalsOf(problem: Problem, solution: Solution, ship: number, first: CargoCall | undefined): Goal[] {
  if (!first) return [];
  const goals = [{ port: first.port, after: 0 }];
  // A change of course would upset a sister ship's plan, or the terms of the cargo.
  if (problem.waits.length > 1 || isTimed(problem)) return goals;
  const way = (port: Dot): number => at(problem.costs, startOf(ship) * PLACES + port);
  for (const [port, cost] of solution.byFirstPort) {
    if (port === first.port || way(port) === 0 || cost > solution.cost + WORTH_KEEPING) continue;
    goals.push({ port, after: cost - way(port) - (solution.cost - way(first.port)) });
  }
  return goals;
}

/** The best plan found, improving on an earlier tour where one is given. */
export function plan(problem: Problem, earlier: KeptTour, thoroughness = 1): PlannedTour {
  const solution = solve(problem, earlier, thoroughness);
  const calls = solution.routes.map((stops) =>
    stops.map((stop) => {
      const job = at(problem.jobs, stop >> 1);
      return { job, loads: !(stop & 1), port: placeOf(job, stop) };
    }),
  );
  const tour = calls.map((route) =>
    route.map(({ job, loads }) => (job.certificate?.id ?? 0) * 2 + (loads ? 0 : 1)),
  );
  return {
    cost: solution.cost,
    risk: solution.risk,
    tour: problem.whole ? tour : [],
    calls,
    goals: calls.map((route, ship) => goalsOf(problem, solution, ship, route[0])),
  };
}
