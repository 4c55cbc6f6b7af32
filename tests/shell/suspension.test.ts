import { afterEach, beforeEach, describe, expect, test, vi } from 'vitest';
import { within } from '../../src/storage/failure.ts';
import { feedback, prepareSoundOnTaps } from '../../src/ui/game/feedback.ts';
import { keepAwake } from '../../src/ui/game/wake-lock.ts';
import { changeSettings } from '../../src/ui/settings.ts';

vi.mock('virtual:thinking-worker', () => ({ default: 'worker.js' }));

beforeEach(() => {
  vi.useFakeTimers();
  vi.stubGlobal('document', Object.assign(new EventTarget(), { hidden: false }));
});

afterEach(() => {
  vi.useRealTimers();
  vi.unstubAllGlobals();
});

function setHidden(hidden) {
  document.hidden = hidden;
  document.dispatchEvent(new Event('visibilitychange'));
}

/** However long a process was suspended, on return its pending timer fires once, before anything else. */
const suspendAndReturn = () => vi.runOnlyPendingTimersAsync();

test('a suspension is not taken for storage that does not answer', async () => {
  let answer;
  const asked = within(8000, new Promise((resolve) => (answer = resolve)));
  await suspendAndReturn();
  answer('the games');
  expect(await asked).toBe('the games');
});

describe('thinking', () => {
  async function start() {
    const workers = [];
    class Worker {
      terminate() {}
      postMessage({ id }) {
        workers.push(() => this.onmessage({ data: { id, kind: 'result', result: 'worker' } }));
      }
    }
    vi.stubGlobal('Worker', Worker);
    vi.resetModules();
    const { thinker } = await import('../../src/ui/thinking/think.ts');
    const think = thinker('game', async () => ({ tasks: { par: () => 'page' } }));
    return { ask: () => think('par', null), answer: () => workers.at(-1)() };
  }

  test('stays in the worker through a suspension, and through a long time hidden', async () => {
    const { ask, answer } = await start();
    const asked = ask();
    await suspendAndReturn();
    setHidden(true);
    await vi.advanceTimersByTimeAsync(600_000);
    setHidden(false);
    await vi.advanceTimersByTimeAsync(9000);
    answer();
    expect(await asked).toBe('worker');
  });

  test('moves to the page when the worker is stuck, and a success clears the count of failures', async () => {
    const { ask, answer } = await start();
    for (let round = 0; round < 3; round++) {
      const stuck = ask();
      await vi.advanceTimersByTimeAsync(10_000);
      expect(await stuck).toBe('page');
      const answered = ask();
      answer();
      expect(await answered).toBe('worker');
    }
  });
});

test('the wake lock is asked for again on return, until it is no longer wanted', async () => {
  const held = new Set();
  async function request() {
    const lock = { release: async () => held.delete(lock) };
    held.add(lock);
    return lock;
  }
  vi.stubGlobal('navigator', { wakeLock: { request } });
  async function locksAfterAVisitElsewhere() {
    setHidden(true);
    held.clear();
    setHidden(false);
    await vi.runAllTimersAsync();
    return held.size;
  }
  const stop = keepAwake();
  expect(await locksAfterAVisitElsewhere()).toBe(1);
  stop();
  await vi.runAllTimersAsync();
  expect(held.size).toBe(0);
  expect(await locksAfterAVisitElsewhere()).toBe(0);
});

test('after the phone was locked, the next tap makes the audio context that plays', async () => {
  const contexts = [];
  const become = (context, state) => async () => Object.assign(context, { state });
  class AudioContext {
    notes = 0;
    resume = become(this, 'running');
    suspend = become(this, 'suspended');
    close = become(this, 'closed');
    constructor() {
      contexts.push(this);
    }
  }
  class Node {
    gain = { setValueAtTime() {}, exponentialRampToValueAtTime() {} };
    constructor(context) {
      this.start = () => context.notes++;
    }
    connect = (next) => next;
    stop() {}
  }
  for (const [name, value] of Object.entries({ AudioContext, OscillatorNode: Node, GainNode: Node })) {
    vi.stubGlobal(name, value);
  }
  async function tap() {
    document.dispatchEvent(new Event('click'));
    await vi.runAllTimersAsync();
  }
  prepareSoundOnTaps();
  await tap();
  expect(contexts, 'sound is off').toEqual([]);
  changeSettings({ sound: true, haptics: false });
  await tap();
  await tap();
  expect(contexts).toMatchObject([{ state: 'suspended' }]);
  setHidden(true);
  setHidden(false);
  await tap();
  feedback('turn');
  expect(contexts).toMatchObject([
    { state: 'closed', notes: 0 },
    { state: 'running', notes: 1 },
  ]);
});
