import { range } from '../../engine/lists.ts';
import { addDays, DAY_MILLISECONDS, type Day, dailySeed, weekdayOf } from '../../ui/results/days.ts';
import type { Attempt } from '../../ui/results/ranking.ts';

/** A date has ended everywhere this long after it began at Greenwich. */
const DATE_LASTS = 1.5 * DAY_MILLISECONDS;
/** How many days back a seed is recognised as a daily run's when nothing names its date. */
const SEARCHED_DAYS = 400;

/** It is the start that must be in time, and in any time zone, so neither midnight nor travel breaks a streak. */
export function keepsStreak({ day, createdAt, practice, summary }: Attempt): boolean {
  return day !== null && !practice && summary.score !== null && createdAt < Date.parse(day) + DATE_LASTS;
}

export interface Streaks {
  readonly current: number;
  readonly longest: number;
}

/** Today may still be unplayed, and after a flight west tomorrow may already be done. */
export function streaks(firstAttempts: Iterable<Attempt>, today: Day): Streaks {
  const days = [...firstAttempts].flatMap((attempt) => (keepsStreak(attempt) && attempt.day) || []).sort();
  const lengths = new Map<Day, number>();
  for (const day of days) lengths.set(day, (lengths.get(addDays(day, -1)) ?? 0) + 1);
  return {
    current: Math.max(...[-1, 0, 1].map((offset) => lengths.get(addDays(today, offset)) ?? 0)),
    longest: Math.max(0, ...lengths.values()),
  };
}

/** The date whose daily run has this seed. A link's own word for it is checked like any other guess. */
export function dayOfSeed(game: string, seed: number, claimed: Day | null, today: Day): Day | null {
  const guesses = [claimed ?? today, ...range(SEARCHED_DAYS).map((back) => addDays(today, 2 - back))];
  return guesses.find((day) => dailySeed(game, day) === seed) ?? null;
}

export function firstOfMonth(day: Day, monthsOn = 0): Day {
  const date = new Date(`${day.slice(0, 8)}01`);
  date.setUTCMonth(date.getUTCMonth() + monthsOn);
  return date.toISOString().slice(0, 10);
}

/** The whole weeks, from Monday, that cover a day's month. */
export function weeksAround(day: Day): Day[][] {
  const first = firstOfMonth(day);
  const monday = addDays(first, -weekdayOf(first));
  return range(6)
    .map((week) => addDays(monday, week * 7))
    .filter((start) => start < firstOfMonth(day, 1))
    .map((start) => range(7).map((weekday) => addDays(start, weekday)));
}
