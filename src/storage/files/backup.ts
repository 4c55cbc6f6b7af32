import { at } from '../../engine/lists.ts';
import { diceOf } from '../attempts.ts';
import { grouped } from '../grouped.ts';
import { inBatches, listSaves, readRaw, readSaves } from '../reading.ts';
import type { Save } from '../save.ts';
import type { Settings } from '../settings.ts';
import { isStub, listTraces } from '../traces.ts';
import type { OnProgress } from './check-run.ts';
import { LARGEST_PART, MOST_PART_CONTAINERS } from './limits.ts';
import { entryOf, stubOf, writeBackup, writeUnreadable } from './write.ts';

export interface Backup {
  readonly games: number;
  /** How many files it takes. Each imports alone, in any order. */
  readonly parts: number;
  /** Reads one part from storage, so that only one need be in memory. */
  write(part: number, onProgress?: OnProgress): Promise<string>;
  /** Saves that cannot be read here go in a file apart, so that the backup itself always imports. */
  readonly unreadable: string | null;
}

/** How far a part may run over to finish the runs on one deal's dice. A reader still takes it. */
const GROUP_ROOM = 1.05;

/** Inside strings the writer escapes every bracket. */
function containersIn(entry: string): number {
  return entry.match(/[[{]/g)?.length ?? 0;
}

/** Measures everything stored and divides it into parts. Games held only in memory replace their stored copies. */
export async function planBackup(
  settings: Settings,
  unsaved: readonly Save[],
  onProgress?: OnProgress,
  largestPart = LARGEST_PART,
): Promise<Backup> {
  const [{ headers, unreadable }, traces] = await Promise.all([listSaves(), listTraces()]);
  const unreadableIds = unreadable.map(({ id }) => id);
  const inMemory = new Map([...traces, ...unsaved].map((save) => [save.id, save]));
  const deleted = new Set(traces.filter((trace) => inMemory.get(trace.id) === trace).map(({ id }) => id));
  // Runs on the same dice share a part, or the order of importing would decide which of them counts.
  const runs = [...headers.filter(({ id }) => !inMemory.has(id)), ...inMemory.values()];
  const dice = [...grouped(runs, diceOf).values()];
  const ids = dice.flatMap((group) => group.map(({ id }) => id));
  const openers = new Set(dice.map((group) => at(group, 0).id));

  async function eachEntry(
    wanted: readonly string[],
    take: (id: string, entry: string | null) => void,
    report?: OnProgress,
  ): Promise<void> {
    let done = 0;
    await inBatches(wanted, async (batch) => {
      for (const [index, read] of (await readSaves(batch)).entries()) {
        const id = at(batch, index);
        const save = inMemory.get(id) ?? (read.ok ? read.save : null);
        take(id, save && (isStub(save) ? stubOf(save) : entryOf(save)));
        await report?.(++done, wanted.length);
      }
      return [];
    });
  }

  const parts: string[][] = [[]];
  /** Most backups have one part, which then need not be read twice. */
  let first: Map<string, string> | null = new Map();
  let [size, containers] = [0, 0];
  function measure(id: string, entry: string | null): void {
    if (entry === null) return void unreadableIds.push(id);
    const inside = containersIn(entry);
    const [bytes, lists] = [size + entry.length, containers + inside];
    const isFull = bytes > largestPart || lists > MOST_PART_CONTAINERS;
    const isOverfull = bytes > GROUP_ROOM * LARGEST_PART || lists > GROUP_ROOM * MOST_PART_CONTAINERS;
    if (size > 0 && (openers.has(id) ? isFull : isOverfull)) {
      parts.push([]);
      [size, containers, first] = [0, 0, null];
    }
    at(parts, parts.length - 1).push(id);
    first?.set(id, entry);
    size += entry.length + ',\n'.length;
    containers += inside;
  }
  await eachEntry(ids, measure, onProgress);

  async function write(part: number, report?: OnProgress): Promise<string> {
    const entries = first ?? new Map<string, string>();
    if (!first) await eachEntry(at(parts, part), (id, entry) => entry && entries.set(id, entry), report);
    first = null;
    const lists = { dailyStubs: [] as string[], deleted: [] as string[], games: [] as string[] };
    for (const [id, entry] of entries) {
      const trace = deleted.has(id) && inMemory.get(id);
      lists[trace ? (isStub(trace) ? 'dailyStubs' : 'deleted') : 'games'].push(entry);
    }
    return writeBackup(part === 0 ? settings : null, lists);
  }

  const raws = (await Promise.all(unreadableIds.map(readRaw))).filter((raw) => raw !== null);
  return {
    games: parts.flat().length - deleted.size,
    parts: parts.length,
    write,
    unreadable: raws.length > 0 ? writeUnreadable(raws) : null,
  };
}
