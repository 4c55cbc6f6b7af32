import 'fake-indexeddb/auto';
import { IDBFactory } from 'fake-indexeddb';
import { afterEach, beforeEach, vi } from 'vitest';
import { type GameTypes, type Rules, refuse } from '../../src/engine/rules.ts';
import type { Save } from '../../src/storage/save.ts';

type Words = GameTypes & { state: string[]; view: string[]; action: string };

/** A game whose actions are words: `throw` reveals something, `finish` ends it and `cheat` is illegal. */
export const words: Rules<Words> = {
  game: 'words',
  edition: 1,
  readSetup: (setup) => ({ ok: true, value: setup }),
  start: () => [],
  actor: () => 0,
  legal: () => [],
  apply: (state, action) =>
    action === 'cheat'
      ? refuse('cheat')
      : { ok: true, state: [...state, action], events: [], revealed: action === 'throw' },
  view: (state) => state,
  outcome: () => null,
  summary: (state) => ({
    finished: state.includes('finish'),
    solo: true,
    category: 'words',
    turn: state.length,
    achieved: 0,
    goal: 1,
    score: null,
    rank: null,
  }),
  encode: (action) => action,
  decode: (token) => token,
};

export function saveOf(id: string, changes: Partial<Save> = {}): Save {
  const actions = changes.actions ?? [];
  return {
    ...{ format: 1, id, game: 'words', edition: 1, setup: {}, seed: 1, origin: 'own', day: null, name: '' },
    ...{ practice: false, repeat: false, createdAt: 1, updatedAt: 1, par: null, rival: null, notes: {} },
    actions,
    summary: words.summary(actions),
    ...changes,
  };
}

/** A tab of its own: fresh copies of the modules over the same database. */
export async function openTab() {
  vi.resetModules();
  const sessions = await import('../../src/ui/session/sessions.ts');
  return {
    ...sessions,
    ...(await import('../../src/ui/session/unsaved.ts')),
    ...(await import('../../src/storage/reading.ts')),
    ...(await import('../../src/storage/latest.ts')),
    ...(await import('../../src/storage/writing.ts')),
    ...(await import('../../src/storage/traces.ts')),
    ...(await import('../../src/storage/owner.ts')),
    ...(await import('../../src/storage/files/importing.ts')),
    ...(await import('../../src/storage/failure.ts')),
    ...(await import('../../src/storage/persistence.ts')),
    ...(await import('../../src/storage/database.ts')),
    ...(await import('../../src/storage/commit.ts')),
    ...(await import('../../src/storage/messages.ts')),
    start: (game = {}) => sessions.startGame(words, { setup: {}, ...game }),
    async open(id: string) {
      const opened = await sessions.openGame(id, async () => words);
      if (!opened.ok) throw new Error(opened.reason);
      return opened.session;
    },
  };
}

export type Tab = Awaited<ReturnType<typeof openTab>>;

export async function stored(tab: Tab, id: string) {
  const read = await tab.readSave(id);
  if (!read.ok) throw new Error(read.reason);
  return { ...read.save, revision: read.revision };
}

/** Writes a row as it is, past every check. */
export function plant(tab: Tab, store: string, id: string, row: unknown) {
  return tab.withDatabase((database) => database.put(store, row, id));
}

/** Makes every `put` throw until the result is called. */
export function breakWrites(errorName: string): () => void {
  const put = vi.spyOn(IDBObjectStore.prototype, 'put').mockImplementation(() => {
    throw new DOMException('', errorName);
  });
  return () => put.mockRestore();
}

/** Runs the fake clock on until the condition holds. The database answers in real time. */
export async function until(condition: () => unknown): Promise<void> {
  for (let turn = 0; !condition(); turn++) {
    if (turn > 5000) throw new Error(`Never came true: ${condition}`);
    await new Promise(setImmediate);
    if (turn % 100 === 99) await vi.advanceTimersToNextTimerAsync();
  }
}

export function useFakeBrowser(): void {
  beforeEach(() => {
    vi.stubGlobal('indexedDB', new IDBFactory());
    vi.stubGlobal('navigator', {});
    vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout', 'performance'] });
  });
  afterEach(() => {
    vi.useRealTimers();
    vi.restoreAllMocks();
    vi.unstubAllGlobals();
  });
}
