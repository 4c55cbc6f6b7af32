import type { IDBPDatabase, IDBPTransaction } from 'idb';

export type DatabaseStep = (
  database: IDBPDatabase,
  upgrade: IDBPTransaction<unknown, string[], 'versionchange'>,
) => void;

/**
 * Step n takes the database from version n to n + 1. A released step never changes, and a step only adds
 * stores and indexes, so that a page from before an update can go on saving.
 */
export const DATABASE_STEPS: readonly DatabaseStep[] = [
  (database) => {
    database.createObjectStore('headers').createIndex('unfinished', 'unfinishedAt');
    database.createObjectStore('logs');
    database.createObjectStore('deleted');
  },
];

type Fields = Record<string, unknown>;

/** Headers are listed without their logs, so each half is carried forward by itself. */
export type SaveStep = Readonly<Record<'header' | 'log', (older: Fields) => Fields>>;

/** The first step takes a save from format 1 to 2. They run on reading; the next write stores the result. */
export const SAVE_STEPS: readonly SaveStep[] = [];

export function migrated(half: keyof SaveStep, fields: Fields, format: number, steps = SAVE_STEPS): Fields {
  return steps.slice(format - 1).reduce((older, step) => step[half](older), fields);
}
