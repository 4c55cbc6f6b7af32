import 'fake-indexeddb/auto';
import fc from 'fast-check';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { range } from '../../src/engine/lists.ts';
import { mercury } from '../../src/games/mercury/rules/mercury.ts';
import { DEFAULT_SETUP } from '../../src/games/mercury/rules/setup.ts';
import { withDatabase } from '../../src/storage/database.ts';
import { gatherBackup } from '../../src/storage/files/backup.ts';
import { likelyOwner, readRelatives, storeImport } from '../../src/storage/files/importing.ts';
import { planMerge } from '../../src/storage/files/merge.ts';
import { writeGames } from '../../src/storage/files/write.ts';
import { listDailyStubs, listSaves, readRaw, readSaves } from '../../src/storage/reading.ts';
import { DEFAULT_SETTINGS } from '../../src/storage/settings.ts';
import { amendSave, deleteSave, putSave } from '../../src/storage/writing.ts';
import { randomMatch, read, saveOf, shortened } from './games.ts';

const [long, other, third] = range(3).map((taste) =>
  saveOf(randomMatch(mercury, DEFAULT_SETUP, 1, 40, taste)),
);
const short = shortened(long, 10);

const clear = () =>
  withDatabase((database) =>
    Promise.all([...database.objectStoreNames].map((store) => database.clear(store))),
  );
const fileOf = async (...saves) => (await read(writeGames(saves))).value;
const importing = async (owner, ...saves) => (await storeImport(await fileOf(...saves), owner)).stored;

async function stored() {
  const ids = (await listSaves()).headers.map(({ id }) => id).sort();
  return (await readSaves(ids)).map(({ save }) => save);
}

beforeEach(() => {
  vi.stubGlobal('navigator', {});
  vi.spyOn(Date, 'now').mockReturnValue(long.updatedAt + 1);
  return clear();
});
afterEach(() => vi.restoreAllMocks());

test('importing twice adds nothing', async () => {
  expect([await importing('mine', long), await importing('mine', long)]).toEqual([1, 0]);
  expect(await stored()).toEqual([long]);
});

test('a longer log extends the game, keeping its name and par, and a shorter one changes nothing', async () => {
  await putSave({ ...short, name: 'Mine', par: short.summary }, 0);
  expect([await importing('mine', { ...long, name: 'Theirs' }), await importing('mine', short)]).toEqual([
    1, 0,
  ]);
  expect(await stored()).toEqual([{ ...long, name: 'Mine', par: short.summary }]);
});

test('a game that became a race elsewhere brings its rival home', async () => {
  const race = { ...long, rival: { actions: other.actions } };
  await putSave(short, 0);
  await importing('mine', race);
  expect(await stored()).toEqual([race]);
});

test('diverged copies are all kept, once each, and each can be extended', async () => {
  await putSave(long, 0);
  for (const copy of [shortened(other, 30), third, other, third, long]) await importing('mine', copy);
  expect(await stored()).toEqual([long, { ...other, id: 'game1.2' }, { ...third, id: 'game1.3' }]);
});

test('a copy that comes home under its new id is recognised', async () => {
  await putSave(long, 0);
  expect(await importing('mine', { ...long, id: 'game1.2' })).toBe(0);
});

test('another deal under the same id is another game', async () => {
  await putSave(shortened(long, 0), 0);
  await importing('mine', { ...shortened(long, 1), seed: 2 });
  expect((await stored()).map(({ seed }) => seed)).toEqual([1, 2]);
});

test.each([
  ['the stored copy', { ...short, practice: true }, long],
  ['a shorter incoming copy', long, { ...short, practice: true }],
])('the practice mark of %s survives', async (_, here, incoming) => {
  await putSave(here, 0);
  await importing('mine', incoming);
  expect(await stored()).toEqual([{ ...long, practice: true }]);
});

test.each([
  ['damaged', 'junk'],
  ['too new', { header: { format: 99 } }],
])('a stored save that is %s is never overwritten', async (_, row) => {
  await withDatabase((database) => database.put('headers', row, long.id));
  expect([await importing('mine', long), await importing('mine', long)]).toEqual([1, 0]);
  expect((await readRaw(long.id)).header).toEqual(row);
  expect(await stored()).toEqual([{ ...long, id: 'game1.2' }]);
});

test('other people’s games are kept apart, and a wrong answer can be put right', async () => {
  const daily = { ...long, origin: 'daily', day: '2026-12-01' };
  const file = await fileOf(daily);
  expect(likelyOwner(file, await readRelatives(file.saves))).toBe('theirs');
  await importing('theirs', daily);
  expect(await stored()).toEqual([{ ...daily, origin: 'imported' }]);
  await importing('mine', daily);
  await importing('theirs', daily);
  expect(await stored()).toEqual([daily]);
  expect(likelyOwner(file, await readRelatives(file.saves))).toBe('mine');
});

test('a date in the future is brought back to now', async () => {
  await importing('mine', { ...long, updatedAt: 2e14 });
  expect((await stored())[0].updatedAt).toBe(Date.now());
});

test('a game that another tab writes during the import is merged again, not overwritten', async () => {
  const many = range(100).map((index) => ({ ...shortened(long, 1), id: `newer${index}` }));
  const older = { updatedAt: 5 };
  await putSave({ ...short, ...older }, 0);
  const rename = vi.fn().mockImplementationOnce(() => amendSave(long.id, { name: 'Renamed' }));
  expect(await storeImport(await fileOf(...many, { ...long, ...older }), 'mine', rename)).toEqual({
    stored: 101,
    failure: null,
  });
  expect((await stored())[0]).toEqual({ ...long, ...older, name: 'Renamed' });
});

test('a full disk is reported, and leaves no half of a game', async () => {
  vi.spyOn(IDBObjectStore.prototype, 'put').mockImplementation(() => {
    throw new DOMException('Full', 'QuotaExceededError');
  });
  expect(await storeImport(await fileOf(long), 'mine')).toEqual({ stored: 0, failure: 'full' });
  expect(await listSaves()).toEqual({ headers: [], unreadable: [] });
});

test('a backup restores origins, daily attempts and unsaved games, with unreadable saves apart', async () => {
  const daily = { ...long, id: 'a', origin: 'daily', day: '2026-12-01' };
  const friends = { ...other, id: 'b', origin: 'imported', rival: { actions: short.actions } };
  for (const save of [daily, friends, short, { ...daily, id: 'gone' }]) await putSave(save, 0);
  await deleteSave('gone');
  await withDatabase((database) => database.put('logs', { actions: 'junk' }, 'broken'));
  const backup = await gatherBackup(DEFAULT_SETTINGS, [long]);
  expect(JSON.parse(backup.unreadable).games).toMatchObject([{ id: 'broken', actions: 'junk' }]);

  await clear();
  const file = (await read(backup.parts[0])).value;
  await storeImport(file, likelyOwner(file, new Map()));
  expect(await stored()).toEqual([daily, friends, long]);
  expect(await listDailyStubs()).toMatchObject([{ id: 'gone', day: '2026-12-01' }]);
});

test('any merge keeps every log, and repeating it changes nothing', () => {
  const copy = fc
    .record({
      actions: fc.array(fc.constantFrom('a', 'a.1'), { maxLength: 4 }),
      id: fc.constantFrom('g', 'g.2', 'h'),
      practice: fc.boolean(),
    })
    .map((changes) => ({ ...long, ...changes }));
  const asStored = (saves) => new Map(saves.map((save) => [save.id, { ok: true, save, revision: 1 }]));
  fc.assert(
    fc.property(fc.uniqueArray(copy, { selector: ({ id }) => id }), fc.array(copy), (here, incoming) => {
      const after = asStored([...here, ...planMerge(incoming, asStored(here)).map(({ save }) => save)]);
      for (const { actions, practice, id } of [...here, ...incoming]) {
        const keeps = ({ save }) =>
          save.id[0] === id[0] &&
          actions.every((token, index) => save.actions[index] === token) &&
          (save.practice || !practice);
        expect([...after.values()].some(keeps)).toBe(true);
      }
      expect(planMerge(incoming, after).filter(({ effect }) => effect !== 'unchanged')).toEqual([]);
    }),
    { numRuns: 2_000 },
  );
});
