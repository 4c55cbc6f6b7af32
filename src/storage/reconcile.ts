import { descendsFrom } from './revisions.ts';
import type { Save, Stored } from './save.ts';

function beginsWith(log: readonly string[], start: readonly string[]): boolean {
  return start.length <= log.length && start.every((token, index) => token === log[index]);
}

function sameLog(first: Save, second: Save): boolean {
  return first.actions.length === second.actions.length && beginsWith(first.actions, second.actions);
}

export interface Reconciled {
  /** What the open game becomes. Its log is wholly ours or wholly theirs, never a mixture. */
  readonly save: Save;
  readonly tookTheirLog: boolean;
  /** Our log has actions that the result lacks. */
  readonly diverged: boolean;
}

/** Settles an open game with a stored copy that someone else has written since `base`. */
export function reconcile(base: Stored, ours: Save, theirs: Stored): Reconciled {
  const stored = theirs.save;
  const setBack = !descendsFrom(theirs.revision, base.revision) && beginsWith(ours.actions, stored.actions);
  const tookTheirLog = !(setBack || sameLog(stored, base.save) || sameLog(stored, ours));
  const keepOurs = !tookTheirLog && (setBack || ours !== base.save);
  const winner = keepOurs ? ours : stored;
  const name = ours.name === base.save.name ? stored.name : ours.name;
  const practice = ours.practice || stored.practice;
  const par = ours.par ?? stored.par;
  const rival = stored.rival ?? ours.rival;
  // Whose the game is, and whether its dice were new, are never changed from the play screen.
  const { origin, repeat } = stored;
  const marks = { name, practice, rival, origin, repeat };
  const unchanged =
    !par === !winner.par &&
    Object.entries(marks).every(([field, value]) => value === winner[field as keyof Save]);
  return {
    save: unchanged ? winner : { ...winner, ...marks, par },
    tookTheirLog,
    diverged: tookTheirLog && !beginsWith(stored.actions, ours.actions),
  };
}
