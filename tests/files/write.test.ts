import { expect, test } from 'vitest';
import { fileName } from '../../src/storage/files/file-name.ts';
import { upgradeFile } from '../../src/storage/files/format.ts';
import { writeGames, writeUnreadable } from '../../src/storage/files/write.ts';
import { nearestFirst, read, saveOf } from './games.ts';

const save = saveOf(nearestFirst(5));

test('an export is JSON in short lines of ASCII without a space', () => {
  const text = writeGames([{ ...save, name: 'Мой рейс' }]);
  expect(JSON.parse(text).games[0].name).toBe('Мой рейс');
  expect(text).toMatch(/^([!-~]{1,72}\n)+$/);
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
