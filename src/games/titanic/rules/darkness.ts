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

/** How many turns from one to another, both included, have light. */
export function litTurns(duty: Duty, from: number, to: number): number {
  let count = 0;
  for (let turn = from; turn <= to; turn++) if (!isDark(duty, turn)) count++;
  return count;
}

/** T23: the last turn from which the boat reaches the water before it floods. */
export function lastCall(duty: Duty, boat: number): number {
  let turn = at(BOATS, boat).floods;
  for (let lit = 0; lit <= LAUNCH_SQUARE; ) if (!isDark(duty, --turn)) lit++;
  return turn;
}
