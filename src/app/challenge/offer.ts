import type { Challenge } from '../../storage/files/challenge.ts';
import { readSave } from '../../storage/reading.ts';
import { putSave } from '../../storage/writing.ts';
import { type Day, localDay, weekdayOf } from '../../ui/results/days.ts';
import { type Attempt, firstAttempts, type History } from '../../ui/results/ranking.ts';
import type { GameScreens } from '../../ui/screens.ts';
import { savingSettled } from '../../ui/session/unsaved.ts';
import { isSameSetup, type NextAttempt, nextAttempt } from '../daily/attempts.ts';
import { dayOfSeed } from '../daily/calendar.ts';

export interface Offer extends NextAttempt {
  /** The challenge is this date's daily run, and so an attempt at it. */
  readonly day: Day | null;
  /** The player's own result on this deal and dice. */
  readonly own: Attempt | null;
}

export async function offerFor(
  challenge: Challenge,
  history: History,
  dailySetups: GameScreens['dailySetups'],
  today = localDay(),
): Promise<Offer> {
  const { game, seed, setup, summary } = challenge;
  const day = dayOfSeed(game, seed, challenge.day, today);
  const dealt = day ? await dailySetups(seed, weekdayOf(day)) : [];
  const first = firstAttempts(history).get(seed);
  return {
    ...nextAttempt(history, seed, setup),
    day: dealt.some((daily) => isSameSetup(setup, daily)) ? day : null,
    own: first?.summary.score && first.summary.category === summary.category ? first : null,
  };
}

/** Makes a run already begun the race. False if storage would not take it. */
export async function addRival(id: string, actions: readonly string[]): Promise<boolean> {
  try {
    await savingSettled();
    const read = await readSave(id);
    return read.ok && (await putSave({ ...read.save, rival: { actions } }, read.revision)).ok;
  } catch {
    return false;
  }
}
