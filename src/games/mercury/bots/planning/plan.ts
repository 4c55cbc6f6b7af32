import { stream } from '../../../../engine/chance.ts';
import { at } from '../../../../engine/lists.ts';
import type { Dot } from '../../data/board.ts';
import type { Goal } from '../helm.ts';
import { anneal } from './anneal.ts';
import { lookAhead } from './beam.ts';
import { isTimed, type Job, PLACES, type Problem, placeOf, type Solution, startOf } from './problem.ts';
import { T } from './tune.ts';

/** Each ship's stops by certificate rather than by job, so that they outlast the problem. */
export type Tour = readonly (readonly number[])[];

/** One load or delivery of a plan. */
export interface Call {
  readonly job: Job;
  readonly loads: boolean;
  readonly port: Dot;
}

export interface Plan extends Pick<Solution, 'cost' | 'risk'> {
  readonly tour: Tour;
  readonly calls: readonly (readonly Call[])[];
  /** For each ship, the ports worth steering for, the planned one first. */
  readonly goals: readonly (readonly Goal[])[];
}

function solve(problem: Problem, earlier: Tour, thoroughness: number): Solution {
  if (!problem.whole) return lookAhead(problem);
  const { jobs } = problem;
  const indexes = new Map(jobs.map((job, index) => [job.certificate?.id, index]));
  const routes = earlier.map((stops) =>
    stops.flatMap((stop) => {
      const index = indexes.get(stop >> 1);
      return index === undefined ? [] : [index * 2 + (stop & 1)];
    }),
  );
  const cold = routes.flat().length === 0;
  // A short tour needs few rounds, and a long one cannot afford many.
  const size = Math.min(jobs.length / 30, 30 / jobs.length);
  // Terms and targets make each round slower.
  const pace = isTimed(problem) || Number.isFinite(problem.cashNeeded) ? 0.35 : 1;
  const rounds = Math.ceil((cold ? T.cold : T.warm * thoroughness) * size * pace);
  return anneal(
    problem,
    routes,
    { rounds, heat: cold ? T.heat : T.wheat },
    stream(jobs.length, 'tour', rounds),
  );
}

function goalsOf(problem: Problem, solution: Solution, ship: number, first: Call | undefined): Goal[] {
  if (!first) return [];
  const goals = [{ port: first.port, after: 0 }];
  // A change of course would upset a sister ship's plan, or the terms of the cargo.
  if (problem.waits.length > 1 || isTimed(problem) || !T.opp) return goals;
  const way = (port: Dot): number => at(problem.costs, startOf(ship) * PLACES + port);
  for (const [port, cost] of solution.byFirstPort) {
    if (port === first.port || way(port) === 0 || cost > solution.cost + 3) continue;
    goals.push({ port, after: cost - way(port) - (solution.cost - way(first.port)) });
  }
  return goals;
}

/** The best plan found, improving on an earlier tour where one is given. */
export function plan(problem: Problem, earlier: Tour, thoroughness = 1): Plan {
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
