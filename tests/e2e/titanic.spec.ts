import type { Page } from '@playwright/test';
import { range, sum } from '../../src/engine/lists.ts';
import { expectAccessible } from './support/access.ts';
import { until, withSeed } from './support/mercury.ts';
import { expect, expectSaved, openReady, phone, test } from './support/test.ts';

/** The 1st-class officer starts in B5, next to the captain's way down. */
const SEED = 35;
/** The 3rd-class officer is reached first, and the 1st class amidships stand in his column’s way. */
const FORWARD_SEED = 3;

const fixSeed = (page: Page, seed = SEED) => page.addInitScript(withSeed, seed);
const button = (page: Page, name: string | RegExp) => page.getByRole('button', { name });
const turn = async (page: Page) => Number(await page.getByTestId('move-count').getAttribute('data-value'));
const atRest = (page: Page) => until(page, () => document.querySelector('[data-busy="false"]'));
const isOver = (page: Page) => page.getByTestId('result').isVisible();
const prompt = (page: Page) => page.locator('.prompt');

async function order(page: Page, name: RegExp) {
  await page.getByTestId('choice').filter({ hasText: name }).first().tap();
  await page.getByTestId('primary').tap();
  await atRest(page);
}

async function start(page: Page, route = 'quick/titanic', seed = SEED) {
  await fixSeed(page, seed);
  await page.goto(`./#/${route}`);
}

/** One touch of a player who chooses the first card if there is one, and then presses the main button. */
async function touch(page: Page) {
  const { x, y, width, height } = await until(page, () => {
    const find = (more) => document.querySelector(`[data-busy="false"] [data-testid="dock"] ${more}`);
    const found =
      (!find('.choice[aria-pressed="true"]') && find('[data-testid="choice"]')) || find('.primary');
    return found?.getBoundingClientRect().toJSON();
  });
  expect(y).toBeGreaterThanOrEqual(page.viewportSize().height * 0.55);
  await page.touchscreen.tap(x + width - 30, y + height / 2);
  await atRest(page);
}

test('a whole game is played offline from the dock by the first card, with a restart in the middle', async ({
  profile,
  site,
}) => {
  const small = phone({ width: 360, height: 640 });
  let page = await profile.launch(small);
  await fixSeed(page);
  await openReady(page);
  await site.stop();
  await page.getByTestId('quick-titanic').tap();
  await atRest(page);
  let touches = 1;
  for (; (await turn(page)) < 15; touches++) await touch(page);
  await expectSaved(page);
  const before = [await turn(page), await prompt(page).innerText()];

  page = await profile.launch(small);
  await page.goto('./');
  await page.getByTestId('continue').tap();
  await atRest(page);
  expect([await turn(page), await prompt(page).innerText()]).toEqual(before);
  for (touches++; !(await isOver(page)) && touches <= 200; touches++) await touch(page);

  expect(touches).toBeLessThanOrEqual(200);
  const title = await page.getByRole('heading', { level: 1 }).innerText();
  expect(Number(/^(\d+) of 32 saved$/.exec(title)?.[1])).toBeGreaterThanOrEqual(12);
  await expect(page.getByTestId('result')).toContainText(/Par: \d+ saved.*Remained on the bridge, turn\s23/);
  await button(page, /^Lesson/).tap();
  await expect(page.getByRole('dialog')).toContainText(/costs about.*Luck apart.*Losses and empty seats/, {
    timeout: 60_000,
  });
  await expectAccessible(page);
  await button(page, 'Close').tap();
  await button(page, 'Records').tap();
  await expect(page.locator('.rank-table .earned')).toContainText('1 run');
  await expectAccessible(page);
  await page.goBack();
  await button(page, 'Watch par').tap();
  await expect(page.getByTestId('replay')).toContainText('Par');
  await page.goBack();
  const finding = page.locator('.liner-finding').first();
  const decidedOn = Number(/^Turn\s(\d+)/.exec(await finding.innerText({ timeout: 60_000 }))?.[1]);
  await finding.getByRole('button', { name: 'Try from here' }).tap();
  await expect(prompt(page)).toBeVisible();
  expect(await turn(page)).toBe(decidedOn);
});

test.describe('online', () => {
  test.use({ serviceWorkers: 'block' });

  test('the first turns are played by keyboard, through roles and names, and focus is never lost', async ({
    page,
  }) => {
    await start(page, 'new/titanic');
    await expect(button(page, 'Start')).toBeVisible();
    await expectAccessible(page);
    await button(page, 'Start').press('Enter');
    await atRest(page);
    const controls = page.getByRole('region', { name: 'Controls' });
    const answer = controls.getByRole('group', { name: /\?/ }).getByRole('button');
    await expectAccessible(page);
    while ((await turn(page)) < 6) {
      const wanted = (await page.getByTestId('primary').isEnabled())
        ? page.getByTestId('primary')
        : answer.first();
      for (let tabs = 0; !(await wanted.evaluate((element) => element === document.activeElement)); tabs++) {
        expect(tabs).toBeLessThan(60);
        await page.keyboard.press('Tab');
      }
      await page.keyboard.press('Enter');
      await atRest(page);
      expect(await page.evaluate(() => document.activeElement?.tagName)).not.toBe('BODY');
    }
    await expectAccessible(page);
  });

  test('an order is forecast, changed, undone and replaced by a move by hand', async ({ page }) => {
    await start(page);
    await expect(page.getByTestId('primary')).toBeDisabled();
    await expect(page.getByTestId('choice').first()).toContainText(
      /Go to the 1st-class officer Reaches him before the water of turn\s20 turn\s1/,
    );
    await order(page, /Go to the 1st/);
    await button(page, /^Captain: going to the 1st/).tap();
    await order(page, /Load boat\s2/);
    await expect(prompt(page)).toContainText('the lights will fail');
    await button(page, 'Undo').tap();
    await button(page, 'By hand').tap();
    await atRest(page);
    await order(page, /B5 Floods/);
    await atRest(page);
    await button(page, 'By hand').tap();
    await expect(page.getByRole('status').first()).toContainText('that card has already moved this turn');

    await button(page, 'Menu').tap();
    await button(page, 'Board in words').tap();
    await expect(button(page, /^B5/)).toContainText(/Captain, 1st-class officer — free.*Floods on turn 20/);
    await expectAccessible(page);
    await button(page, /^B5/).tap();
    await expect(page.getByRole('dialog')).toContainText('Leads to: B4, B6.');
    await button(page, 'Read the rule').tap();
    await expect(page.getByRole('heading', { name: 'The liner' })).toBeInViewport();
    await expectAccessible(page);
  });

  test('a tap on an order previews its way, and only the main button gives it', async ({ page }) => {
    await start(page);
    const way = page.locator('.liner-preview');
    await page.getByTestId('choice').first().tap();
    const first = await way.getAttribute('d');
    await button(page, /^Load boat\s2/).tap();
    await expect(way).not.toHaveAttribute('d', first!);
    await expect(prompt(page)).toHaveText('Captain: what next?');
    await page.getByTestId('primary').tap();
    await expect(prompt(page)).not.toHaveText('Captain: what next?');
  });

  test('the board shows the turn under the finger, and letting go returns to now', async ({ page }) => {
    await start(page);
    for (const row of range(3))
      await expect(page.getByTestId('choice').nth(row)).toBeInViewport({ ratio: 1 });
    const strip = page.getByRole('slider', { name: 'Look ahead to a turn' });
    const { x, y, width } = (await strip.boundingBox())!;
    const finger = await page.context().newCDPSession(page);
    const put = (type, share?: number) =>
      finger.send('Input.dispatchTouchEvent', {
        type,
        touchPoints: share ? [{ x: x + width * share, y: y + 24 }] : [],
      });
    await put('touchStart', 0.1);
    await put('touchMove', 0.95);
    await expect(page.getByRole('img', { name: /^The liner on turn 7/ })).toBeVisible();
    await expect(strip).toHaveAttribute('aria-valuetext', /Lost on E\sdeck: 3rd class\s×2/);
    await expect(page.locator('.liner-future .liner-gone')).toHaveCount(5);
    await expect(button(page, /^In danger/)).toContainText('5');
    await put('touchEnd');
    await expect(page.getByRole('img', { name: /^The liner on turn 1/ })).toBeVisible();
  });

  test('the forward 3rd class reach a station whole, by what the dock offers', async ({ page }) => {
    await page.setViewportSize({ width: 360, height: 640 });
    await start(page, 'quick/titanic', FORWARD_SEED);
    await atRest(page);
    while (!/3rd-class officer and his column/.test(await prompt(page).innerText())) await touch(page);
    const rows = page.getByTestId('choice');
    await expect(rows.nth(1)).toBeInViewport({ ratio: 0.95 });
    await expect(rows.filter({ hasText: /fall behind/ }).first()).toBeAttached();
    await order(page, /Station\sI+, moving 1st class first/);
    while ((await turn(page)) < 15) await touch(page);
    await button(page, 'Menu').tap();
    await button(page, /^Log/).tap();
    const log = await page.getByRole('dialog').innerText();
    const freed = [...log.matchAll(/Now free to take your orders: 3rd class(?:\s×(\d))?/g)];
    expect(log).not.toMatch(/(Fell behind|Lost).*3rd class/);
    // The four, and the bow pair who go by themselves.
    expect(sum(freed.map(([, count = 1]) => Number(count)))).toBe(6);
  });

  test('a tap on a piece says what it is, and leads to its orders', async ({ page }) => {
    await start(page);
    await order(page, /Go to the 1st/);
    await atRest(page);
    await page.locator('.liner-card:has(.liner-crown)').tap();
    await expect(page.getByRole('dialog', { name: 'Captain' })).toContainText(
      'going to the 1st-class officer',
    );
    await button(page, 'Give an order').tap();
    await expect(prompt(page)).toHaveText('Captain: what next?');
  });

  test('a hint warns once, marks the run as practice and gives its reason', async ({ page }) => {
    await start(page);
    await button(page, 'Hint').tap();
    await button(page, 'Show the hint, as practice').tap();
    await expect(page.getByTestId('choice').and(page.locator('[aria-pressed="true"]'))).toContainText(
      'Go to the',
    );
    await expect(page.getByRole('region', { name: 'Board' })).toContainText('this one is needed next');
    await button(page, 'Menu').tap();
    await expect(page.getByRole('dialog')).toContainText('Practice');
  });

  test('two people and the computer share the roles, and the dock says whose decision it is', async ({
    page,
  }) => {
    await start(page, 'new/titanic');
    await page.getByRole('radio', { name: 'Share the roles' }).check();
    await page
      .getByRole('group', { name: 'Sailors and 1st class' })
      .getByRole('radio', { name: /Player\s2/ })
      .check();
    await button(page, 'Start').tap();
    await atRest(page);
    await expect(prompt(page)).toHaveText(/^Player\s1\. Captain/);
    await order(page, /Go to the 3rd/);
    await atRest(page);
    while (!/Player\s2/.test(await prompt(page).innerText())) await touch(page);
    await expect(prompt(page)).toContainText('Who takes the engine-room duty?');
    await button(page, 'Other cards…').tap();
    await expect(button(page, /^Captain:/)).toBeVisible();
    await expect(button(page, /^3rd-class officer/)).toHaveCount(0);
  });
});
