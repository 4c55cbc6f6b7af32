import fc from 'fast-check';
import { expect, test, vi } from 'vitest';
import { range } from '../../src/engine/lists.ts';
import { mercury } from '../../src/games/mercury/rules/mercury.ts';
import { DEFAULT_SETUP } from '../../src/games/mercury/rules/setup.ts';
import { withDatabase } from '../../src/storage/database.ts';
import { likelyOwner, readRelatives, storeImport } from '../../src/storage/files/importing.ts';
import { planMerge } from '../../src/storage/files/merge.ts';
import { listSaves, readRaw } from '../../src/storage/reading.ts';
import { amendSave, putSave } from '../../src/storage/writing.ts';
import { fileOf, importing, stored, useDevice } from './device.ts';
import { randomMatch, saveOf, shortened } from './games.ts';

const [long, other, third] = range(3).map((taste) =>
  saveOf(randomMatch(mercury, DEFAULT_SETUP, 1, 40, taste)),
);
const short = shortened(long, 10);

useDevice();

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

test.each([
  ['the same log', long],
  ['a shorter log', short],
])('a name is taken from %s where there is none', async (_, copy) => {
  await putSave(long, 0);
  expect(await importing('mine', { ...copy, name: 'Ёж' })).toBe(1);
  expect(await stored()).toEqual([{ ...long, name: 'Ёж' }]);
});

test.each([
  ['a longer log brings its own', short, { at: 10 }, long, { at: 40 }],
  ['a shorter log leaves them', long, { at: 40 }, short, { at: 40 }],
  ['a shorter log adds none', long, {}, short, {}],
  ['the same log fills in missing ones', long, {}, long, { at: 40 }],
])('notes stay with their log: %s', async (_, here, notes, incoming, expected) => {
  await putSave({ ...here, notes }, 0);
  await importing('mine', { ...incoming, notes: { at: incoming.actions.length } });
  expect(await stored()).toEqual([{ ...long, notes: expected }]);
});

test('a diverged copy of the longest id is exported and read back', async () => {
  const id = 'x'.repeat(100);
  for (const copy of [long, other]) await importing('mine', { ...copy, id });
  expect((await fileOf(...(await stored()))).saves.map((save) => save.id)).toEqual([id, `${id}.2`]);
});

test('Mine makes an exported game yours, even one that was someone else’s when it left', async () => {
  await importing('theirs', short);
  await importing('mine', { ...long, origin: 'imported' });
  expect(await stored()).toEqual([long]);
});

test('someone else’s play never extends or marks a game of the player’s', async () => {
  await putSave(short, 0);
  expect(await importing('theirs', { ...short, practice: true })).toBe(0);
  expect([await importing('theirs', long), await importing('theirs', long)]).toEqual([1, 0]);
  expect(await stored()).toEqual([short, { ...long, id: 'game1.2', origin: 'imported' }]);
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
  expect(await stored()).toEqual([
    long,
    { ...other, id: 'game1.2', repeat: true },
    { ...third, id: 'game1.3', repeat: true },
  ]);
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
  expect(likelyOwner(file, await readRelatives(file))).toBe('theirs');
  await importing('theirs', daily);
  expect(await stored()).toEqual([{ ...daily, origin: 'imported' }]);
  await importing('mine', daily);
  await importing('theirs', daily);
  expect(await stored()).toEqual([daily]);
  expect(likelyOwner(file, await readRelatives(file))).toBe('mine');
});

test('a date in the future is brought back to now', async () => {
  await importing('mine', { ...long, updatedAt: 2e14 });
  expect((await stored())[0].updatedAt).toBe(Date.now());
});

test('a game that another tab writes during the import is merged again, not overwritten', async () => {
  const many = range(100).map((index) => ({ ...shortened(long, 0), seed: 2, id: `newer${index}` }));
  const older = { updatedAt: 5 };
  await putSave({ ...short, ...older }, 0);
  const rename = vi.fn().mockImplementationOnce(() => amendSave(long.id, { name: 'Renamed' }));
  const imported = await storeImport(await fileOf(...many, { ...long, ...older }), 'mine', rename);
  expect([imported.stored.length, imported.failure]).toEqual([101, null]);
  expect((await stored())[0]).toEqual({ ...long, ...older, name: 'Renamed' });
});

test('a full disk is reported, and leaves no half of a game', async () => {
  vi.spyOn(IDBObjectStore.prototype, 'put').mockImplementation(() => {
    throw new DOMException('Full', 'QuotaExceededError');
  });
  expect(await storeImport(await fileOf(long), 'mine')).toEqual({ stored: [], failure: 'full' });
  expect(await listSaves()).toEqual({ headers: [], unreadable: [] });
});

test('any merge keeps every log, and repeating it changes nothing', () => {
  const copy = fc
    .record({
      actions: fc.array(fc.constantFrom('a', 'a.1'), { maxLength: 4 }),
      id: fc.constantFrom('g', 'g.2', 'h'),
      practice: fc.boolean(),
    })
    .map((changes) => ({ ...long, ...changes }));
  const live = (saves) => saves.map((save) => ({ save, deleted: false, baseRevision: 1 }));
  const plan = (incoming, here) => planMerge(live(incoming), { entries: live(here), unreadable: [] }, 'mine');
  fc.assert(
    fc.property(fc.uniqueArray(copy, { selector: ({ id }) => id }), fc.array(copy), (here, incoming) => {
      const changed = plan(incoming, here).map(({ save }) => save);
      const after = [...new Map([...here, ...changed].map((save) => [save.id, save])).values()];
      const lost = [...here, ...incoming].filter(({ actions, practice, id }) => {
        const keeps = (save) =>
          save.id[0] === id[0] &&
          actions.every((token, index) => save.actions[index] === token) &&
          (save.practice || !practice);
        return !after.some(keeps);
      });
      const again = plan(incoming, after).filter(({ effect }) => effect !== 'unchanged');
      expect({ lost, again }).toEqual({ lost: [], again: [] });
    }),
    { numRuns: 2_000 },
  );
});
