import { compareScores, type Summary } from '../../engine/rules.ts';
import type { DailyStub, SaveHeader } from '../../storage/save.ts';
import { dailySeed } from './days.ts';

/** One game's saves, and what is left of its deleted daily runs. */
export interface History {
  readonly headers: readonly SaveHeader[];
  readonly stubs: readonly DailyStub[];
}

/** A try of the player's own at some dice, whether its save is kept or deleted. */
export type Attempt = DailyStub & { readonly seed: number };

export type Standing = 'ranked' | 'practice' | 'imported';

/** Lower is better, as in a summary. */
export type Score = readonly number[];

function byAge(first: DailyStub, second: DailyStub): number {
  return first.createdAt - second.createdAt || (first.id < second.id ? -1 : 1);
}

/** The attempt that counts for each seed. A run marked as practice never displaces one that is not. */
export function firstAttempts({ headers, stubs }: History): Map<number, Attempt> {
  const attempts: Attempt[] = [
    ...headers.filter(({ origin }) => origin !== 'imported'),
    ...stubs.map((stub) => ({ ...stub, seed: dailySeed(stub.game, stub.day ?? '') })),
  ];
  attempts.sort((first, second) => Number(first.practice) - Number(second.practice) || byAge(first, second));
  return new Map(attempts.reverse().map((attempt) => [attempt.seed, attempt]));
}

/** Finished solo runs, oldest first. Dice played before make a run practice, marked or not. */
export function runsByStanding(history: History): Record<Standing, SaveHeader[]> {
  const first = firstAttempts(history);
  const runs: Record<Standing, SaveHeader[]> = { ranked: [], practice: [], imported: [] };
  for (const header of history.headers.toSorted(byAge)) {
    const { summary, origin, practice, seed, id } = header;
    if (!summary.solo || !summary.score) continue;
    const repeated = practice || first.get(seed)?.id !== id;
    runs[origin === 'imported' ? 'imported' : repeated ? 'practice' : 'ranked'].push(header);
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
