import { at } from '../../../engine/lists.ts';
import { BOATS, LAUNCH_SQUARE } from '../data/boats.ts';
import { SQUARES } from '../data/night.ts';
import type { Duty, Position } from './state.ts';

/** T17: after a missed duty, every third turn until the liner sinks. */
export function isDark(duty: Duty, turn: number): boolean {
  if (duty === 'open' || duty === 'met') return false;
  const missed = duty === 'missed-turbine' ? SQUARES.turbine : SQUARES.steamEngine;
  return turn > missed && turn < SQUARES.sinking && (turn - missed) % 3 === 0;
}

export function nextLitTurn({ duty, turn }: Position): number {
  return turn + (isDark(duty, turn + 1) ? 2 : 1);
}

/** T23: the last turn from which the boat reaches the water before it floods. */
export function lastCall(duty: Duty, boat: number): number {
  let turn = at(BOATS, boat).floods;
  for (let lit = 0; lit <= LAUNCH_SQUARE; ) if (!isDark(duty, --turn)) lit++;
  return turn;
}
