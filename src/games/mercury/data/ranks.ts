/** A column of one of the book's tables: the top row is under `under`, the middle one up to `upTo`. */
export interface RankColumn {
  readonly heading: number;
  readonly under: number;
  readonly upTo: number;
}

export interface RankTable<Rank extends string> {
  /** Best first. */
  readonly ranks: readonly [Rank, Rank, Rank];
  readonly columns: readonly RankColumn[];
}

export type RecordRank = 'grand-schemer' | 'smart-fellow' | 'greenhorn';
export type Bonus = 'three-salaries' | 'two-salaries' | 'no-bonus';
export type Rank = RecordRank | Bonus;

/** M9, by the number of certificates. */
export const RECORD_TABLE: RankTable<RecordRank> = {
  ranks: ['grand-schemer', 'smart-fellow', 'greenhorn'],
  columns: [
    { heading: 30, under: 150, upTo: 200 },
    { heading: 60, under: 300, upTo: 400 },
    { heading: 90, under: 400, upTo: 550 },
    { heading: 120, under: 500, upTo: 700 },
  ],
};

/** M11, by the target sum. */
export const BONUS_TABLE: RankTable<Bonus> = {
  ranks: ['three-salaries', 'two-salaries', 'no-bonus'],
  columns: [
    { heading: 100_000, under: 14, upTo: 19 },
    { heading: 500_000, under: 70, upTo: 95 },
    { heading: 1_000_000, under: 150, upTo: 200 },
    { heading: 2_000_000, under: 300, upTo: 400 },
  ],
};
