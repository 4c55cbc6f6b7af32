import { expectAccessible, expectAccessibleAndSwapTheme } from './support/access.ts';
import { fixNextSeed, playStep, question } from './support/mercury.ts';
import { skipNearTheEnd } from './support/near-the-end.ts';
import { tapOn } from './support/play.ts';
import { expect, phone, test } from './support/test.ts';

test.use({ serviceWorkers: 'block', chart: false });

const button = (page, name) => page.getByRole('button', { name, exact: typeof name === 'string' }).last();

/** Walks through the app's own screens and both games', and calls `check` on each. */
async function visitScreens(page, check) {
  async function sheet(...names) {
    for (const name of names) await button(page, name).click();
    await expect(page.getByRole('dialog')).toBeVisible();
    await check(page);
    await page.keyboard.press('Escape');
    await expect(page.getByRole('dialog')).toHaveCount(0);
  }
  for (const [route, heading] of [
    ['', 'Seven Feet'],
    ['settings', 'Settings'],
    ['learn', 'Learn to play'],
    ['nowhere', 'No such page'],
    ['c/cut-short', 'A challenge'],
    ['rules/mercury', 'The chart'],
    ['new/mercury', 'Mercury'],
  ]) {
    await page.goto(`./#/${route}`);
    await expect(page.getByRole('heading', { name: heading, exact: true })).toBeVisible();
    await check(page);
  }
  await button(page, /^Everything on/).click();
  for (const part of ['Game', 'Players', 'Conditions']) await sheet(part);

  await fixNextSeed(page, 3);
  await page.getByTestId('primary').click();
  const seen = new Set();
  while (seen.size < 4) {
    await question(page);
    const [asked] =
      /you start|Cargo in|Where next|Where to stop/.exec(await page.getByTestId('dock').innerText()) ?? [];
    if (asked && !seen.has(asked)) await check(page);
    if (asked === 'Where next' && !seen.has(asked)) await sheet('Broker');
    if (asked) seen.add(asked);
    if (seen.size < 4) await playStep(page, (target) => target.click());
  }
  await button(page, 'Plan the tour').click();
  await check(page);
  await button(page, 'Plan the tour').click();
  await sheet('Menu', 'Cargo and ships', /^London/);
  await sheet('Menu');
  for (const tile of [
    'Standings',
    'Ledger',
    'Logbook',
    'Cargo and ships',
    'Dice',
    'What is this?',
    'Last round',
  ])
    await sheet('Menu', tile);

  for (const game of ['mercury', 'titanic']) {
    await page.goto(`./#/ladder/${game}`);
    await expect(page.getByTestId('stars')).toBeVisible();
    await check(page);
    await page.getByTestId('primary').click();
    await question(page);
    await check(page);
  }

  await page.goto('./#/new/mercury');
  await button(page, /^Short voyage/).click();
  await check(page);
  await page.getByTestId('enter-code').click();
  for (const [code, answer] of [
    ['5000004', 'A digit is wrong'],
    ['5000003', 'Your first try counts'],
  ]) {
    await page.getByTestId('code-field').fill(code);
    await expect(page.getByRole('main')).toContainText(answer);
    await check(page);
  }
  await page.getByTestId('primary').click();
  await expect(page.getByTestId('code')).toBeVisible();
  await check(page);
  await skipNearTheEnd(page);
  await page.evaluate(tapOn);
  await button(page, 'Best route').click();
  await expect(page.getByTestId('answer')).toBeVisible();
  await check(page);

  await page.goto('./#/code/6000005');
  await page.getByTestId('primary').click();
  for (let touches = 0; touches < 3; touches++) await playStep(page, (target) => target.click());
  await question(page);
  await sheet('Menu');
  for (const tile of ['Log', 'The night ahead', 'What is this?']) await sheet('Menu', tile);
  await page.evaluate(tapOn);
  await expect(page.getByText(/^Par: \d/)).toBeVisible();
  await check(page);

  await page.goto('./#/learn/titanic/stern');
  await question(page);
  await page.evaluate(tapOn);
  await check(page);
}

test('axe finds nothing in either theme', async ({ page }) => {
  await visitScreens(page, expectAccessibleAndSwapTheme);
});

/** Nothing sticks out sideways, and the bar is on the screen or one scroll away. */
async function expectToFit(page) {
  const faults = await page.evaluate(() => {
    const scope = document.querySelector('dialog[open]') ?? document;
    const sideways = (element) =>
      element.closest('.choices, .diagram, .strip, .liner-roster, .chart, .rank-table, .unseen, svg');
    const outside = [...scope.querySelectorAll('button, input, h1, h2, p, td')].filter((element) => {
      const { left, right } = element.getBoundingClientRect();
      return !sideways(element) && (left < -1 || right > innerWidth + 1);
    });
    const cut = [...scope.querySelectorAll('.primary, h1, .tiles > *')].filter(
      (element) => !sideways(element) && element.scrollWidth > element.clientWidth + 1,
    );
    return [...outside, ...cut].map((element) => element.textContent);
  });
  expect(faults).toEqual([]);
  const last = page.locator('.bar button').last();
  await last.scrollIntoViewIfNeeded();
  await expect(last).toBeInViewport({ ratio: 0.9 });
}

test.describe('at 320×568', () => {
  test.use(phone({ width: 320, height: 568 }));

  test('every screen fits with text at 200%', async ({ page }) => {
    await page.addInitScript(() =>
      addEventListener('DOMContentLoaded', () =>
        document.documentElement.style.setProperty('font-size', '200%'),
      ),
    );
    await visitScreens(page, expectToFit);
  });
});

test.describe('on a desktop', () => {
  test.use({ viewport: { width: 1280, height: 800 }, isMobile: false, hasTouch: false });

  test('Mercury is played to its end by keyboard, through roles and names, with the dock at the side', async ({
    page,
  }) => {
    async function press(name) {
      const target = page.getByRole('button', { name }).first();
      await expect(target).toBeEnabled();
      for (let tabs = 0; !(await target.evaluate((element) => element === document.activeElement)); tabs++) {
        expect(tabs, `Tab should reach ${name}`).toBeLessThan(60);
        await page.keyboard.press('Tab');
      }
      await page.keyboard.press('Enter');
    }

    await page.goto('./');
    await press('New game: Mercury');
    await press(/^First voyage/);
    await fixNextSeed(page, 2);
    await press(/^Start$/);
    await press(/^Odessa/);
    expect((await page.getByTestId('dock').boundingBox())!.x).toBeGreaterThan(800);
    await press(/^Start$/);
    await expect(page.getByRole('status').last()).toContainText('Cargo in Odessa: to Havana');
    await expect(page.getByRole('region', { name: 'Board' })).toContainText('In Odessa');
    await press(/Load to/);
    await expect(page.getByRole('region', { name: 'Log' })).toContainText(/loaded in Odessa/i);
    await expectAccessible(page);

    for (let asked = await question(page); asked !== 'result'; asked = await question(page)) {
      await expect(page.locator('body'), 'focus is never lost').not.toBeFocused();
      await press({ load: /Load to/, choice: /\d+\smoves? \d+\sdots/, primary: /^Sail$/ }[asked]);
      if (asked === 'choice') await expect(page.getByTestId('primary')).toBeFocused();
    }
    await expect(page.getByRole('heading', { level: 1, name: /\d+\smoves/ })).toBeFocused();
  });
});

test('a launch in the dark theme is held back until the theme is set', async ({ page }) => {
  await page.addInitScript(() => {
    localStorage.setItem('seven-feet:settings', '{"theme":"dark"}');
    requestAnimationFrame(() => {
      window.firstFrame = getComputedStyle(document.documentElement).backgroundColor;
    });
  });
  await page.route(/index-.*\.js/, async (route) => {
    await new Promise((resolve) => setTimeout(resolve, 300));
    await route.continue();
  });
  await page.goto('./');
  await expect.poll(() => page.evaluate(() => window.firstFrame)).toBe('rgb(12, 26, 38)');
});
