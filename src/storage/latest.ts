import { withDatabase } from './database.ts';
import { readRows } from './rows.ts';
import type { SaveHeader } from './save.ts';
import { isTouched } from './touched.ts';

// Apart from the other reading, because the home screen needs only this.

/** The player's own unfinished game that was played last. An untouched one is only the last resort. */
export function latestUnfinished(): Promise<SaveHeader | null> {
  return withDatabase(async (database) => {
    const transaction = database.transaction(['headers', 'logs']);
    async function find(): Promise<SaveHeader | null> {
      let cursor = await transaction.objectStore('headers').index('unfinished').openCursor(null, 'prev');
      let untouched: SaveHeader | null = null;
      for (; cursor; cursor = await cursor.continue()) {
        const id = String(cursor.primaryKey);
        const read = readRows(id, cursor.value, await transaction.objectStore('logs').get(id));
        if (read.ok && isTouched(read.save)) return read.save;
        if (read.ok) untouched ??= read.save;
      }
      return untouched;
    }
    return (await Promise.all([find(), transaction.done]))[0];
  });
}
