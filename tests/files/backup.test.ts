import { expect, test } from 'vitest';
import { range } from '../../src/engine/lists.ts';
import { withDatabase } from '../../src/storage/database.ts';
import { planBackup } from '../../src/storage/files/backup.ts';
import { MOST_CONTAINERS } from '../../src/storage/files/limits.ts';
import { writeGames } from '../../src/storage/files/write.ts';
import { DEFAULT_SETTINGS } from '../../src/storage/settings.ts';
import { listTraces } from '../../src/storage/traces.ts';
import { deleteSave, putSave } from '../../src/storage/writing.ts';
import { backUp, clear, importAll, stored, useDevice } from './device.ts';
import { nearestFirst, read, saveOf, shortened } from './games.ts';

const runs = range(7).map((seed) => saveOf(nearestFirst(seed, {}, 200)));
const [first, second, third, fourth] = runs;

useDevice();

test('a backup restores origins, traces and unsaved games, with unreadable saves apart', async () => {
  const daily = { ...first, origin: 'daily', day: '2026-12-01', notes: { decisions: [[0, { tour: [3] }]] } };
  const friends = { ...second, origin: 'imported', rival: { actions: second.actions.slice(0, 9) } };
  for (const save of [daily, friends, shortened(third, 10), { ...fourth, name: 'Secret' }])
    await putSave(save, 0);
  await deleteSave(fourth.id);
  await withDatabase((database) => database.put('logs', { actions: 'junk' }, 'broken'));
  const backup = await planBackup(DEFAULT_SETTINGS, [third]);
  expect([backup.games, backup.parts]).toEqual([3, 1]);
  expect(JSON.parse(backup.unreadable).games).toMatchObject([{ id: 'broken', actions: 'junk' }]);

  const text = await backup.write(0);
  expect(text).not.toContain('Secret');
  await clear();
  await importAll([text]);
  expect([await stored(), await listTraces()]).toEqual([[daily, friends, third], [fourth]]);
});

test('a large backup is split into parts that each import, and the first holds the settings', async () => {
  for (const save of runs) await putSave(save, 0);
  const largestPart = writeGames(runs.slice(0, 3)).length + 700;
  const parts = await backUp(largestPart);
  expect(parts.map((part) => part.length <= largestPart)).toEqual([true, true, true]);
  const files = await Promise.all(parts.map(async (part) => (await read(part)).value));
  expect(files.flatMap((file) => file.saves)).toEqual(runs);
  expect(files.map(({ settings }) => settings)).toEqual([DEFAULT_SETTINGS, null, null]);
});

test('a part is read from storage only when it is asked for', async () => {
  for (const save of runs) await putSave(save, 0);
  const backup = await planBackup(DEFAULT_SETTINGS, [], undefined, writeGames([first, second]).length);
  await putSave({ ...runs.at(-1), name: 'Later' }, 1);
  expect(await backup.write(backup.parts - 1)).toContain('Later');
});

test('notes full of small lists split a backup before the reader would refuse it', async () => {
  const notes = { decisions: Array(MOST_CONTAINERS / 2).fill([]) };
  const unsaved = [first, second].map((save) => ({ ...save, notes }));
  expect((await planBackup(DEFAULT_SETTINGS, unsaved)).parts).toBe(2);
});
