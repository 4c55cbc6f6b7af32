import { expect, test } from 'vitest';
import { offerFor } from '../../src/app/challenge/offer.ts';
import { daily, historyOf, run, UNFINISHED } from './runs.ts';

const DAY = '2027-01-31';
const DAILY_SETUP = { deal: 'fresh', ships: 1 };
const sent = (changes = {}) => daily(DAY, { setup: { ships: 1, deal: 'fresh' }, ...changes });
const offer = (challenge, headers = [], traces = []) =>
  offerFor(challenge, historyOf(headers, traces), async () => [DAILY_SETUP], DAY);

test('a first try at a friend’s seed is an ordinary ranked run', async () => {
  expect(await offer(run(150), [run(160)])).toEqual({ day: null, played: false, resume: null, own: null });
});

test('a challenge on a daily’s seed is that day’s attempt, whether or not it says so', async () => {
  expect(await offer(sent())).toMatchObject({ day: DAY, played: false });
  expect((await offer(sent({ day: null }))).day).toBe(DAY);
});

test('a link cannot pass another seed or set-up off as a daily run', async () => {
  expect((await offer(sent({ seed: 5 }))).day).toBeNull();
  expect((await offer(sent({ setup: { deal: 'fresh', ships: 2 } }))).day).toBeNull();
});

test('a daily run already begun becomes the race', async () => {
  const begun = sent(UNFINISHED);
  expect(await offer(sent(), [begun])).toMatchObject({ resume: begun, own: null });
});

test('one already finished, even if deleted, is set beside the sender’s and leaves only practice', async () => {
  const finished = sent();
  expect(await offer(sent(), [finished])).toMatchObject({
    played: true,
    resume: null,
    own: { id: finished.id },
  });
  expect(await offer(sent(), [], [finished])).toMatchObject({ played: true, own: { id: finished.id } });
});

test('a result in another set-up is not compared', async () => {
  expect(await offer(sent(), [sent({ category: 'fees' })])).toMatchObject({ played: true, own: null });
});
