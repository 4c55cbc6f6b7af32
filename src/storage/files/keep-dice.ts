import { diceOf, firstOnDice, isOwn, isPlayed } from '../attempts.ts';
import { grouped } from '../grouped.ts';
import type { Save } from '../save.ts';
import { isStub } from '../traces.ts';
import { familyOf, type MergedGame, type Relatives } from './merge.ts';

/** Whether a run here has a better claim to its dice than one that is arriving. */
function holdsAgainst(here: MergedGame, { save, deleted, baseRevision }: MergedGame): boolean {
  // Taking back a game that was given away puts things as they were.
  if (here.save.repeat && (here.save.practice || baseRevision > 0)) return false;
  // A stub cannot extend the unfinished game that it came from, so it takes that game's place.
  if (isStub(save) && !here.save.summary.finished && familyOf(here.save.id) === familyOf(save.id))
    return false;
  return here.deleted || isPlayed(here.save) || !(deleted || isPlayed(save));
}

/**
 * An attempt already here keeps its dice, whatever the dates say, and the newcomer is marked as a repeat.
 * The mark never passes to a stored game, so two devices that swap backups each keep their own attempt.
 */
export function keepDice(changes: readonly MergedGame[], { entries }: Relatives): MergedGame[] {
  const settled = new Map(changes.map((change) => [change.save.id, change]));
  const own = entries.filter(({ save }) => isOwn(save));
  const ownIds = new Set(own.map(({ save }) => save.id));
  const first = firstOnDice(own.map(({ save }) => save));
  const claims = grouped(
    own.filter(({ save }) => !save.repeat || first.get(diceOf(save)) === save),
    ({ save }) => diceOf(save),
  );
  function mark(change: MergedGame, repeat: boolean): void {
    if (change.save.repeat === repeat) return;
    const save: Save = { ...change.save, repeat };
    settled.set(save.id, {
      ...change,
      save,
      effect: change.effect === 'unchanged' ? 'reordered' : change.effect,
    });
  }
  for (const change of changes) {
    const { save } = change;
    if (!isOwn(save) || ownIds.has(save.id) || !save.summary.solo) continue;
    const rivals = (claims.get(diceOf(save)) ?? []).map(
      (here): MergedGame => settled.get(here.save.id) ?? { ...here, effect: 'unchanged' },
    );
    const holder = rivals.find((here) => holdsAgainst(here, change));
    if (holder) {
      mark(holder, false);
      mark(save.practice ? change : { ...change, warning: 'repeat' }, true);
    } else if (!save.repeat) {
      for (const here of rivals) mark(here, true);
    }
  }
  return [...settled.values()];
}
