import { StorageFailure } from './failure.ts';
import { storeImport } from './files/importing.ts';
import type { Owner } from './files/merge.ts';
import { readSave } from './reading.ts';
import { amendSave } from './writing.ts';

/** Claiming a game is importing it as Mine, so an attempt already here keeps its dice in the same way. */
export async function changeOwner(id: string, owner: Owner): Promise<void> {
  if (owner === 'theirs') return void (await amendSave(id, { origin: 'imported' }));
  const read = await readSave(id);
  if (!read.ok) return;
  const { failure } = await storeImport({ kind: 'games', saves: [read.save], traces: [] }, owner);
  if (failure) throw new StorageFailure(failure);
}
