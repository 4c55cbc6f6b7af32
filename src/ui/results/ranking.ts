import { compareScores, type Summary } from '../../engine/rules.ts';
import { byAge, diceOf, firstOnDice, isOwn } from '../../storage/attempts.ts';
import type { SaveHeader } from '../../storage/save.ts';

/** One game's saves, and what is left of its deleted runs. */
export interface History {
  readonly headers: readonly SaveHeader[];
  readonly traces: readonly SaveHeader[];
}

/** A try of the player's own at some dice, whether its save is kept or deleted. */
export type Attempt = SaveHeader;

export type Standing = 'ranked' | 'practice' | 'imported';

/** Lower is better, as in a summary. */
export type Score = readonly number[];

/** The attempt that counts for each seed. */
export function firstAttempts({ headers, traces }: History): Map<number, Attempt> {
  return new Map([...firstOnDice([...headers, ...traces]).values()].map((first) => [first.seed, first]));
}

/** The saves as the player is to see them: dice played before make a solo run practice, marked or not. */
export function withPracticeMarks({ headers, traces }: History): SaveHeader[] {
  const first = firstOnDice([...headers, ...traces]);
  return headers.map((run) =>
    !run.practice && run.summary.solo && isOwn(run) && first.get(diceOf(run)) !== run
      ? { ...run, practice: true }
      : run,
  );
}

/** Finished solo runs, oldest first. A deleted run is in none of them, nor is one that earns stars. */
export function runsByStanding(history: History): Record<Standing, SaveHeader[]> {
  const runs: Record<Standing, SaveHeader[]> = { ranked: [], practice: [], imported: [] };
  for (const run of withPracticeMarks(history).sort(byAge)) {
    const { solo, score, stars } = run.summary;
    if (!solo || !score || stars !== undefined) continue;
    runs[isOwn(run) ? (run.practice ? 'practice' : 'ranked') : 'imported'].push(run);
  }
  return runs;
}

export function inCategory(runs: readonly SaveHeader[], category: string): SaveHeader[] {
  return runs.filter(({ summary }) => summary.category === category);
}

/** Item by item. Below zero means that ours is better. */
export function difference(ours: Score | null, theirs: Score | null | undefined): Score | null {
  return ours && theirs ? ours.map((value, item) => value - (theirs[item] ?? 0)) : null;
}

export function margin(result: Summary, other: Summary | null): Score | null {
  return difference(result.score, other?.score);
}

/** What a run is ranked by. Fresh deals differ in difficulty, so there it is the margin to par. */
export function merit({ summary, par }: SaveHeader, fresh: boolean): Score | null {
  return fresh ? margin(summary, par) : summary.score;
}

/** Of equal runs the earlier stays ahead. A fresh deal is left out until its par is known. */
export function bestFirst(runs: readonly SaveHeader[], fresh = false): SaveHeader[] {
  return runs
    .filter((run) => merit(run, fresh))
    .sort((first, second) => compareScores(merit(first, fresh) ?? [], merit(second, fresh) ?? []));
}
