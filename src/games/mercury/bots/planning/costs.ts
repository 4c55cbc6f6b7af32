import { at } from '../../../../engine/lists.ts';
import { type Dot, isPort, PORTS } from '../../data/board.ts';
import type { Setup } from '../../rules/setup.ts';
import { NOWHERE } from '../../rules/state.ts';
import { passageTo } from '../steering.ts';
import { PLACES, type Problem, SOMEWHERE, startOf } from './problem.ts';

/** In moves: the trip of an average card, and the way on from its end to the next port of call. */
const AVERAGE = { moves: 4.6, movesOnward: 3.5 };
/** A ship that has to move cannot load before it has left its port and come back. */
const TURNING_ROUND = 2.5;

export function costsBetween(setup: Setup, starts: readonly Dot[]): Float64Array {
  const costs = new Float64Array(PLACES * PLACES).fill(AVERAGE.movesOnward);
  for (const { dot: to } of PORTS) {
    const { cost } = passageTo(setup, to);
    for (let from = 0; from < SOMEWHERE; from++) costs[from * PLACES + to] = cost[from] ?? 0;
    costs[to * PLACES + SOMEWHERE] = AVERAGE.moves;
  }
  for (const [ship, dot] of starts.entries()) setStart(costs, setup, ship, dot);
  return costs;
}

function setStart(costs: Float64Array, setup: Setup, ship: number, dot: Dot): void {
  for (const { dot: to } of PORTS) {
    costs[startOf(ship) * PLACES + to] = dot === NOWHERE ? 0 : at(passageTo(setup, to).cost, dot);
  }
}

/** The same problem for a ship that first spends so many moves getting to a dot. */
export function startingFrom(problem: Problem, setup: Setup, ship: number, dot: Dot, moves: number): Problem {
  const costs = problem.costs.slice();
  setStart(costs, setup, ship, dot);
  return { ...problem, costs, waits: problem.waits.with(ship, at(problem.waits, ship) + moves) };
}

/** The same problem for a ship that loads nothing more in the port where it lies. */
export function leavingPort(problem: Problem, ship: number, dot: Dot): Problem {
  if (dot === NOWHERE || !isPort(dot)) return problem;
  return { ...problem, costs: problem.costs.with(startOf(ship) * PLACES + dot, TURNING_ROUND) };
}
