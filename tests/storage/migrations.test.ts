import { expect, test } from 'vitest';
import { DATABASE_STEPS, SAVE_STEPS } from '../../src/storage/migrations.ts';
import { readRows } from '../../src/storage/rows.ts';
import { SAVE_FORMAT } from '../../src/storage/save.ts';
import { openTab, plant, saveOf, stored, useFakeBrowser } from './fake-browser.ts';

useFakeBrowser();

/** Rows as format 1 wrote them. They never change. */
const FORMAT_1 = {
  header: JSON.parse(`{"header":{"format":1,"id":"old","game":"words","edition":1,"setup":{},"seed":7,
    "origin":"daily","day":"2027-01-31","practice":true,"name":"Ada","createdAt":1,"updatedAt":2,"par":null,
    "summary":{"finished":false,"solo":true,"category":"words","turn":1,"achieved":0,"goal":1,"score":null,
    "rank":null}},"revision":3,"writeId":"4c84d27c32a09779","writer":"worker","unfinishedAt":2}`),
  log: JSON.parse('{"actions":["throw"],"rival":null,"notes":{}}'),
};

test('every format has its step', () => {
  expect(SAVE_STEPS).toHaveLength(SAVE_FORMAT - 1);
});

test('a save stored in format 1 still opens', async () => {
  const tab = await openTab();
  await plant(tab, 'headers', 'old', FORMAT_1.header);
  await plant(tab, 'logs', 'old', FORMAT_1.log);
  expect((await tab.open('old')).save.value).toMatchObject({ name: 'Ada', seed: 7, actions: ['throw'] });
});

test('save steps run in order, from the save’s own format', () => {
  const step = (mark: string) => ({
    header: (older) => ({ ...older, name: older.name + mark }),
    log: (older) => ({ ...older, actions: [...older.actions, mark] }),
  });
  const read = (format: number) => {
    const row = { ...FORMAT_1.header, header: { ...FORMAT_1.header.header, format } };
    return readRows('old', row, FORMAT_1.log, [step('2'), step('3')]);
  };
  expect(read(1)).toMatchObject({ save: { format: 3, name: 'Ada23', actions: ['throw', '2', '3'] } });
  expect(read(2)).toMatchObject({ save: { format: 3, name: 'Ada3', actions: ['throw', '3'] } });
  expect(read(4)).toEqual({ ok: false, reason: 'too-new' });
});

test('a save that a step chokes on is damaged', () => {
  const choking = { header: (older) => older, log: (older) => older.absent.field };
  expect(readRows('old', FORMAT_1.header, FORMAT_1.log, [choking])).toEqual({ ok: false, reason: 'damaged' });
});

test('a newer app upgrades the database under an open game, which goes on saving', async () => {
  const older = await openTab();
  const session = older.start();
  await older.savingSettled();

  const newer = await (await openTab()).openDatabase([
    ...DATABASE_STEPS,
    (database) => database.createObjectStore('new'),
  ]);
  expect([...newer.objectStoreNames]).toContain('new');

  session.act('x');
  await older.savingSettled();
  expect(await newer.get('logs', session.save.value.id)).toMatchObject({ actions: ['x'] });
});

test('an upgrade that fails changes nothing', async () => {
  const tab = await openTab();
  await tab.putSave(saveOf('a'), 0);
  const failing = (database, upgrade) => {
    database.deleteObjectStore('logs');
    upgrade.abort();
  };
  await expect(tab.openDatabase([...DATABASE_STEPS, failing])).rejects.toThrow();
  expect(await stored(tab, 'a')).toMatchObject(saveOf('a'));
});
