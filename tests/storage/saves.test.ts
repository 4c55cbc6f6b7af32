import { beforeEach, describe, expect, test, vi } from 'vitest';
import { breakWrites, openTab, plant, saveOf, stored, type Tab, useFakeBrowser } from './fake-browser.ts';

useFakeBrowser();

let tab: Tab;
beforeEach(async () => {
  tab = await openTab();
});

const put = (actions: string[], baseRevision: number, writeId: string) =>
  tab.commit([{ kind: 'put', save: saveOf('a', { actions }), baseRevision, writeId }], 'page');

describe('a write', () => {
  test('comes back as it was stored', async () => {
    const save = saveOf('a', { actions: ['x'], rival: { actions: ['y'] }, notes: { course: [1] } });
    await tab.putSave(save, 0);
    expect(await tab.readSaves(['none', 'a'])).toEqual([
      { ok: false, reason: 'missing' },
      { ok: true, save, revision: 1 },
    ]);
  });

  test('repeated under its id succeeds and changes nothing', async () => {
    await put(['x'], 0, 'first');
    expect(await put(['x'], 0, 'first')).toEqual([{ ok: true, revision: 1 }]);
  });

  test('on a stale revision is refused, even when both start together', async () => {
    await put([], 0, 'first');
    const answers = await Promise.all([put(['x'], 1, 'second'), put(['y'], 1, 'third')]);
    expect(answers.flat()).toEqual([
      { ok: true, revision: 2 },
      { ok: false, reason: 'stale' },
    ]);
    expect((await stored(tab, 'a')).actions).toEqual(['x']);
  });

  test('that fails halfway stores nothing', async () => {
    await put(['x'], 0, 'first');
    const unstorable = saveOf('a', { name: 'new', notes: { callback() {} } });
    await expect(tab.putSave(unstorable, 1)).rejects.toMatchObject({ cause: 'broken' });
    expect(await stored(tab, 'a')).toMatchObject({ name: '', revision: 1 });
  });

  test('is not a success until its transaction ends', async () => {
    const realPut = IDBObjectStore.prototype.put;
    vi.spyOn(IDBObjectStore.prototype, 'put').mockImplementation(function (this: IDBObjectStore, row, key) {
      const last = realPut.call(this, row, key);
      if (this.name !== 'logs') return last;
      realPut.call(this, null, 'after').addEventListener('success', () => this.transaction.abort());
      return last;
    });
    await expect(put(['x'], 0, 'first')).rejects.toThrow('Storage failed');
  });

  test.each([
    ['QuotaExceededError', 'full'],
    ['SecurityError', 'refused'],
    ['UnknownError', 'broken'],
  ])('names the cause of %s as %s', async (error, cause) => {
    breakWrites(error);
    await expect(put([], 0, 'first')).rejects.toMatchObject({ cause });
  });
});

test('a par from another par player is forgotten, and the game is kept', async () => {
  const save = saveOf('a', { par: saveOf('par').summary });
  await tab.putSave(save, 0);
  expect((await stored(tab, 'a')).par).toEqual(save.par);
  const { header: row } = await tab.readRaw('a');
  await plant(tab, 'headers', 'a', { ...row, parPlayer: row.parPlayer - 1 });
  expect(await stored(tab, 'a')).toMatchObject({ ...save, par: null });
  expect((await tab.listSaves()).headers).toMatchObject([{ par: null }]);
});

describe('the connection', () => {
  test('is opened again after it died without a word', async () => {
    await tab.withDatabase(async (database) => database.close());
    expect(await put(['x'], 0, 'first')).toEqual([{ ok: true, revision: 1 }]);
  });

  test('that never opens is a time-out, not an empty list, and is tried afresh', async () => {
    vi.spyOn(indexedDB, 'open').mockReturnValueOnce(new IDBOpenDBRequest());
    const listing = expect(tab.listSaves()).rejects.toMatchObject({ cause: 'timed-out' });
    await vi.advanceTimersByTimeAsync(tab.DATABASE_PATIENCE);
    await listing;
    expect(await tab.listSaves()).toEqual({ headers: [], unreadable: [] });
  });

  test('is refused where there is no IndexedDB', async () => {
    vi.stubGlobal('indexedDB', undefined);
    await expect(tab.latestUnfinished()).rejects.toMatchObject({ cause: 'refused' });
  });
});

describe('lists', () => {
  test('hold headers only, the last played first', async () => {
    const saves = Array.from({ length: 150 }, (_, index) => saveOf(`game${index}`, { updatedAt: index }));
    await tab.restore(saves.map((save) => ({ save, baseRevision: 0 })));
    const { headers } = await tab.listSaves();
    expect(headers.map(({ id }) => id)).toEqual(saves.map(({ id }) => id).reverse());
    expect(headers[0]).not.toHaveProperty('actions');
  });

  test('continue skips finished, imported and damaged games', async () => {
    expect(await tab.latestUnfinished()).toBeNull();
    await tab.putSave(saveOf('older', { updatedAt: 1 }), 0);
    await tab.putSave(saveOf('wanted', { updatedAt: 2, origin: 'daily', day: '2027-01-31' }), 0);
    await tab.putSave(saveOf('finished', { updatedAt: 3, actions: ['finish'] }), 0);
    await tab.putSave(saveOf('theirs', { updatedAt: 4, origin: 'imported' }), 0);
    await tab.putSave(saveOf('damaged', { updatedAt: 5 }), 0);
    await plant(tab, 'logs', 'damaged', 'rubbish');
    expect((await tab.latestUnfinished())?.id).toBe('wanted');
  });

  test('an untouched game never displaces one that was played', async () => {
    await tab.putSave(saveOf('played', { updatedAt: 1, actions: ['x'] }), 0);
    await tab.putSave(saveOf('untouched', { updatedAt: 2 }), 0);
    await tab.putSave(saveOf('branch', { createdAt: 3, updatedAt: 3, actions: ['x'], practice: true }), 0);
    expect((await tab.latestUnfinished())?.id).toBe('played');
  });

  test('a plan touches a game, and choosing a card does not', async () => {
    await tab.putSave(saveOf('planned', { updatedAt: 1 }), 0);
    await tab.putSave(saveOf('played', { updatedAt: 2, actions: ['x'] }), 0);
    const session = await tab.open('planned');
    for (const [marks, latest] of [
      [[], 'played'],
      [[{ at: 0 }], 'planned'],
    ]) {
      session.change({ notes: { journal: { chosen: 3, marks } } });
      await tab.savingSettled();
      expect((await tab.latestUnfinished())?.id).toBe(latest);
    }
  });
});

describe.each([
  ['no object', 'damaged', () => 'rubbish'],
  ['no summary', 'damaged', (row) => ({ ...row, header: { ...row.header, summary: null } })],
  ['an impossible date', 'damaged', (row) => ({ ...row, header: { ...row.header, updatedAt: 1e20 } })],
  ['another id', 'damaged', (row) => ({ ...row, header: { ...row.header, id: 'good' } })],
  ['no revision', 'damaged', (row) => ({ ...row, revision: undefined })],
  ['a newer format', 'too-new', () => ({ header: { format: 2 } })],
])('a header with %s', (_, why, spoil) => {
  test('hides no other, is never overwritten or deleted, and can be exported', async () => {
    await tab.putSave(saveOf('good'), 0);
    await tab.putSave(saveOf('bad'), 0);
    const header = spoil((await tab.readRaw('bad'))!.header);
    await plant(tab, 'headers', 'bad', header);

    expect(await tab.listSaves()).toMatchObject({
      headers: [{ id: 'good' }],
      unreadable: [{ id: 'bad', why }],
    });
    expect(await tab.putSave(saveOf('bad'), 1)).toEqual({ ok: false, reason: why });
    await expect(tab.deleteSave('bad')).rejects.toMatchObject({ cause: 'protected' });
    await expect(tab.amendSave('bad', { name: 'x' })).rejects.toMatchObject({ cause: 'protected' });
    expect(await tab.readRaw('bad')).toEqual({
      id: 'bad',
      header,
      log: { actions: [], rival: null, notes: {} },
    });
  });
});

test.each(['headers', 'logs'])('a save that lost its row in %s is listed as damaged', async (store) => {
  await tab.putSave(saveOf('half'), 0);
  await tab.withDatabase((database) => database.delete(store, 'half'));
  expect(await tab.listSaves()).toEqual({ headers: [], unreadable: [{ id: 'half', why: 'damaged' }] });
});

describe('deleting', () => {
  test('a run leaves all but its name, notes, rival and par, and undo takes it back', async () => {
    const bare = saveOf('run', { origin: 'daily', day: '2027-01-31', actions: ['throw', 'finish'] });
    const run = { ...bare, name: 'Ada', notes: { tour: [1] }, rival: { actions: [] }, par: bare.summary };
    await tab.putSave(run, 0);
    const undo = await tab.deleteSave('run');
    expect((await tab.listSaves()).headers).toEqual([]);
    expect(await tab.listTraces()).toEqual([bare]);
    await undo();
    expect(await stored(tab, 'run')).toMatchObject(run);
    expect(await tab.listTraces()).toEqual([]);
  });

  test.each([
    ['an untouched daily run', { origin: 'daily', day: '2027-01-31' }, 0],
    ['an untouched practice run', { practice: true, repeat: true }, 0],
    ['someone else’s game', { origin: 'imported', actions: ['throw'] }, 0],
    [
      'a game of several',
      { actions: ['x'], summary: { ...saveOf('', { actions: ['x'] }).summary, solo: false } },
      0,
    ],
    ['a run with one throw', { actions: ['throw'] }, 1],
    ['a run with only a hint', { practice: true }, 1],
  ])('%s leaves a trace only if dice were seen', async (_, changes, traces) => {
    await tab.putSave(saveOf('a', changes), 0);
    await tab.deleteSave('a');
    expect(await tab.listTraces()).toHaveLength(traces);
  });
});

test('storage facts are the browser’s true answers, or unknown', async () => {
  expect(await tab.storageFacts()).toEqual({ usage: null, quota: null, persistent: null });
  const no = async () => false;
  vi.stubGlobal('navigator', {
    storage: { estimate: async () => ({ usage: 1, quota: 2 }), persisted: no, persist: no },
  });
  expect(await tab.storageFacts()).toEqual({ usage: 1, quota: 2, persistent: false });
  expect(await tab.askForPersistence()).toBe(false);
});
