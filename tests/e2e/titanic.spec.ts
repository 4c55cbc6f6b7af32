import type { Page } from '@playwright/test';
import { expectAccessible } from './support/access.ts';
import { expect, expectSaved, openReady, phone, test } from './support/test.ts';

/** The 1st-class officer starts in B5, next to the captain's way down. */
const SEED = 35;

/** A new game's seed is the first four bytes of a random id. */
function fixSeed(page: Page) {
  return page.addInitScript((seed) => {
    const random = crypto.getRandomValues.bind(crypto);
    crypto.getRandomValues = (bytes) => {
      new DataView(random(bytes).buffer).setUint32(0, seed);
      return bytes;
    };
  }, SEED);
}

const button = (page: Page, name: string | RegExp) => page.getByRole('button', { name });
const turn = async (page: Page) => Number(await page.getByTestId('move-count').getAttribute('data-value'));
const atRest = (page: Page) => page.waitForFunction(() => document.querySelector('[data-busy="false"]'));
const isOver = (page: Page) => page.getByTestId('result').isVisible();
const prompt = (page: Page) => page.locator('.prompt');

async function order(page: Page, name: RegExp) {
  await page.getByTestId('choice').filter({ hasText: name }).first().tap();
  await page.getByTestId('primary').tap();
  await atRest(page);
}

async function start(page: Page, route = 'quick/titanic') {
  await fixSeed(page);
  await page.goto(`./#/${route}`);
}

/** One touch of a player who chooses the first card if there is one, and then presses the main button. */
async function touch(page: Page) {
  const target = await page.waitForFunction(() => {
    const find = (more) => document.querySelector(`[data-busy="false"] [data-testid="dock"] ${more}`);
    const found =
      (!find('.choice[aria-pressed="true"]') && find('[data-testid="choice"]')) || find('.primary');
    return found?.getBoundingClientRect().toJSON();
  });
  const { x, y, width, height } = await target.jsonValue();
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
  expect(Number(/^(\d+) of 32 saved$/.exec(title)?.[1])).toBeGreaterThanOrEqual(15);
  await expect(page.getByTestId('result')).toContainText(/Par: \d+ saved.*Remained on the bridge, turn\s23/);
  await button(page, 'Losses').tap();
  await expect(page.getByRole('dialog')).toContainText('Lost to the flooding');
  await expectAccessible(page);
  await button(page, 'Close').tap();
  await button(page, 'Records').tap();
  await expect(page.locator('.rank-table .earned')).toContainText('1 run');
  await expectAccessible(page);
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
    const answer = controls.getByRole('group', { name: /\?$|cannot pass/ }).getByRole('button');
    await expectAccessible(page);
    while ((await turn(page)) < 8) {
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
      /1st-class officer · this turn · B5 · floods on\s20/,
    );
    await order(page, /Give the order 1st/);
    await button(page, /^Captain: going to the 1st/).tap();
    await order(page, /Load boat 2/);
    await expect(button(page, /^Captain: loading boat\s2/)).toBeVisible();
    await button(page, 'Undo').tap();
    await button(page, 'By hand').tap();
    await atRest(page);
    await order(page, /B5 floods/);
    await atRest(page);
    await expect(button(page, /^Sailors\s×6/)).toBeVisible();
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
    await button(page, /^Load boat 2/).tap();
    await expect(way).not.toHaveAttribute('d', first!);
    await expect(prompt(page)).toHaveText('Captain: what next?');
    await page.getByTestId('primary').tap();
    await expect(button(page, /^Captain: loading boat\s2/)).toBeVisible();
  });

  test('a tap on a piece says what it is, and leads to its orders', async ({ page }) => {
    await start(page);
    await order(page, /Give the order 1st/);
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
      'Give the order',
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
    await order(page, /Give the order 3rd/);
    await atRest(page);
    while (!/Player\s2/.test(await prompt(page).innerText())) await touch(page);
    await expect(prompt(page)).toContainText('Who takes the engine-room duty?');
    await expect(button(page, /^3rd-class officer: fetching/)).toHaveAttribute('aria-disabled', 'true');
  });
});
