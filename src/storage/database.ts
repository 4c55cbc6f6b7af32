import { type IDBPDatabase, openDB } from 'idb';
import { causeOf, StorageFailure, within } from './failure.ts';
import { DATABASE_STEPS } from './migrations.ts';

export const DATABASE_NAME = 'seven-feet';

/** Milliseconds. Safari has been seen never to answer: https://github.com/jakearchibald/idb/issues/227 */
export const DATABASE_PATIENCE = 8000;

let connection: Promise<IDBPDatabase> | null = null;

/** Called when the browser takes the database away, as it does when site data is cleared. */
export const lossListeners = new Set<() => void>();

function disconnect(): void {
  connection?.then((database) => database.close()).catch(() => {});
  connection = null;
}

function lose(): void {
  disconnect();
  for (const listener of lossListeners) listener();
}

export async function openDatabase(steps = DATABASE_STEPS): Promise<IDBPDatabase> {
  if (!globalThis.indexedDB) throw new StorageFailure('refused');
  const watchers = { blocking: lose, terminated: lose };
  try {
    return await openDB(DATABASE_NAME, steps.length, {
      ...watchers,
      upgrade(database, version, _, upgrade) {
        // A failed upgrade also fails the opening, which reports it.
        upgrade.done.catch(() => {});
        for (const step of steps.slice(version)) step(database, upgrade);
      },
    });
  } catch (error) {
    if (!(error instanceof Error && error.name === 'VersionError')) throw error;
    // A newer app has been here. Its steps only added, and each save says whether it is too new.
    return openDB(DATABASE_NAME, undefined, watchers);
  }
}

type Work<Result> = (database: IDBPDatabase) => Promise<Result>;

async function attempt<Result>(work: Work<Result>): Promise<Result> {
  connection ??= openDatabase();
  const used = connection;
  try {
    return await within(DATABASE_PATIENCE, used.then(work));
  } catch (error) {
    if (connection === used) disconnect();
    throw new StorageFailure(causeOf(error));
  }
}

/** Runs work that is safe to repeat. It rejects with a `StorageFailure` only. */
export function withDatabase<Result>(work: Work<Result>): Promise<Result> {
  // iOS drops connections in the background: https://github.com/dexie/Dexie.js/issues/2008
  return attempt(work).catch((error) =>
    causeOf(error) === 'broken' ? attempt(work) : Promise.reject(error),
  );
}
