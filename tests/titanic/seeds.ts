import { openingOf } from '../../src/games/titanic/rules/deal.ts';

/** Tuning uses seeds from here up, and the balance table those below. */
export const FIRST_TUNING_SEED = 1_000_000;

/** The first seeds from `first` on that deal this opening. */
export function seedsOfOpening(opening: number, count: number, first: number): number[] {
  const seeds = [];
  for (let seed = first; seeds.length < count; seed++) if (openingOf(seed) === opening) seeds.push(seed);
  return seeds;
}
