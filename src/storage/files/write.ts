import { isRecord } from '../../engine/unchecked.ts';
import type { RawSave } from '../reading.ts';
import type { DailyStub, Save } from '../save.ts';
import type { Settings } from '../settings.ts';
import { FILE_FORMAT } from './format.ts';
import { LARGEST_PART } from './limits.ts';
import { plainJson } from './plain-json.ts';

/** What a backup holds besides games. */
export interface Belongings {
  readonly settings: Settings;
  readonly dailyStubs: readonly DailyStub[];
}

/** Short enough to pass through mail, quoted once or twice, without being wrapped. */
const LINE = /.{1,68}(?:,|$)|[^,]+,?/g;

/** A reader drops every line break, but breaking after commas keeps the file JSON for other tools. */
function inLines(json: string): string {
  return json.replace(LINE, (line) => (line.endsWith(',') ? `${line}\n` : line));
}

/** The summary and par are left out, since a reader works them out again. */
function entryOf(save: Save): string {
  const { id, game, edition, name, origin, day, practice, createdAt, updatedAt } = save;
  const { seed, setup, notes, rival, actions } = save;
  const marks = { id, game, edition, name, origin, day, practice, createdAt, updatedAt };
  return inLines(plainJson({ ...marks, seed, setup, notes, rival, actions }));
}

function fileOf(fields: object, entries: readonly string[]): string {
  const opening = inLines(plainJson({ app: 'seven-feet', format: FILE_FORMAT, ...fields }).slice(0, -1));
  return `${opening},\n"games":[\n${entries.join(',\n')}\n]}\n`;
}

export function writeGames(saves: readonly Save[]): string {
  return fileOf({ kind: 'games' }, saves.map(entryOf));
}

/** One file, or several that each import alone. `pause` is awaited after each game. */
export async function writeBackup(
  saves: readonly Save[],
  belongings: Belongings,
  { largestPart = LARGEST_PART, pause }: { largestPart?: number; pause?: () => Promise<void> | void } = {},
): Promise<string[]> {
  const files: string[] = [];
  let fields: object = { kind: 'backup', ...belongings };
  let entries: string[] = [];
  let size = fileOf(fields, []).length;
  for (const save of saves) {
    const entry = entryOf(save);
    if (entries.length > 0 && size + entry.length > largestPart) {
      files.push(fileOf(fields, entries));
      fields = { kind: 'backup' };
      entries = [];
      size = fileOf(fields, []).length;
    }
    entries.push(entry);
    size += entry.length + ',\n'.length;
    await pause?.();
  }
  return [...files, fileOf(fields, entries)];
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
  return fileOf({ kind: 'games' }, entries);
}
