import { afterEach, expect, test, vi } from 'vitest';
import { offerFor } from '../../src/app/challenge/offer.ts';
import { range } from '../../src/engine/lists.ts';
import { rulesLoaders } from '../../src/games/index.ts';
import { DEFAULT_SETUP } from '../../src/games/mercury/rules/setup.ts';
import { describeResult } from '../../src/games/mercury/ui/texts/result.ts';
import { challengeCode, readChallenge } from '../../src/storage/files/challenge.ts';
import { addDays, dailySeed } from '../../src/ui/results/days.ts';
import { nearestFirst, saveOf } from '../files/games.ts';
import { checkDaily, dailyOf, dailySetups } from './dailies.ts';
import { historyOf } from './runs.ts';

afterEach(() => vi.unstubAllEnvs());

const MONDAY = '2027-01-04';

// The soak checks a whole year.
test.each(range(7).map((passed) => addDays(MONDAY, passed)))(
  'the deal of %s meets the recipe, and is the same on both sides of the date line',
  async (day) => {
    vi.stubEnv('TZ', 'Pacific/Kiritimati');
    const setup = await dailyOf(day);
    checkDaily(day, setup);
    vi.stubEnv('TZ', 'Pacific/Pago_Pago');
    expect(await dailyOf(day)).toEqual(setup);
  },
);

test.each([
  ['its short deal', () => dailyOf(MONDAY), MONDAY],
  ['the thirty that the first release dealt', () => ({ ...DEFAULT_SETUP, deal: 'fresh' }), MONDAY],
  ['another day’s deal', () => dailyOf(addDays(MONDAY, 7)), null],
])('a link on a Monday’s dice with %s is that day’s run, or not', async (_, setupOf, day) => {
  const run = saveOf(nearestFirst(dailySeed('mercury', MONDAY), await setupOf()), { day: MONDAY });
  const { value: challenge } = await readChallenge(await challengeCode(run, rulesLoaders), rulesLoaders);
  expect(challenge.summary).toEqual(run.summary);
  expect(await offerFor(challenge, historyOf([]), dailySetups, MONDAY)).toMatchObject({ day });
});

test('the shared result shows the stars and names no port', async () => {
  const { setup, summary } = saveOf(nearestFirst(1, await dailyOf(MONDAY)));
  expect(describeResult(setup, summary)).toMatch(/^★☆☆ Route [\d.]+$/);
});
