import { at } from '../engine/lists.ts';
import { withDatabase } from './database.ts';
import { readHeaderRow, readRows } from './rows.ts';
import type { SaveHeader, SaveRead, Unreadable } from './save.ts';

export interface SaveList {
  /** The last played comes first. */
  readonly headers: SaveHeader[];
  readonly unreadable: { readonly id: string; readonly why: Unreadable }[];
}

/** A save's rows exactly as stored, whatever they hold. */
export interface RawSave {
  readonly id: string;
  readonly header: unknown;
  readonly log: unknown;
}

/** Saves in one transaction: few enough to end well within its time-out on a slow phone. */
const BATCH = 100;

export async function inBatches<Item, Result>(
  items: readonly Item[],
  work: (batch: readonly Item[]) => Promise<Result[]>,
): Promise<Result[]> {
  const results: Result[] = [];
  for (let start = 0; start < items.length; start += BATCH) {
    results.push(...(await work(items.slice(start, start + BATCH))));
  }
  return results;
}

export async function listSaves(): Promise<SaveList> {
  const [ids, rows, logIds] = await withDatabase((database) => {
    const transaction = database.transaction(['headers', 'logs']);
    const headers = transaction.objectStore('headers');
    const logs = transaction.objectStore('logs');
    return Promise.all([headers.getAllKeys(), headers.getAll(), logs.getAllKeys(), transaction.done]);
  });
  const list: SaveList = { headers: [], unreadable: [] };
  const unmatchedLogs = new Set(logIds.map(String));
  for (const [index, id] of ids.map(String).entries()) {
    const header = readHeaderRow(id, rows[index]);
    const hasLog = unmatchedLogs.delete(id);
    if (typeof header === 'string') list.unreadable.push({ id, why: header });
    else if (hasLog) list.headers.push(header);
    else list.unreadable.push({ id, why: 'damaged' });
  }
  for (const id of unmatchedLogs) list.unreadable.push({ id, why: 'damaged' });
  list.headers.sort((first, second) => second.updatedAt - first.updatedAt);
  return list;
}

function readRawBatch(ids: readonly string[]): Promise<RawSave[]> {
  return withDatabase(async (database) => {
    const transaction = database.transaction(['headers', 'logs']);
    const rowsOf = (store: string): Promise<unknown[]> =>
      Promise.all(ids.map((id) => transaction.objectStore(store).get(id)));
    const [headers, logs] = await Promise.all([rowsOf('headers'), rowsOf('logs'), transaction.done]);
    return ids.map((id, index) => ({ id, header: headers[index], log: logs[index] }));
  });
}

/** For exporting a save that cannot be read. Null if nothing is stored under the id. */
export async function readRaw(id: string): Promise<RawSave | null> {
  const raw = at(await readRawBatch([id]), 0);
  return raw.header === undefined && raw.log === undefined ? null : raw;
}

/** One answer for each id, in the same order. */
export async function readSaves(ids: readonly string[]): Promise<SaveRead[]> {
  return (await inBatches(ids, readRawBatch)).map(({ id, header, log }) => readRows(id, header, log));
}

export async function readSave(id: string): Promise<SaveRead> {
  return at(await readSaves([id]), 0);
}
