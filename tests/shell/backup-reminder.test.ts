import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { noteMoment, resultsToBackUp } from '../../src/app/offline/backup-reminder.ts';

const headers = vi.hoisted(() => []);
vi.mock('../../src/storage/reading.ts', () => ({ listSaves: async () => ({ headers }) }));

let persistent;

beforeEach(() => {
  vi.useFakeTimers({ now: Date.UTC(2027, 0, 1) });
  const stored = new Map();
  vi.stubGlobal('localStorage', { getItem: (key) => stored.get(key), setItem: stored.set.bind(stored) });
  vi.stubGlobal('navigator', { storage: { persisted: async () => persistent } });
  persistent = false;
  headers.length = 0;
});

afterEach(() => {
  vi.useRealTimers();
  vi.unstubAllGlobals();
});

const wait = (days) => vi.advanceTimersByTime(days * 86_400_000);

function play(count, changes = {}) {
  wait(0.01);
  const header = { origin: 'own', practice: false, summary: { finished: true }, updatedAt: Date.now() };
  for (let game = 0; game < count; game++) headers.push({ ...header, ...changes });
}

test('a backup is offered for three results of one’s own, unless storage is persistent', async () => {
  play(2);
  for (const other of [{ practice: true }, { origin: 'imported' }, { summary: {} }]) play(3, other);
  expect(await resultsToBackUp()).toBe(0);
  play(1, { origin: 'daily' });
  expect(await resultsToBackUp()).toBe(3);
  persistent = true;
  expect(await resultsToBackUp()).toBe(0);
});

test('an ignored offer shows on one day in thirty, and a declined one goes at once', async () => {
  play(3);
  const shown = [];
  for (let day = 0; day < 70; day++, wait(1)) if (await resultsToBackUp()) shown.push(day);
  expect(shown).toEqual([0, 30, 60]);
  wait(20);
  expect(await resultsToBackUp()).toBe(3);
  wait(0.5);
  expect(await resultsToBackUp()).toBe(3);
  noteMoment('declined');
  expect(await resultsToBackUp()).toBe(0);
});

test('after a backup, only newer results count', async () => {
  play(5);
  noteMoment('backedUp');
  wait(100);
  expect(await resultsToBackUp()).toBe(0);
  play(3);
  expect(await resultsToBackUp()).toBe(3);
});
