import { beforeEach, expect, test, vi } from 'vitest';
import { WORKER_REST } from '../../src/storage/send.ts';
import { openTab, saveOf, stored, type Tab, until, useFakeBrowser } from './fake-browser.ts';

const { messageSW } = vi.hoisted(() => ({ messageSW: vi.fn() }));
vi.mock('workbox-window', () => ({ messageSW }));

useFakeBrowser();

const never = () => new Promise(() => {});
const useRegistration = (getRegistration) =>
  vi.stubGlobal('navigator', { serviceWorker: { getRegistration } });

let page: Tab;
let worker: Tab;

beforeEach(async () => {
  page = await openTab();
  worker = await openTab();
  useRegistration(async () => ({ active: 'active', waiting: 'waiting' }));
  messageSW.mockReset().mockImplementation((_, request) => worker.answerWrite(request));
});

async function write(id = 'a') {
  let written;
  page.putSave(saveOf(id), 0).then((answer) => {
    written = answer;
  });
  await until(() => written);
  expect(written).toEqual({ ok: true, revision: 1 });
  return ((await page.readRaw(id))!.header as { writer: string }).writer;
}

test('the active worker makes the write, never the waiting one', async () => {
  expect(await write()).toBe('worker');
  expect(messageSW.mock.calls.map(([target]) => target)).toEqual(['active']);
});

test('a worker stopped before it wrote is asked once more', async () => {
  messageSW.mockImplementationOnce(never);
  expect(await write()).toBe('worker');
});

test('a worker stopped after it wrote does not write twice', async () => {
  messageSW.mockImplementation((_, request) => worker.answerWrite(request).then(never));
  expect(await write()).toBe('worker');
});

test('a silent worker is asked twice, then rested, then asked again', async () => {
  messageSW.mockImplementationOnce(never).mockImplementationOnce(never);
  expect([await write('a'), await write('b')]).toEqual(['page', 'page']);
  expect(messageSW).toHaveBeenCalledTimes(2);
  await vi.advanceTimersByTimeAsync(WORKER_REST);
  expect(await write('c')).toBe('worker');
});

test.each(['0.1', '1.2'])('a worker declines schema %s, and the page writes', async (schema) => {
  messageSW.mockImplementation((_, request) => worker.answerWrite({ ...request, schema }));
  expect(await write()).toBe('page');
  expect(await messageSW.mock.results[0]!.value).toEqual({ ok: false, reason: 'other-schema' });
});

test.each([
  ['is not registered', async () => undefined],
  ['is still installing', async () => ({ installing: {} })],
  ['is forbidden', () => Promise.reject(new DOMException('', 'SecurityError'))],
  ['cannot be looked up', never],
])('the page writes when the worker %s', async (_, getRegistration) => {
  useRegistration(getRegistration);
  expect(await write()).toBe('page');
});

test('a write that arrives late never takes a game back', async () => {
  messageSW.mockImplementation(never);
  const session = page.start();
  await until(() => session.saveStatus.value === 'saved');
  session.act('x');
  await page.savingSettled();
  await worker.answerWrite(messageSW.mock.calls[0]![1]);
  expect((await stored(page, session.save.value.id)).actions).toEqual(['x']);
});
