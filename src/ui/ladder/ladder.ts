import { isOwn } from '../../storage/attempts.ts';
import type { SaveHeader } from '../../storage/save.ts';
import { firstAttempts, type History } from '../results/ranking.ts';

export const MOST_STARS = 3;

/** A short, exact problem. Its runs carry `id` as their summary's `level`. */
export interface Level<Setup = unknown> {
  readonly id: string;
  readonly name: string;
  /** One line on what it turns on. */
  readonly idea: string;
  /** What three stars take: "47.6 moves". */
  readonly aim: string;
  readonly setup: Setup;
}

/** A game's levels, easiest first, in the present language. */
export interface Ladder<Setup = unknown> {
  /** "Voyages" */
  readonly title: string;
  /** "Voyage 7" */
  numbered(place: number): string;
  /** "Next voyage" */
  readonly next: string;
  readonly levels: readonly Level<Setup>[];
}

/** The most stars that each level has earned, in the player's own tries that were not practice. */
export function starsByLevel({ headers, traces }: History): Map<string, number> {
  const earned = new Map<string, number>();
  for (const run of [...headers, ...traces]) {
    const { level, stars = 0 } = run.summary;
    if (level && isOwn(run) && !run.practice) earned.set(level, Math.max(stars, earned.get(level) ?? 0));
  }
  return earned;
}

/** The stars of each finished first try at a deal that is on no ladder, such as a daily run. */
export function dealtStars(history: History): number[] {
  return [...firstAttempts(history).values()].flatMap(({ practice, summary: { finished, level, stars } }) =>
    finished && !practice && !level ? (stars ?? []) : [],
  );
}

export interface LadderProgress {
  /** Level by level. */
  readonly stars: readonly number[];
  /** The index of the first level without a star, or else of the first that lacks one. −1 once all are earned. */
  readonly next: number;
}

export function progressOn({ levels }: Ladder, history: History): LadderProgress {
  const earned = starsByLevel(history);
  const stars = levels.map(({ id }) => earned.get(id) ?? 0);
  return { stars, next: stars.includes(0) ? stars.indexOf(0) : stars.findIndex((some) => some < MOST_STARS) };
}

/** The try at a level that was begun last and is not over. */
export function openTry({ headers }: History, { id }: Level): SaveHeader | undefined {
  return headers.find((run) => run.summary.level === id && !run.summary.finished && isOwn(run));
}

/** "Voyage 7 · Round the Cape", or null for a level that this build does not have. */
export function levelTitle(ladder: Ladder, id: string | undefined): string | null {
  const index = ladder.levels.findIndex((level) => level.id === id);
  return index < 0 ? null : `${ladder.numbered(index + 1)} · ${ladder.levels[index]?.name}`;
}

/** "★★☆" */
export function starText(stars: number): string {
  return '★'.repeat(stars).padEnd(MOST_STARS, '☆');
}
