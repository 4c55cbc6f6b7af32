import { diceOf, isOwn } from '../attempts.ts';
import { grouped } from '../grouped.ts';
import type { Save } from '../save.ts';
import { hasDecisions } from '../touched.ts';
import { isStub } from '../traces.ts';

/** A file cannot prove who played it, so the player says. Only their own games count in records. */
export type Owner = 'mine' | 'theirs';

/** A game, or the trace of a deleted one. */
export interface MergeEntry {
  readonly save: Save;
  readonly deleted: boolean;
}

export interface StoredEntry extends MergeEntry {
  /** The revision that a write must build on, or 0 where no game is stored. */
  readonly baseRevision: number;
}

/** All that is stored and that an import could touch. */
export interface Relatives {
  readonly entries: readonly StoredEntry[];
  /** The ids of saves that cannot be read, and so are never written over. */
  readonly unreadable: readonly string[];
}

/**
 * `marked` changes no action: the stored game gains a name, a rival or a mark. `reordered` is a stored
 * game that is not in the file, whose `repeat` mark changes because of one that is. `disowned` was the
 * player's own, and becomes someone else's.
 */
export type MergeEffect = 'added' | 'extended' | 'copied' | 'marked' | 'unchanged' | 'reordered' | 'disowned';

/** A game as it will be stored. */
export interface MergedGame extends StoredEntry {
  readonly effect: MergeEffect;
  /** Why it will not count: an attempt here has its dice, or it turns a run here into practice. */
  readonly warning?: 'repeat' | 'practice';
}

/** Diverged copies of the game `4f2a` are `4f2a.2`, `4f2a.3` and so on. */
export function familyOf(id: string): string {
  return id.replace(/\.\d+$/, '');
}

/** Whether `whole` is the same play as `part`, or goes on from it. */
export function contains(whole: Save, part: Save): boolean {
  if (diceOf(whole) !== diceOf(part) || whole.edition !== part.edition) return false;
  if (isStub(part)) {
    const [far, near] = [whole.summary, part.summary];
    if (!near.finished) return far.turn >= near.turn;
    // The first release dropped a stub's score on import, so the stub with a score is the fuller one.
    return (
      far.finished && far.turn === near.turn && far.achieved === near.achieved && (!!far.score || !near.score)
    );
  }
  const sameSetup = JSON.stringify(whole.setup) === JSON.stringify(part.setup);
  return sameSetup && part.actions.every((token, index) => token === whole.actions[index]);
}

/** A plan outranks the notes that merely opening a game leaves. */
const notesRank = (save: Save): number =>
  hasDecisions(save) ? 2 : Math.min(1, Object.keys(save.notes).length);

/** Nothing stored is shortened, renamed or deleted, and notes stay with the log that they were made for. */
function merged(here: MergedGame, { save: incoming, deleted: incomingDeleted }: MergeEntry): MergedGame {
  const { save } = here;
  const longer = !contains(save, incoming);
  const sameLog = !longer && contains(incoming, save);
  const gained = {
    name: save.name || incoming.name,
    rival: save.rival ?? incoming.rival,
    practice: save.practice || incoming.practice,
    origin: isOwn(save) ? save.origin : incoming.origin,
    notes: longer || (sameLog && notesRank(incoming) > notesRank(save)) ? incoming.notes : save.notes,
  };
  const revived = here.deleted && !incomingDeleted;
  const marked = Object.entries(gained).some(([field, value]) => value !== save[field as keyof Save]);
  if (!longer && !revived && !marked) return here;
  const { setup, actions, summary } = incoming;
  const log = longer && { setup, actions, summary, updatedAt: Math.max(save.updatedAt, incoming.updatedAt) };
  const costsRecord = isOwn(save) && !save.practice && incoming.practice && !!save.summary.score;
  const isNew = revived || here.effect === 'added' || here.effect === 'copied';
  return {
    ...here,
    effect: isNew ? 'added' : longer || here.effect === 'extended' ? 'extended' : 'marked',
    save: { ...save, ...gained, ...log },
    deleted: here.deleted && incomingDeleted,
    ...(costsRecord && { warning: 'practice' }),
  };
}

/** Finds each incoming game its place. Two games of one file stay two, however alike they are. */
export function planMerge(
  incoming: readonly MergeEntry[],
  { entries, unreadable }: Relatives,
  owner: Owner,
): MergedGame[] {
  const known = new Map<string, MergedGame>(
    entries.map((here) => [here.save.id, { ...here, effect: 'unchanged' }]),
  );
  const families = grouped([...known.keys()], familyOf);
  const taken = new Set([...unreadable, ...known.keys(), ...incoming.map(({ save }) => save.id)]);
  const lastNumbers = new Map<string, number>();
  const touched = new Map<string, MergedGame>();

  function settle(change: MergedGame): void {
    known.set(change.save.id, change);
    touched.set(change.save.id, change);
  }

  /** Null if they are different games. Someone else's play never alters a game of the player's. */
  function joined(id: string, entry: MergeEntry): MergedGame | null {
    const here = known.get(id);
    if (!here) return null;
    const holdsIt = contains(here.save, entry.save);
    if (owner === 'theirs' && isOwn(here.save)) return holdsIt && !here.deleted ? here : null;
    return holdsIt || contains(entry.save, here.save) ? merged(here, entry) : null;
  }

  function freeId(id: string): string {
    if (!known.has(id) && !unreadable.includes(id)) return id;
    const family = familyOf(id);
    let number = lastNumbers.get(family) ?? 1;
    while (taken.has(`${family}.${++number}`));
    lastNumbers.set(family, number);
    return `${family}.${number}`;
  }

  /** Gives back those that are no part of the game under their own id. */
  function settleById(some: readonly MergeEntry[]): MergeEntry[] {
    return some.filter((entry) => {
      const change = joined(entry.save.id, entry);
      if (change) settle(change);
      return !change;
    });
  }

  // Longest first, so that a game which came twice is added whole and then recognised.
  const strays = settleById(incoming.toSorted((a, b) => b.save.actions.length - a.save.actions.length));
  for (const entry of strays) {
    const { save } = entry;
    const kin = [save.id, ...(families.get(familyOf(save.id)) ?? [])].flatMap(
      (id) => joined(id, entry) ?? [],
    );
    const change =
      kin.find((each) => each === known.get(each.save.id)) ??
      kin.find((each) => each.save.id === save.id || !touched.has(each.save.id));
    const effect = known.get(save.id)?.deleted === false ? 'copied' : 'added';
    settle(change ?? { ...entry, effect, save: { ...save, id: freeId(save.id) }, baseRevision: 0 });
  }
  // Of two games under one id, the later may have been added where the earlier would now be looked for.
  settleById(strays);
  return [...touched.values()];
}
