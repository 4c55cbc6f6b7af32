import { isRecord } from '../../engine/unchecked.ts';
import type { RawSave } from '../reading.ts';
import type { Save, Trace } from '../save.ts';
import type { Settings } from '../settings.ts';
import { checksumOf } from './checksum.ts';
import { FILE_FORMAT } from './format.ts';
import { plainJson } from './plain-json.ts';

/** Short enough to pass through mail, quoted once or twice, without being wrapped. */
const LINE = /.{1,68}(?:,|$)|[^,]+,?/g;

/** A reader drops every line break, but breaking after commas keeps the file JSON for other tools. */
function inLines(json: string): string {
  return json.replace(LINE, (line) => (line.endsWith(',') ? `${line}\n` : line));
}

/** A reader takes it to equal the practice mark, as it mostly does. */
function repeatOf({ repeat, practice }: Save): { repeat?: boolean } {
  return repeat === practice ? {} : { repeat };
}

/** The summary and par are left out, since a reader works them out again. */
export function entryOf(save: Save): string {
  const { id, game, edition, name, origin, day, practice, createdAt, updatedAt } = save;
  const { seed, setup, notes, rival, actions } = save;
  const marks = { id, game, edition, name, origin, day, practice, ...repeatOf(save), createdAt, updatedAt };
  return inLines(plainJson({ ...marks, seed, setup, notes, rival, actions }));
}

export function stubOf(stub: Trace): string {
  const { id, game, day, createdAt, practice, summary } = stub;
  return inLines(plainJson({ id, game, day, createdAt, practice, ...repeatOf(stub), summary }));
}

/** A file's lists by their field, each entry as written. */
type Lists = Readonly<Record<string, readonly string[]>>;

function fileOf(kind: string, lists: Lists, settings: Settings | null = null): string {
  const check = checksumOf([plainJson(settings), ...Object.values(lists).flat()]);
  const fields = { app: 'seven-feet', format: FILE_FORMAT, kind, check, ...(settings && { settings }) };
  const written = Object.entries(lists).map(([field, entries]) => `"${field}":[\n${entries.join(',\n')}\n]`);
  return `${inLines(plainJson(fields).slice(0, -1))},\n${written.join(',\n')}}\n`;
}

export function writeGames(saves: readonly Save[]): string {
  return fileOf('games', { games: saves.map(entryOf) });
}

export function writeBackup(settings: Settings | null, lists: Lists): string {
  return fileOf('backup', lists, settings);
}

/** IndexedDB holds values that JSON cannot, and a damaged save may be any of them. */
function asJson(value: unknown): unknown {
  const seen = new WeakSet<object>();
  const text = JSON.stringify(value ?? null, (_, part: unknown) => {
    if (typeof part === 'bigint') return String(part);
    if (typeof part !== 'object' || part === null) return part;
    if (seen.has(part)) return null;
    seen.add(part);
    return part instanceof Map || part instanceof Set ? [...part] : part;
  });
  return JSON.parse(text);
}

/** Saves that cannot be read here: as games, for an app that can read them, and exactly as `stored`. */
export function writeUnreadable(raws: readonly RawSave[]): string {
  const entries = raws.map(({ id, ...rows }) => {
    const stored = { header: asJson(rows.header), log: asJson(rows.log) };
    const halves = [isRecord(stored.header) ? stored.header.header : null, stored.log].filter(isRecord);
    return inLines(plainJson({ ...halves[0], ...halves[1], id, stored }));
  });
  return fileOf('games', { games: entries });
}
