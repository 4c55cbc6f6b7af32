import assert from 'node:assert/strict';
import { exactSearch, firstStage, nearestFirst } from '../../src/games/mercury/bots/best-route.ts';
import { tasks } from '../../src/games/mercury/bots/index.ts';
import { certificateCount, readSetup } from '../../src/games/mercury/rules/setup.ts';
import { dailySeed, weekdayOf } from '../../src/ui/results/days.ts';

/** By `Date`'s own count, which starts on Sunday. */
const SIZES = [30, 6, 7, 8, 9, 10, 12];

export const dailySetups = async (seed, weekday) => tasks.dailySetups({ seed, weekday });
export const dailyOf = async (day) => (await dailySetups(dailySeed('mercury', day), weekdayOf(day)))[0];

/** Throws unless the day's deal meets the recipe. Gives what nearest-first loses on it, or null on a Sunday. */
export function checkDaily(day, setup) {
  assert.deepEqual(readSetup(setup), { ok: true, value: setup });
  assert.equal(certificateCount(setup), SIZES[new Date(day).getUTCDay()], day);
  if (!setup.voyage) return null;
  const { start, jobs, best } = setup.voyage;
  assert.ok(Math.abs(exactSearch(jobs).rest(firstStage(start, jobs)) - best) < 0.001, day);
  const loss = nearestFirst(start, jobs) / best - 1;
  assert.ok(loss >= 0.15, day);
  return loss;
}
