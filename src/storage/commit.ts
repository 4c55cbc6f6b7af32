import type { IDBPTransaction } from 'idb';
import { withDatabase } from './database.ts';
import { DATABASE_STEPS } from './migrations.ts';
import { nextRevision } from './revisions.ts';
import { type HeaderRow, type LogRow, readRows, type Writer } from './rows.ts';
import { type DailyStub, PAR_PLAYER, SAVE_FORMAT, type Save, type Unreadable } from './save.ts';

/** The page and the worker may be different builds. They work together only while this is equal. */
export const SCHEMA = `${DATABASE_STEPS.length}.${SAVE_FORMAT}.${PAR_PLAYER}`;

/** Each is safe to repeat, since an answer can be lost after the work was done. */
export type Write =
  | { readonly kind: 'put'; readonly save: Save; readonly baseRevision: number; readonly writeId: string }
  | { readonly kind: 'delete'; readonly id: string }
  | { readonly kind: 'stub'; readonly stub: DailyStub };

/** `stale` means that the stored revision is not the one the write built on. Nothing was changed. */
export type Written =
  | { readonly ok: true; readonly revision: number }
  | { readonly ok: false; readonly reason: 'stale' | Unreadable };

const STORES = ['headers', 'logs', 'deleted'];

type Transaction = IDBPTransaction<unknown, string[], 'readwrite'>;

function stubOf({ id, game, day, createdAt, practice, summary, origin }: Save): DailyStub | null {
  return origin === 'daily' ? { id, game, day, createdAt, practice, summary } : null;
}

async function apply(transaction: Transaction, write: Write, writer: Writer): Promise<Written> {
  const headers = transaction.objectStore('headers');
  const logs = transaction.objectStore('logs');
  const deleted = transaction.objectStore('deleted');
  const id = write.kind === 'put' ? write.save.id : write.kind === 'stub' ? write.stub.id : write.id;
  const [headerRow, logRow] = await Promise.all([headers.get(id), logs.get(id)]);
  const stored = readRows(id, headerRow, logRow);
  if (!stored.ok && stored.reason !== 'missing') return { ok: false, reason: stored.reason };

  if (write.kind === 'put') {
    const { save, baseRevision, writeId } = write;
    if (stored.ok && headerRow.writeId === writeId) return { ok: true, revision: stored.revision };
    // A missing save takes any base, so that a game outlives the clearing of storage.
    if (stored.ok && stored.revision !== baseRevision) return { ok: false, reason: 'stale' };
    const { actions, rival, notes, ...header } = save;
    const revision = nextRevision(baseRevision, stored.ok);
    const resumable = !header.summary.finished && header.origin !== 'imported';
    const row: HeaderRow = { header, revision, writeId, writer, parPlayer: PAR_PLAYER };
    await headers.put(resumable ? { ...row, unfinishedAt: header.updatedAt } : row, id);
    await logs.put({ actions, rival, notes } satisfies LogRow, id);
    if (!stored.ok) await deleted.delete(id);
    return { ok: true, revision };
  }
  if (write.kind === 'delete' && stored.ok) {
    // The mark tells an open tab that the game was deleted on purpose, not lost.
    await Promise.all([headers.delete(id), logs.delete(id), deleted.put(stubOf(stored.save), id)]);
  }
  if (write.kind === 'stub' && !stored.ok && !(await deleted.get(id))) await deleted.put(write.stub, id);
  return { ok: true, revision: 0 };
}

/** Makes the writes in one transaction, and answers only once it is on disk. */
export function commit(writes: readonly Write[], writer: Writer): Promise<Written[]> {
  return withDatabase(async (database) => {
    const transaction = database.transaction(STORES, 'readwrite', { durability: 'strict' });
    const results: Written[] = [];
    async function applyAll(): Promise<void> {
      try {
        for (const write of writes) results.push(await apply(transaction, write, writer));
      } catch (error) {
        // A `put` that throws leaves the transaction alive, and it would store half a save.
        if (!transaction.error) transaction.abort();
        throw transaction.error ?? error;
      }
    }
    // A full disk fails the transaction after every `put` in it has succeeded.
    await Promise.all([applyAll(), transaction.done]);
    return results;
  });
}
