import 'fake-indexeddb/auto';
import { afterEach, beforeEach, vi } from 'vitest';
import { range } from '../../src/engine/lists.ts';
import { withDatabase } from '../../src/storage/database.ts';
import { planBackup } from '../../src/storage/files/backup.ts';
import { likelyOwner, readRelatives, storeImport } from '../../src/storage/files/importing.ts';
import { writeGames } from '../../src/storage/files/write.ts';
import { listSaves, readSaves } from '../../src/storage/reading.ts';
import { DEFAULT_SETTINGS } from '../../src/storage/settings.ts';
import { read } from './games.ts';

export const NOW = Date.parse('2026-12-23T20:00Z');

export const clear = () =>
  withDatabase((database) =>
    Promise.all([...database.objectStoreNames].map((store) => database.clear(store))),
  );

/** An empty database and a fixed clock for each test. */
export function useDevice() {
  beforeEach(() => {
    vi.stubGlobal('navigator', {});
    vi.spyOn(Date, 'now').mockReturnValue(NOW);
    return clear();
  });
  afterEach(() => void vi.restoreAllMocks().unstubAllGlobals());
}

export const fileOf = async (...saves) => (await read(writeGames(saves))).value;

export const importing = async (owner, ...saves) =>
  (await storeImport(await fileOf(...saves), owner)).stored.length;

export async function stored() {
  const ids = (await listSaves()).headers.map(({ id }) => id).sort();
  return (await readSaves(ids)).map(({ save }) => save);
}

/** The text of each part. */
export async function backUp(largestPart = undefined) {
  const backup = await planBackup(DEFAULT_SETTINGS, [], undefined, largestPart);
  const parts = [];
  for (const part of range(backup.parts)) parts.push(await backup.write(part));
  return parts;
}

/** Imports each text with the answer that the preview starts with. */
export async function importAll(texts) {
  for (const text of texts) {
    const { value: file } = await read(text);
    if (file.refused.length > 0) throw new Error(file.refused[0].problem.cause.en);
    await storeImport(file, likelyOwner(file, await readRelatives(file)));
  }
}
