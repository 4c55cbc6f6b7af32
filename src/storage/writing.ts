import { at } from '../engine/lists.ts';
import type { Write, Written } from './commit.ts';
import { StorageFailure } from './failure.ts';
import { randomId } from './random.ts';
import { inBatches, readSave } from './reading.ts';
import type { DailyStub, Save, Stored } from './save.ts';
import { send } from './send.ts';

export interface Put {
  readonly save: Save;
  /** The revision that was read, or 0 for a new save. */
  readonly baseRevision: number;
}

/** One answer for each save, in the same order. Each is stored whole or not at all. */
export function putSaves(puts: readonly Put[]): Promise<Written[]> {
  const writes = puts.map(({ save, baseRevision }): Write => {
    return { kind: 'put', save, baseRevision, writeId: randomId() };
  });
  return inBatches(writes, send);
}

export async function putSave(save: Save, baseRevision: number): Promise<Written> {
  return at(await putSaves([{ save, baseRevision }]), 0);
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
  changes: Partial<Pick<Save, 'name' | 'par'>> & { readonly practice?: true },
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
    if (stored) await putSave(stored.save, stored.revision);
  };
}

/** For restoring a backup. A stub never replaces a game or another stub. */
export async function putDailyStubs(stubs: readonly DailyStub[]): Promise<void> {
  await inBatches(
    stubs.map((stub): Write => ({ kind: 'stub', stub })),
    send,
  );
}
