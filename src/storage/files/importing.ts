import { at } from '../../engine/lists.ts';
import { causeOf, type FailureCause } from '../failure.ts';
import { inBatches, listSaves, readSaves } from '../reading.ts';
import type { Save, SaveRead } from '../save.ts';
import { putDailyStubs, putSaves } from '../writing.ts';
import { type Change, familyOf, planMerge } from './merge.ts';
import type { Export, OnProgress } from './read.ts';

/** A file cannot prove who played it, so the player says. Only their own games count in records. */
export type Owner = 'mine' | 'theirs';

/** The stored saves that an import could touch. */
export type Relatives = ReadonlyMap<string, SaveRead>;

export interface Imported {
  /** How many games were written. */
  readonly stored: number;
  /** Set if storage gave out part of the way. The games written before that are whole. */
  readonly failure: FailureCause | null;
}

export async function readRelatives(saves: readonly Save[]): Promise<Relatives> {
  const families = new Set(saves.map(({ id }) => familyOf(id)));
  const { headers, unreadable } = await listSaves();
  const ids = [...headers, ...unreadable].map(({ id }) => id).filter((id) => families.has(familyOf(id)));
  return new Map((await readSaves(ids)).map((read, index) => [at(ids, index), read]));
}

/** A backup is taken for the player's own, and so is a game that they already have as their own. */
export function likelyOwner({ kind }: Export, relatives: Relatives): Owner {
  const known = [...relatives.values()].some((read) => read.ok && read.save.origin !== 'imported');
  return kind === 'backup' || known ? 'mine' : 'theirs';
}

export function planImport(saves: readonly Save[], owner: Owner, relatives: Relatives): Change[] {
  const now = Date.now();
  const incoming = saves.map(
    (save): Save => ({
      ...save,
      origin: owner === 'mine' ? save.origin : 'imported',
      // Another device's wrong clock must not hold the top of the list for ever.
      updatedAt: Math.min(save.updatedAt, now),
    }),
  );
  return planMerge(incoming, relatives);
}

/** Plans afresh from what is stored now, and again if another tab wrote one of the games meanwhile. */
export async function storeImport(file: Export, owner: Owner, onProgress?: OnProgress): Promise<Imported> {
  let stored = 0;
  try {
    for (let refused = true; refused; ) {
      const plan = planImport(file.saves, owner, await readRelatives(file.saves));
      const changes = plan.filter(({ effect }) => effect !== 'unchanged');
      const total = stored + changes.length;
      const answers = await inBatches(changes, async (batch) => {
        const written = await putSaves(batch);
        stored += written.filter(({ ok }) => ok).length;
        await onProgress?.(stored, total);
        return written;
      });
      refused = answers.some(({ ok }) => !ok);
    }
    if (owner === 'mine') await putDailyStubs(file.dailyStubs);
    return { stored, failure: null };
  } catch (error) {
    return { stored, failure: causeOf(error) };
  }
}
