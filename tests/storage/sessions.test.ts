import { effect } from '@preact/signals';
import { deleteDB } from 'idb';
import { beforeEach, describe, expect, test, vi } from 'vitest';
import {
  breakWrites,
  openTab,
  saveOf,
  stored,
  type Tab,
  until,
  useFakeBrowser,
  words,
} from './fake-browser.ts';

useFakeBrowser();

let tab: Tab;
let session: ReturnType<Tab['start']>;
let id: string;

beforeEach(async () => {
  tab = await openTab();
  session = tab.start();
  id = session.save.value.id;
  await tab.savingSettled();
});

test('rapid actions share a write, and no timer runs once all is saved', async () => {
  for (const word of 'abcdef') session.act(word);
  await tab.savingSettled();
  expect(await stored(tab, id)).toMatchObject({ actions: [...'abcdef'], revision: 2, summary: { turn: 6 } });
  expect(vi.getTimerCount()).toBe(0);
});

test('"saved" is never shown beside an action that is not stored', async () => {
  const shownAsSaved: number[] = [];
  const stop = effect(() => {
    if (session.saveStatus.value === 'saved') shownAsSaved.push(session.match.value.actions.length);
  });
  session.act('a');
  await new Promise(setImmediate);
  session.act('b');
  await tab.savingSettled();
  stop();
  expect(shownAsSaved).toEqual([0, 2]);
  expect((await stored(tab, id)).actions).toEqual(['a', 'b']);
});

test('a refused action changes nothing', () => {
  expect(session.act('cheat')).toEqual({ ok: false, reason: 'cheat' });
  expect(session.saveStatus.value).toBe('saved');
});

test('undo is free back to the last throw, and practice beyond it', async () => {
  for (const word of ['throw', 'a']) session.act(word);
  session.undoTo(1);
  expect(session.save.value.practice).toBe(false);
  session.undoTo(0);
  session.change({ notes: { first: 1 } });
  session.change({ notes: { second: 2 } });
  await tab.savingSettled();
  expect(await stored(tab, id)).toMatchObject({
    actions: [],
    practice: true,
    notes: { first: 1, second: 2 },
  });
});

test('persistence is asked for once, with the first game', async () => {
  const persist = vi.fn(async () => true);
  vi.stubGlobal('navigator', { storage: { persist } });
  const fresh = await openTab();
  fresh.start();
  fresh.start();
  await fresh.savingSettled();
  expect(persist).toHaveBeenCalledOnce();
});

describe('when storage fails', () => {
  test('play goes on, the game outlives its screen, and all is written when storage returns', async () => {
    const mend = breakWrites('QuotaExceededError');
    session.act('a');
    await tab.savingSettled();
    session.act('b');
    expect(session.saveStatus.value).toBe('failed');
    expect(tab.unsavedSessions.value).toEqual([{ session, cause: 'full' }]);
    tab.start();
    expect(await tab.open(id)).toBe(session);

    mend();
    await until(() => tab.unsavedSessions.value.length === 0);
    expect((await stored(tab, id)).actions).toEqual(['a', 'b']);
  });

  test('a cleared database gets the game again without a move', async () => {
    session.act('a');
    await tab.savingSettled();
    await deleteDB(tab.DATABASE_NAME);
    await until(() => session.saveStatus.value !== 'saved');
    await tab.savingSettled();
    expect((await stored(tab, id)).actions).toEqual(['a']);
  });
});

describe('opening', () => {
  test('a saved game is released once another is open', async () => {
    expect(await tab.open(id)).toBe(session);
    tab.start();
    const [first, second] = await Promise.all([tab.open(id), tab.open(id)]);
    expect(first).not.toBe(session);
    expect(first).toBe(second);
  });

  test('a deleted game stays deleted', async () => {
    await tab.deleteSave(id);
    await expect(tab.open(id)).rejects.toThrow('missing');
    expect(await tab.readRaw(id)).toBeNull();
  });

  test('a par that comes late does not bring a deleted game back', async () => {
    session.act('throw');
    await tab.savingSettled();
    await tab.deleteSave(id);
    session.change({ par: session.save.value.summary });
    await tab.savingSettled();
    expect([await tab.readRaw(id), tab.unsavedSessions.value, vi.getTimerCount()]).toEqual([null, [], 0]);
    await expect(tab.open(id)).rejects.toThrow('missing');
  });

  test.each([
    ['damaged', ['cheat'], async () => words],
    ['too-new', [], async () => null],
    ['unreadable', [], () => Promise.reject(new Error('No network'))],
  ])('says %s and leaves the save alone', async (reason, actions, loadRules) => {
    await tab.putSave(saveOf('odd', { actions }), 0);
    expect(await tab.openGame('odd', loadRules)).toEqual({ ok: false, reason });
    expect(await stored(tab, 'odd')).toMatchObject({ actions, revision: 1 });
  });
});
