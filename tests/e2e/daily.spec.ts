import { dailySeed } from '../../src/ui/results/days.ts';
import { expectAccessible } from './support/access.ts';
import { moveCount } from './support/mercury.ts';
import { skipNearTheEnd } from './support/near-the-end.ts';
import { dailyScored, plant } from './support/planted-runs.ts';
import { storedGames, tapOn } from './support/play.ts';
import { playOn } from './support/saved-game.ts';
import { expect, expectSaved, openReady, test } from './support/test.ts';

test.use({ chart: false });

const headers = async (page) =>
  (await page.evaluate(storedGames)).map(({ header }) => header).sort((a, b) => a.createdAt - b.createdAt);

async function startDaily(page, game = 'mercury') {
  await page.goto('./');
  await page.getByTestId(`daily-${game}`).tap();
  await expectSaved(page);
}

const SUNDAY = '2027-01-31T12:00Z';

test('one phone shares a daily run, and another races it offline', async ({ newPhone, site }) => {
  const sender = await newPhone(
    {},
    { serviceWorkers: 'block', permissions: ['clipboard-read', 'clipboard-write'] },
  );
  await sender.clock.setSystemTime(SUNDAY);
  await startDaily(sender);
  const [{ day }] = await headers(sender);
  await playOn(sender);
  await skipNearTheEnd(sender);
  await sender.evaluate(tapOn, {});
  const moves = await moveCount(sender);
  await sender.getByRole('button', { name: 'Share' }).tap();
  await expect(sender.locator('.toast')).toContainText('copied');
  const message = await sender.evaluate(() => navigator.clipboard.readText());
  const link = message.split('\n').at(-1);
  expect(message).toMatch(new RegExp(`Daily run, \\w+ ${Number(day.slice(8))}\\n.*${moves}\\smoves`));
  expect(link.length).toBeLessThan(600);
  await sender.close();

  const friend = await newPhone();
  await friend.clock.setSystemTime(SUNDAY);
  await openReady(friend);
  await friend.goto('about:blank');
  await site.stop();

  await friend.goto(link.slice(0, -20));
  await expect(friend.getByRole('alert')).toContainText('cut short');
  await friend.goto(`${link.slice(0, -40)}%0A${link.slice(-40)}`);
  await expect(friend.locator('.plaque')).toContainText(new RegExp(`${moves}\\smoves`));
  await expectAccessible(friend);
  await friend.getByRole('button', { name: 'Race it' }).tap();
  await expect(friend.getByRole('button', { name: /^Your rival/ })).toContainText(String(moves));
  await playOn(friend);
  await expect(friend.getByRole('button', { name: /^Against rival/ }).getByTestId('pace')).toHaveAttribute(
    'data-value',
    '0',
  );
  await skipNearTheEnd(friend);
  await friend.evaluate(tapOn, {});
  // The same taps on the same deal and dice can only draw.
  await expect(friend.getByTestId('result')).toContainText(new RegExp(`Your rival: ${moves}\\smoves.*level`));
  await expect(friend.getByTestId('result')).toContainText(/Par: \d+\smoves/);
  await expectSaved(friend);
  expect(await headers(friend)).toMatchObject([{ origin: 'daily', day, practice: false }]);

  await friend.goto(link);
  await expect(friend.getByTestId('primary')).toHaveText('Race as practice');
  await friend.goto(`./#/today/mercury/${day}`);
  await expectSaved(friend);
  expect((await headers(friend)).map(({ practice }) => practice)).toEqual([false, true]);
});

test.describe(() => {
  test.use({ serviceWorkers: 'block' });

  test.describe(() => {
    test.use({ timezoneId: 'Europe/Moscow' });

    test('a run that crosses midnight stays with its day, and the next day has its own', async ({ page }) => {
      await page.clock.setSystemTime('2027-01-31T23:30+03:00');
      await startDaily(page, 'titanic');
      await page.evaluate(tapOn, { taps: 4, untilSaved: true });
      await page.clock.setSystemTime('2027-02-01T00:01+03:00');
      await skipNearTheEnd(page);
      await page.evaluate(tapOn, {});
      await expectSaved(page);
      await page.getByRole('button', { name: /Daily run, January 31/ }).tap();
      await expect(page.locator('.streaks dd').first()).toHaveText(/^1\sday/);
      await expect(page.getByTestId('dock')).toContainText('Today Not played yet');
      await page.getByTestId('primary').tap();
      await expectSaved(page);
      expect(await headers(page)).toMatchObject(
        ['2027-01-31', '2027-02-01'].map((day) => ({
          day,
          seed: dailySeed('titanic', day),
          practice: false,
        })),
      );
    });
  });

  test('a change of time zone neither repeats a day nor blocks one', async ({ page }) => {
    const browser = await page.context().newCDPSession(page);
    const flyTo = (timezoneId) => browser.send('Emulation.setTimezoneOverride', { timezoneId });
    await page.clock.setSystemTime('2027-01-31T20:00Z');
    await flyTo('Pacific/Auckland');
    await plant(page, [dailyScored('2027-01-30', 170)]);
    await startDaily(page);
    const inAuckland = page.url();

    await flyTo('Pacific/Honolulu');
    await startDaily(page);
    expect(page.url()).not.toBe(inAuckland);
    await page.goto('./#/daily/mercury');
    await expect(page.locator('.streaks dd').first()).toHaveText(/^1\sday/);
    await page.getByRole('button', { name: 'Next day' }).tap();
    await page.getByRole('button', { name: 'Continue' }).tap();
    await expect(page).toHaveURL(inAuckland);

    await flyTo('Pacific/Auckland');
    await startDaily(page);
    expect(page.url()).toBe(inAuckland);
    expect(await headers(page)).toMatchObject(
      ['2027-01-30', '2027-02-01', '2027-01-31'].map((day) => ({ day, practice: false })),
    );
  });

  test('a weekday’s run is dealt in the worker and starred, and its answer costs no streak', async ({
    page,
    context,
  }) => {
    await context.grantPermissions(['clipboard-read', 'clipboard-write']);
    await page.clock.setSystemTime('2027-02-02T12:00Z');
    await page.addInitScript(() => {
      window.answers = [];
      window.Worker = class extends Worker {
        constructor(...given) {
          super(...given);
          this.addEventListener('message', ({ data }) => answers.push(data.result));
        }
      };
    });
    await plant(page, [dailyScored('2027-02-01', 170)]);
    await startDaily(page);
    const [, { setup }] = await headers(page);
    expect(await page.evaluate(() => answers)).toContainEqual([setup, expect.anything()]);
    await expect(page.locator('.status')).toContainText(/Unplanned 7/);
    await expect(page.locator('.status')).toContainText(`★★★ ${Number(setup.voyage.best.toFixed(1))}`);

    await page.getByTestId('plan').tap();
    await page.evaluate(tapOn, {});
    await page.getByRole('button', { name: 'Best route' }).tap();
    await expect(page.getByTestId('answer')).toContainText('→');
    await page.getByRole('button', { name: 'Share' }).tap();
    await expect(page.locator('.toast')).toContainText('copied');
    expect(await page.evaluate(() => navigator.clipboard.readText())).toMatch(
      /Daily run, February 2\n.*7\scertificates\n★☆☆ Route [\d.]+\n/,
    );
    await page.goto('./');
    await expect(page.getByTestId('daily-mercury')).toContainText(/2\sdays/);

    // The first release dealt thirty on a Monday too, and that day keeps its deal.
    await page.goto('./#/today/mercury/2027-02-01');
    await expectSaved(page);
    expect((await headers(page)).at(-1)).toMatchObject({ practice: true, setup: { deal: 'fresh' } });
  });

  test('past days can be played, and coming or unreal ones are explained', async ({ page }) => {
    await page.clock.setSystemTime('2027-01-31T12:00Z');
    await page.goto('./#/today/mercury/2027-02-05');
    await expect(page.getByText('has not come yet')).toBeVisible();
    await page.goto('./#/today/mercury/2027-02-30');
    await expect(page.getByText('no real date')).toBeVisible();
    await page.getByRole('button', { name: 'Calendar' }).tap();
    await page.getByRole('button', { name: 'January 12: Not played yet' }).tap();
    await page.getByTestId('primary').tap();
    await expectSaved(page);
    expect(await headers(page)).toMatchObject([{ day: '2027-01-12', practice: false }]);
  });
});
