import { FINE } from '../rules/conditions/dispatcher.ts';
import { isSolo, type Setup } from '../rules/setup.ts';

/** A Businessman earns about 7,000 a move. In Record holder cash only breaks ties (M13). */
export function cashPerMove(setup: Setup): number {
  if (setup.variant === 'business') return 7_000;
  return isSolo(setup) ? 10_000_000 : 200_000;
}

/** In moves, a certificate too late to count. Alone, it costs the run its rank (M10). */
export function lateCost(setup: Setup): number {
  if (setup.variant === 'business') return 0;
  return isSolo(setup) ? 30 : 6;
}

/** In moves, a Businessman's fine for each move beyond a term. */
export function fineCost(setup: Setup): number {
  return setup.variant === 'business' ? FINE / cashPerMove(setup) : 0;
}

/** What a move of a plan takes in play. Plans count one die a ship, and two ships choose between two dice. */
export function sailingPace(setup: Setup): number {
  return setup.shipsEach === 2 ? 0.945 : 1;
}
