import { inBatches, listDailyStubs, listSaves, readRaw, readSaves } from '../reading.ts';
import type { Save } from '../save.ts';
import type { Settings } from '../settings.ts';
import type { OnProgress } from './read.ts';
import { writeBackup, writeUnreadable } from './write.ts';

export interface Backup {
  readonly games: number;
  readonly parts: readonly string[];
  /** Saves that cannot be read here go in a file apart, so that the backup itself always imports. */
  readonly unreadable: string | null;
}

/** Everything stored. Games that exist only in memory replace their stored copies. */
export async function gatherBackup(
  settings: Settings,
  unsaved: readonly Save[],
  onProgress?: OnProgress,
): Promise<Backup> {
  const { headers, unreadable } = await listSaves();
  const unreadableIds = unreadable.map(({ id }) => id);
  const saves = new Map<string, Save>();
  const total = 2 * headers.length + unsaved.length;
  let done = 0;
  await inBatches(headers, async (batch) => {
    const reads = await readSaves(batch.map(({ id }) => id));
    for (const [index, { id }] of batch.entries()) {
      const read = reads[index];
      if (read?.ok) saves.set(id, read.save);
      else unreadableIds.push(id);
    }
    done += batch.length;
    await onProgress?.(done, total);
    return [];
  });
  for (const save of unsaved) saves.set(save.id, save);
  const belongings = { settings, dailyStubs: await listDailyStubs() };
  const parts = await writeBackup([...saves.values()], belongings, {
    pause: () => onProgress?.(++done, total),
  });
  const raws = (await Promise.all(unreadableIds.map(readRaw))).filter((raw) => raw !== null);
  return { games: saves.size, parts, unreadable: raws.length > 0 ? writeUnreadable(raws) : null };
}
