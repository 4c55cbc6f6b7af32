import { expectAccessible } from './support/access.ts';
import { dailyScored, finishedGame, plant, scored } from './support/planted-runs.ts';
import { storedGames } from './support/play.ts';
import { expect, expectSaved, phone, test } from './support/test.ts';

test.use({ serviceWorkers: 'block', chart: false });

const button = (page, name) => page.getByRole('button', { name });

test('records keep set-ups, practice and other people’s games apart, and offer a tour again', async ({
  page,
}) => {
  await plant(page, [
    finishedGame('record-120-two-ships'),
    finishedGame('record-30'),
    scored('record-30', 161),
    scored('record-30', 175),
    scored('record-30', 120, { practice: true }),
    scored('record-30', 110, { origin: 'imported' }),
  ]);
  await expect(page.locator('.plaque')).toContainText(/161\smoves.*Smart Fellow/);
  await expect(page.getByRole('img', { name: /3\sruns\. Best: 161\smoves\. Worst: 202/ })).toBeVisible();
  await expect(page.locator('.earned')).toHaveText([/150–200.*161 2\sruns/, /> 200.*202/, /500–700.*560/]);

  await page.getByTestId('choice').last().tap();
  await expect(page.locator('.plaque')).toContainText(/560\smoves/);
  await page.getByTestId('choice').first().tap();
  await button(page, 'History').tap();
  const listed = page.getByRole('dialog').locator('.row b');
  for (const [kind, results] of [
    ['Practice', [/120/]],
    ['Others’', [/110/]],
    ['Ranked', [/175/, /161/, /202/]],
  ]) {
    await page.getByRole('radio', { name: kind }).tap();
    await expect(listed).toHaveText(results);
  }

  await listed.last().tap();
  await button(page, /tour again/).tap();
  await expect(page.getByTestId('plan-call').nth(30)).toBeAttached();
  await expectSaved(page);
  const started = (await page.evaluate(storedGames)).find(({ header }) => !header.summary.finished).header;
  expect(started).toMatchObject({ setup: finishedGame('record-30').setup, practice: false });
  expect(started.seed).not.toBe(finishedGame('record-30').seed);
});

test('a fresh deal’s missing par is worked out and kept, and a result shows its record', async ({ page }) => {
  await plant(page, [scored('record-30', 230), finishedGame('record-30'), finishedGame('fresh-deal')]);
  const pars = async () => (await page.evaluate(storedGames)).map(({ header }) => header.par?.turn);
  await expect.poll(pars).toEqual([undefined, undefined, expect.any(Number)]);
  await expect(page.locator('.plaque strong')).toHaveText(`${208 - (await pars())[2]} behind`);

  await page.goto('./#/game/planted-1');
  const result = page.getByTestId('result');
  await expect(result).toContainText(/New record.*Former best: 230\smoves.*28 ahead/);
  await expect(result).toContainText(/Par: \d+\smoves/);
  await expect.poll(pars).toEqual([undefined, expect.any(Number), expect.any(Number)]);
});

test('storage that cannot be read is not shown as having no records', async ({ page }) => {
  await page.addInitScript(() => {
    IDBFactory.prototype.open = () => {
      throw new DOMException('Denied', 'SecurityError');
    };
  });
  await page.goto('./#/records');
  await expect(page.getByText('could not be read')).toBeVisible();
  await page.goto('./#/today/mercury');
  await expect(page.getByTestId('game')).toBeVisible();
});

test.describe('in Russian on a small screen', () => {
  test.use(phone({ width: 320, height: 568, language: 'ru' }));
  test('records and the calendar pass axe and fit', async ({ page }) => {
    async function check(landmark) {
      await expect(page.locator(landmark).first()).toBeVisible();
      await expectAccessible(page);
      expect(await page.locator('.screen-body').evaluate((body) => body.scrollWidth - body.clientWidth)).toBe(
        0,
      );
    }
    await page.clock.setFixedTime('2026-01-20T12:00Z');
    await plant(page, [
      dailyScored('2026-01-19', 170),
      dailyScored('2026-01-12', 180, { practice: true }),
      scored('record-30', 161),
      scored('record-30', 140),
    ]);
    await check('.plot');
    await page.locator('.bar .button').nth(1).tap();
    await check('dialog .row');
    await page.keyboard.press('Escape');
    await page.locator('.bar .button').nth(2).tap();
    await check('.month .kept');
  });
});
