import { isRecord } from '../../engine/unchecked.ts';
import type { SaveHeader } from '../../storage/save.ts';
import { firstAttempts, type History } from '../../ui/results/ranking.ts';

/** What playing a deal would mean now. */
export interface NextAttempt {
  /** An unfinished run of it to go on with. */
  readonly resume: SaveHeader | null;
  /** Its dice have been played before, so a new run is practice. */
  readonly played: boolean;
}

/** A game's own constants need not have their keys in the order that reading a set-up gives. */
export function isSameSetup(first: unknown, second: unknown): boolean {
  const ordered = (_: string, value: unknown): unknown =>
    isRecord(value)
      ? Object.fromEntries(
          Object.keys(value)
            .sort()
            .map((key) => [key, value[key]]),
        )
      : value;
  return JSON.stringify(first, ordered) === JSON.stringify(second, ordered);
}

/** The day's attempt is over: finished, or deleted before the end. */
export function isSpent(history: History, seed: number): boolean {
  const first = firstAttempts(history).get(seed);
  return first !== undefined && (first.summary.finished || history.traces.includes(first));
}

export function nextAttempt(history: History, seed: number, setup: unknown): NextAttempt {
  const first = firstAttempts(history).get(seed);
  const open = history.headers.filter(
    (header) =>
      header.seed === seed &&
      header.origin !== 'imported' &&
      !header.summary.finished &&
      isSameSetup(header.setup, setup),
  );
  return { resume: open.find(({ id }) => id === first?.id) ?? open[0] ?? null, played: first !== undefined };
}
