import { at } from '../engine/lists.ts';
import type { Write, Written } from './commit.ts';
import { StorageFailure } from './failure.ts';
import { randomId } from './random.ts';
import { readSave } from './reading.ts';
import type { Save, Stored } from './save.ts';
import { send } from './send.ts';

/** `baseRevision` is the revision that was read, or 0 for a new save. A deleted game is refused. */
export async function putSave(save: Save, baseRevision: number): Promise<Written> {
  return at(await send([{ kind: 'put', save, baseRevision, writeId: randomId() }]), 0);
}

export interface Restored {
  readonly save: Save;
  readonly baseRevision: number;
  /** Only its trace is to be stored. */
  readonly deleted?: boolean;
}

/** Stores games, deleted before or not, each whole or not at all. One answer for each, in the same order. */
export function restore(games: readonly Restored[]): Promise<Written[]> {
  return send(
    games.map(({ save, baseRevision, deleted }): Write => {
      return deleted ? { kind: 'trace', save } : { kind: 'restore', save, baseRevision, writeId: randomId() };
    }),
  );
}

async function readToChange(id: string): Promise<Stored | null> {
  const read = await readSave(id);
  if (read.ok) return read;
  if (read.reason === 'missing') return null;
  throw new StorageFailure('protected');
}

/** Changes what is kept beside the log, even while the game is being played. False if it is gone. */
export async function amendSave(
  id: string,
  changes: Partial<Pick<Save, 'name' | 'par'>> & { readonly origin?: 'imported' },
): Promise<boolean> {
  for (let stored = await readToChange(id); stored; stored = await readToChange(id)) {
    if ((await putSave({ ...stored.save, ...changes }, stored.revision)).ok) return true;
  }
  return false;
}

/** Resolves to a function that undoes it. A damaged or too-new save is never deleted. */
export async function deleteSave(id: string): Promise<() => Promise<void>> {
  const stored = await readToChange(id);
  await send([{ kind: 'delete', id }]);
  return async () => {
    if (stored) await restore([{ save: stored.save, baseRevision: 0 }]);
  };
}
