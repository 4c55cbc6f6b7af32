import { seedFromText } from '../engine/chance.ts';
import { isRecord } from '../engine/unchecked.ts';
import { isOwn, isPlayed } from './attempts.ts';
import { withDatabase } from './database.ts';
import { readRows } from './rows.ts';
import type { Save, Trace } from './save.ts';

/** Whether deleting this game leaves its attempt behind. */
export function leavesTrace(save: Save): boolean {
  return save.summary.solo && isOwn(save) && isPlayed(save);
}

export function traceOf(save: Save): Trace {
  return { ...save, name: '', notes: {}, rival: null, par: null };
}

/** The first release kept only a daily run's date and summary, so its traces have no set-up or log. */
export function isStub({ setup }: Trace): boolean {
  return setup === null;
}

/** A trace is stored as one row, with both halves of a save. */
function readTrace(row: unknown): Trace | null {
  if (!isRecord(row) || typeof row.id !== 'string') return null;
  const read = readRows(row.id, { header: row, revision: 1 }, row);
  return read.ok ? read.save : null;
}

/** Null if it is not a stub. Its seed is the one that the first release gave to its date. */
export function readStub(row: unknown): Trace | null {
  if (!isRecord(row) || typeof row.game !== 'string' || typeof row.day !== 'string') return null;
  const { id, game, day, createdAt, practice, repeat, summary } = row;
  const trace = readTrace({
    ...{ id, game, day, createdAt, practice, repeat, summary, seed: seedFromText(`${game} ${day}`) },
    ...{ format: 1, edition: 1, origin: 'daily', updatedAt: createdAt, setup: {}, actions: [] },
    ...{ name: '', notes: {}, rival: null, par: null },
  });
  return trace && { ...trace, setup: null };
}

/** The first release also left a stub where nothing was played, and a game may open on its turn 1. */
export function isAttempt(trace: Trace): boolean {
  return !isStub(trace) || trace.summary.finished || trace.summary.turn > 1;
}

export async function listTraces(): Promise<Trace[]> {
  const rows: unknown[] = await withDatabase((database) => database.getAll('deleted'));
  return rows
    .flatMap((row) => (isRecord(row) && row.setup ? readTrace(row) : readStub(row)) ?? [])
    .filter(isAttempt);
}
