import type { IDBPTransaction } from 'idb';
import { isOwn } from './attempts.ts';
import { withDatabase } from './database.ts';
import { DATABASE_STEPS } from './migrations.ts';
import { nextRevision } from './revisions.ts';
import { type HeaderRow, type LogRow, readRows, type Writer } from './rows.ts';
import { PAR_PLAYER, SAVE_FORMAT, type Save, type Unreadable } from './save.ts';
import { leavesTrace, traceOf } from './traces.ts';

/** Raised when a `Write` or its answer changes its meaning. */
const PROTOCOL = 2;

/** The page and the worker may be different builds. They work together only while this is equal. */
export const SCHEMA = `${DATABASE_STEPS.length}.${SAVE_FORMAT}.${PAR_PLAYER}.${PROTOCOL}`;

/** Each is safe to repeat, since an answer can be lost after the work was done. */
export type Write =
  | {
      /** Only `restore` brings a deleted game back, so that no late write does. */
      readonly kind: 'put' | 'restore';
      readonly save: Save;
      readonly baseRevision: number;
      readonly writeId: string;
    }
  | { readonly kind: 'trace'; readonly save: Save }
  | { readonly kind: 'delete'; readonly id: string };

/** `stale` means that the stored revision is not the one the write built on. Nothing was changed. */
export type Written =
  | { readonly ok: true; readonly revision: number }
  | { readonly ok: false; readonly reason: 'stale' | 'deleted' | Unreadable };

const DONE: Written = { ok: true, revision: 0 };

const STORES = ['headers', 'logs', 'deleted'];

type Transaction = IDBPTransaction<unknown, string[], 'readwrite'>;

async function apply(transaction: Transaction, write: Write, writer: Writer): Promise<Written> {
  const headers = transaction.objectStore('headers');
  const logs = transaction.objectStore('logs');
  const deleted = transaction.objectStore('deleted');
  const id = write.kind === 'delete' ? write.id : write.save.id;
  const [headerRow, logRow] = await Promise.all([headers.get(id), logs.get(id)]);
  const stored = readRows(id, headerRow, logRow);
  if (!stored.ok && stored.reason !== 'missing') return { ok: false, reason: stored.reason };

  if (write.kind === 'delete') {
    if (!stored.ok) return DONE;
    // Even without a trace a mark stays, which tells an open tab that the game was not merely lost.
    const mark = leavesTrace(stored.save) ? traceOf(stored.save) : null;
    await Promise.all([headers.delete(id), logs.delete(id), deleted.put(mark, id)]);
    return DONE;
  }
  if (write.kind === 'trace') {
    if (stored.ok) return { ok: false, reason: 'stale' };
    await deleted.put(isOwn(write.save) ? traceOf(write.save) : null, id);
    return DONE;
  }
  const { save, baseRevision, writeId } = write;
  if (stored.ok && headerRow.writeId === writeId) return { ok: true, revision: stored.revision };
  // A missing save takes any base, so that a game outlives the clearing of storage.
  if (stored.ok && stored.revision !== baseRevision) return { ok: false, reason: 'stale' };
  const wasDeleted = !stored.ok && (await deleted.count(id)) > 0;
  if (wasDeleted && write.kind === 'put') return { ok: false, reason: 'deleted' };
  const { actions, rival, notes, ...header } = save;
  const revision = nextRevision(baseRevision, stored.ok || (baseRevision === 0 && !wasDeleted));
  const resumable = !header.summary.finished && header.origin !== 'imported';
  const row: HeaderRow = { header, revision, writeId, writer, parPlayer: PAR_PLAYER };
  await headers.put(resumable ? { ...row, unfinishedAt: header.updatedAt } : row, id);
  await logs.put({ actions, rival, notes } satisfies LogRow, id);
  if (wasDeleted) await deleted.delete(id);
  return { ok: true, revision };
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
