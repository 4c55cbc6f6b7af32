import type { Locator, Page } from '@playwright/test';
import { card, fixNextSeed, question } from './support/mercury.ts';
import { expect, test } from './support/test.ts';

test.use({ serviceWorkers: 'block' });

/** An answer to these changes the game for good, so they are tried last. */
const ASKED_ONCE = ['Give up this run?', 'Make this a practice run?'];

const button = (page: Page, name) => page.getByRole('button', { name }).last();

/** Counts the clicks that reach a control. While `held` is set no guard can run out, however slow the machine. */
test.beforeEach(({ page }) =>
  page.addInitScript(() => {
    const later = setTimeout;
    window.setTimeout = (work, wait) => {
      const unlessHeld = () => (window.held && wait === 300 ? later(unlessHeld, 10) : work());
      return later(unlessHeld, wait === 300 ? 20 : wait);
    };
    addEventListener('click', ({ target }) => target.closest('.tap-guard') || window.pressed++, true);
  }),
);

/** The second tap comes once the screen has answered the first, and must press nothing. */
async function doubleTap(page: Page, target: Locator) {
  await target.scrollIntoViewIfNeeded();
  await page.waitForFunction(() => !document.querySelector('.tap-guard'));
  const box = (await target.boundingBox())!;
  const name = await target.textContent();
  await page.evaluate(() => Object.assign(window, { held: true, pressed: 0 }));
  for (const stray of [0, 8]) {
    await page.touchscreen.tap(box.x + box.width / 2 + stray, box.y + box.height / 2);
    await page.evaluate(() => new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve, 30))));
  }
  expect(await page.evaluate(() => window.pressed), `taps that pressed something after "${name}"`).toBe(1);
  await page.evaluate(() => Object.assign(window, { held: false }));
}

/** Double-taps each button of the open sheet, and of every sheet that one leads to. Rows alike are tried once. */
async function everyButton(page: Page, open: () => Promise<void>, seen = new Set<string>()) {
  const sheet = page.getByRole('dialog').last();
  const buttons = sheet.locator('button:enabled:not([data-repeats])');
  const title = async () => ((await sheet.count()) > 0 ? sheet.locator('h2').first().textContent() : null);
  await open();
  const own = await title();
  seen.add(own);
  const kinds = await buttons.evaluateAll((all) =>
    all.map((one) => (one.matches('.row, .log-turn > *, .tile') ? one.className : one.outerHTML)),
  );
  for (const index of new Set(kinds.map((kind) => kinds.indexOf(kind)))) {
    await doubleTap(page, buttons.nth(index));
    const next = await title();
    if (next && !seen.has(next))
      await everyButton(page, () => open().then(() => buttons.nth(index).press('Enter')), seen);
    await open();
  }
  return seen;
}

/** Gives a way back to a game's own screen, and from there into a sheet. */
function wayInto(page: Page, name: string) {
  const address = page.url();
  return async () => {
    while (page.url() !== address || (await page.getByRole('dialog').count()) > 0) {
      if (page.url() === address) await page.keyboard.press('Escape');
      else await page.evaluate((to) => location.assign(to), address);
    }
    await button(page, name).press('Enter');
    await expect(page.getByRole('dialog')).toBeVisible();
  };
}

test('in Mercury a double tap presses one button, in the dock and in every sheet', async ({ page }) => {
  await page.goto('./#/new/mercury');
  await doubleTap(page, button(page, 'Conditions'));
  await page.getByRole('checkbox', { name: 'Broker' }).check();
  await doubleTap(page, button(page, 'Done'));
  await fixNextSeed(page, 11);
  await doubleTap(page, page.getByTestId('primary'));
  await card(page, 'Odessa').tap();
  await doubleTap(page, page.getByTestId('primary'));
  await doubleTap(page, page.getByTestId('load'));
  await question(page);

  await doubleTap(page, button(page, 'Broker'));
  for (const name of [
    /^London/,
    /Look for/,
    'Another port',
    /^London/,
    'Reserve',
    'Broker',
    'Give back',
    'Close',
  ])
    await doubleTap(page, button(page, name));
  const seen = await everyButton(page, wayInto(page, 'Menu'), new Set(ASKED_ONCE));
  expect(seen.size).toBeGreaterThan(8);
  await wayInto(page, 'Menu')();
  for (const name of [
    'Hint',
    'Keep it ranked',
    'Menu',
    'Hint',
    /^Show the hint/,
    'Menu',
    'Give up',
    'Play on',
    'Menu',
    'Give up',
    'Give up',
  ])
    await doubleTap(page, button(page, name));
  await expect(page.getByTestId('result')).toBeVisible();
});

test('in Titanic a double tap presses one button, in the dock and in every sheet', async ({ page }) => {
  await page.goto('./#/quick/titanic');
  await page.getByTestId('choice').first().tap();
  await doubleTap(page, page.getByTestId('primary'));
  await doubleTap(page, page.getByTestId('primary'));
  await question(page);
  const seen = await everyButton(page, wayInto(page, 'Menu'));
  expect(seen.size).toBeGreaterThan(4);
});

test('a double tap presses one button in the sheets of Games and Settings', async ({ page }) => {
  await page.goto('./#/quick/titanic');
  await page.getByTestId('choice').first().tap();
  await page.getByTestId('primary').tap();
  await expect(page.getByTestId('game')).toHaveAttribute('data-saved', 'true');
  await page.goto('./#/settings');
  await everyButton(page, wayInto(page, /^(Full )?back ?up/i));
  await page.goto('./#/games');
  await wayInto(page, /^Titanic/)();
  for (const name of [/Rename/, 'Close']) await doubleTap(page, button(page, name));
  await wayInto(page, /^Titanic/)();
  await doubleTap(page, button(page, /Delete/));
});
