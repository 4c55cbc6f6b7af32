import { expect, test } from 'vitest';
import { range } from '../../src/engine/lists.ts';
import { fileName } from '../../src/storage/files/file-name.ts';
import { upgradeFile } from '../../src/storage/files/format.ts';
import { writeBackup, writeGames, writeUnreadable } from '../../src/storage/files/write.ts';
import { DEFAULT_SETTINGS } from '../../src/storage/settings.ts';
import { nearestFirst, read, saveOf } from './games.ts';

const save = saveOf(nearestFirst(5));

test('an export is JSON in short lines of ASCII without a space', () => {
  const text = writeGames([{ ...save, name: 'Мой рейс' }]);
  expect(JSON.parse(text).games[0].name).toBe('Мой рейс');
  expect(text).toMatch(/^([!-~]{1,72}\n)+$/);
});

test('a backup that would pass the limit is split into parts that each import', async () => {
  const saves = range(7).map((index) => ({ ...save, id: `game${index}` }));
  const settings = { ...DEFAULT_SETTINGS, hand: 'left' };
  const largestPart = writeGames(saves.slice(0, 3)).length + 500;
  const parts = await writeBackup(saves, { settings, dailyStubs: [] }, { largestPart });
  expect(parts.map((part) => part.length <= largestPart)).toEqual([true, true, true]);
  const files = await Promise.all(parts.map(async (part) => (await read(part)).value));
  expect(files.flatMap((file) => file.saves)).toEqual(saves);
  expect(files.map((file) => [file.kind, file.settings])).toEqual([
    ['backup', settings],
    ['backup', null],
    ['backup', null],
  ]);
});

test('a deleted daily run keeps its attempt and cannot claim a result', async () => {
  const { id, game, createdAt, practice, summary } = save;
  const stub = { id, game, day: '2027-01-31', createdAt, practice, summary };
  const [text] = await writeBackup([], { settings: DEFAULT_SETTINGS, dailyStubs: [stub] });
  expect((await read(text)).value.dailyStubs).toEqual([
    { ...stub, summary: { ...summary, score: null, rank: null } },
  ]);
});

test('an unreadable save is exported whole, and imports if only its bookkeeping was damaged', async () => {
  const { actions, rival, notes, ...header } = save;
  const raw = {
    id: save.id,
    header: { header: { ...header, summary: 'lost' } },
    log: { actions, rival, notes },
  };
  expect((await read(writeUnreadable([raw]))).value.saves).toEqual([save]);

  const circular = { big: 7n, set: new Set([1]) };
  circular.self = circular;
  const [entry] = JSON.parse(writeUnreadable([{ id: 'x', header: 'junk', log: circular }])).games;
  expect(entry.stored).toEqual({ header: 'junk', log: { big: '7', set: [1], self: null } });
});

test('an older file passes through each later migration in order', () => {
  const migrations = [
    ({ matches, ...file }) => ({ ...file, games: matches }),
    (file) => ({ ...file, count: file.games.length }),
  ];
  const present = { ok: true, value: { format: 3, games: ['a'], count: 1 } };
  expect(upgradeFile({ format: 1, matches: ['a'] }, migrations)).toEqual(present);
  expect(upgradeFile({ format: 2, games: ['a'] }, migrations)).toEqual(present);
  expect(upgradeFile(present.value, migrations)).toEqual(present);
  expect(upgradeFile({ format: 4 }, migrations).reason).toBe('newer-version');
});

test.each([
  ['Мой рейс №2', 'seven-feet-mercury-Мой-рейс-2-2027-01-31'],
  ['../../.ssh/<b>\u202egpj.exe\n', 'seven-feet-mercury-ssh-b-gpj-exe-2027-01-31'],
  ['🚢', 'seven-feet-mercury-2027-01-31'],
  ['я'.repeat(500), `seven-feet-mercury-${'я'.repeat(40)}-2027-01-31`],
])('a name is safe in a file name (%#)', (name, expected) => {
  expect(fileName(['mercury', name], new Date(2027, 0, 31))).toBe(expected);
});
