import type { Kind } from './cards.ts';

/** The squares of the flood track on which something happens. */
export const SQUARES = {
  bowPair: 6,
  turbine: 8,
  steamEngine: 10,
  carpathia: 20,
  trapped: 21,
  bridge: 22,
  succession: 23,
  stairs: 25,
  watchEnds: 26,
  firstWave: 28,
  secondWave: 29,
  sinking: 32,
  firstCut: 33,
  secondCut: 34,
  lastRescue: 35,
  last: 36,
} as const;

/** T26 takes a card from the places that bear this number. */
export const TRAPPED_NUMBER = 28;

/** T25: the least throw that takes the Carpathia on to each small square. The last is the ice field. */
export const CARPATHIA_NEEDS: readonly number[] = [2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 3];

/** T32: how many of each kind hold on in the water. */
export const QUOTAS: Readonly<Record<number, Readonly<Record<Kind, number>>>> = {
  [SQUARES.firstCut]: { first: 1, second: 1, third: 3, sailor: 2, officer: 1, captain: 0 },
  [SQUARES.secondCut]: { first: 1, second: 1, third: 1, sailor: 1, officer: 1, captain: 0 },
};

/** T34, best first. */
export const RANKS = [
  { id: 'legend', least: 23 },
  { id: 'hero', least: 19 },
  { id: 'steady-hand', least: 15 },
  { id: 'as-it-happened', least: 10 },
  { id: 'worse-than-history', least: 0 },
] as const;

export type RankId = (typeof RANKS)[number]['id'];
