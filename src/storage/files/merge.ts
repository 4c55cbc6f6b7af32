import type { Save, SaveRead } from '../save.ts';

/** `marked` changes no action: the stored game gains the practice mark, or becomes the player's own. */
export type Effect = 'added' | 'extended' | 'copied' | 'marked' | 'unchanged';

export interface Change {
  readonly effect: Effect;
  /** The save as it will be stored. */
  readonly save: Save;
  /** The stored revision that this replaces, or 0. */
  readonly baseRevision: number;
}

/** One copy of a game, stored or planned. */
interface Copy extends Change {
  /** The deal and the log as one text, so that "continues" is "starts with". */
  readonly line: string;
}

/** All copies of one game, ordered by line: a line's continuations then follow it directly. */
interface Family {
  readonly copies: Copy[];
  lastNumber: number;
}

/** Diverged copies of the game `4f2a` are `4f2a.2`, `4f2a.3` and so on. */
export function familyOf(id: string): string {
  return id.replace(/\.\d+$/, '');
}

function lineOf({ game, edition, seed, setup, actions }: Save): string {
  return `${JSON.stringify([game, edition, seed, setup])}${['', ...actions, ''].join(' ')}`;
}

/** The index of the first copy whose line is not before this one. */
function placeOf(copies: readonly Copy[], line: string): number {
  let low = 0;
  for (let high = copies.length; low < high; ) {
    const middle = (low + high) >> 1;
    if ((copies[middle]?.line ?? '') < line) low = middle + 1;
    else high = middle;
  }
  return low;
}

function merged(copy: Copy, incoming: Save, line: string): Copy {
  const longer = line.length > copy.line.length;
  const { save } = copy;
  const practice = save.practice || incoming.practice;
  const origin = save.origin === 'imported' ? incoming.origin : save.origin;
  if (!longer && practice === save.practice && origin === save.origin) return copy;
  const { actions, summary, notes } = longer ? incoming : save;
  const updatedAt = longer ? Math.max(save.updatedAt, incoming.updatedAt) : save.updatedAt;
  const name = save.name || incoming.name;
  const rival = save.rival ?? incoming.rival;
  return {
    effect: longer ? 'extended' : copy.effect === 'unchanged' ? 'marked' : copy.effect,
    save: { ...save, practice, origin, actions, summary, notes, updatedAt, name, rival },
    baseRevision: copy.baseRevision,
    line: longer ? line : copy.line,
  };
}

/**
 * What importing would do, one change for each game it touches. `stored` holds every stored save in the
 * incoming games' families, readable or not. Nothing stored is ever shortened or replaced by another game.
 */
export function planMerge(incoming: readonly Save[], stored: ReadonlyMap<string, SaveRead>): Change[] {
  const families = new Map<string, Family>();
  const taken = new Set<string>();
  const touched = new Map<string, Change>();
  function family(id: string): Family {
    const found = families.get(familyOf(id)) ?? { copies: [], lastNumber: 1 };
    families.set(familyOf(id), found);
    return found;
  }
  function insert(copy: Copy): void {
    const { copies } = family(copy.save.id);
    copies.splice(placeOf(copies, copy.line), 0, copy);
    taken.add(copy.save.id);
  }
  function freeId(id: string): string {
    let free = id;
    while (taken.has(free)) free = `${familyOf(id)}.${++family(id).lastNumber}`;
    return free;
  }
  for (const [id, read] of stored) {
    if (read.ok)
      insert({ effect: 'unchanged', save: read.save, baseRevision: read.revision, line: lineOf(read.save) });
    else if (read.reason !== 'missing') taken.add(id);
  }

  // Longest first, so that a short log finds the same continuation on every import.
  for (const save of incoming.toSorted((first, second) => second.actions.length - first.actions.length)) {
    const { copies } = family(save.id);
    const line = lineOf(save);
    const place = placeOf(copies, line);
    const [before, after] = [copies[place - 1], copies[place]];
    const kin = after?.line.startsWith(line) ? after : before && line.startsWith(before.line) ? before : null;
    if (kin) copies.splice(kin === after ? place : place - 1, 1);
    const id = kin?.save.id ?? freeId(save.id);
    const copy: Copy = kin
      ? merged(kin, save, line)
      : { effect: id === save.id ? 'added' : 'copied', save: { ...save, id }, baseRevision: 0, line };
    insert(copy);
    touched.set(id, { effect: copy.effect, save: copy.save, baseRevision: copy.baseRevision });
  }
  return [...touched.values()].sort((first, second) => second.save.updatedAt - first.save.updatedAt);
}
