import type { Save, SaveHeader } from './save.ts';

// Records, streaks and seen dice all come from attempts: the player's own runs, kept or deleted.

export function isOwn({ origin }: SaveHeader): boolean {
  return origin !== 'imported';
}

/** Equal for the runs that have the same throws. */
export function diceOf({ game, seed }: SaveHeader): string {
  return `${game} ${seed}`;
}

/** False while nothing is known that a fresh start would not show. A hint is such knowledge. */
export function isPlayed({ actions, summary, practice, repeat }: Save): boolean {
  return summary.finished || (actions.length > 0 && summary.turn > 0) || (practice && !repeat);
}

export function byAge(first: SaveHeader, second: SaveHeader): number {
  return first.createdAt - second.createdAt || (first.id < second.id ? -1 : 1);
}

/** Clocks differ between devices, so a run's age only orders those of one rank. */
function rankOf({ repeat, practice }: SaveHeader): number {
  return repeat ? 1 + Number(practice) : 0;
}

/** The attempt that counts for each deal's dice, by `diceOf`. Every other run on them is practice. */
export function firstOnDice<Run extends SaveHeader>(runs: readonly Run[]): Map<string, Run> {
  const attempts = runs.filter(isOwn);
  attempts.sort((first, second) => rankOf(second) - rankOf(first) || byAge(second, first));
  return new Map(attempts.map((attempt) => [diceOf(attempt), attempt]));
}
