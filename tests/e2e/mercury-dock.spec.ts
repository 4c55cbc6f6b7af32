import { throwDie } from '../../src/engine/chance.ts';
import { chartDrawn } from './support/chart.ts';
import { card, fixNextSeed, moveCount, playMercury, playStep, question, thumb } from './support/mercury.ts';
import { expect, phone, test } from './support/test.ts';

test.use({ ...phone({ width: 360, height: 640 }), serviceWorkers: 'block', chart: false });

const button = (page, name) => page.getByRole('button', { name }).last();

async function startIn(page, port, conditions = [], seed = 11) {
  await page.goto('./#/new/mercury');
  await button(page, 'Conditions').tap();
  for (const name of conditions) await page.getByRole('checkbox', { name }).check();
  await button(page, 'Done').tap();
  await fixNextSeed(page, seed);
  await page.getByTestId('primary').tap();
  await card(page, port).tap();
  await page.getByTestId('primary').tap();
  await question(page);
}

async function sailTo(page, port) {
  await question(page);
  await card(page, port).tap();
  await page.getByTestId('primary').tap();
  await question(page);
}

test('Sail waits for an answer about cargo, and leaving it can be taken back', async ({ page }) => {
  await startIn(page, 'Odessa');
  await expect(page.getByTestId('load')).toContainText(/to Havana.*22\sdots · 58,000/);
  await expect(page.getByTestId('primary')).toBeDisabled();
  await page.getByTestId('primary').tap({ force: true });
  await expect(page.getByRole('status').last()).toContainText('First load the cargo or leave it');

  await thumb(button(page, 'Leave it'));
  await expect(page.getByTestId('load')).toHaveCount(0);
  await thumb(button(page, 'Undo'));
  await thumb(button(page, 'Leave it'));
  await thumb(button(page, 'Load after all'));
  await thumb(page.getByTestId('load'));
  await expect(page.getByTestId('choice').locator('b').first()).toHaveText('Novorossiysk');
});

test('undo is free back to the throw, and going further is practice after one warning', async ({ page }) => {
  await startIn(page, 'Odessa');
  await page.getByTestId('load').tap();
  await thumb(button(page, 'Choose each landing by hand'));
  await sailTo(page, 'Alexandria');
  const landings = await page.getByTestId('choice').allInnerTexts();
  await page.getByTestId('choice').last().tap();
  await expect(page.getByTestId('choice').last()).toHaveAttribute('aria-pressed', 'true');

  await button(page, 'Undo').tap();
  await button(page, 'Keep it ranked').tap();
  await expect(page.getByTestId('game')).not.toContainText('practice');
  await button(page, 'Undo').tap();
  await button(page, 'Undo, as practice').tap();
  await expect(page.getByTestId('move-count')).toHaveAttribute('data-value', '0');
  await expect(page.getByTestId('game')).toContainText('practice');

  await playStep(page);
  await question(page);
  expect(await page.getByTestId('choice').allInnerTexts(), 'the same die falls again').toEqual(landings);
  await button(page, 'Undo').tap();
  await expect(page.getByRole('dialog')).toHaveCount(0);
});

test('one throw a tap, the left hand, the dark theme and Russian are settings', async ({ page }) => {
  await startIn(page, 'Odessa');
  await page.getByTestId('load').tap();
  await button(page, 'Menu').tap();
  await button(page, 'Settings').tap();
  for (const name of ['Always', 'Left', 'Dark', 'Русский'])
    await page.getByRole('radio', { name, exact: true }).check();
  await button(page, 'Назад').tap();
  await sailTo(page, 'Марсель');
  expect(await moveCount(page)).toBe(1);
  expect((await page.getByTestId('primary').boundingBox())!.x).toBeLessThan(20);
  await expect(page.locator('html')).toHaveCSS('background-color', 'rgb(12, 26, 38)');
  await expect(page.locator('html')).toHaveAttribute('lang', 'ru');
});

test('a tap stops a voyage, and the next tap is ignored for a moment', async ({ page }) => {
  await page.clock.install();
  await startIn(page, 'Odessa');
  await page.getByTestId('load').tap();
  await question(page);
  await card(page, 'Marseille').tap();
  await expect(page.getByTestId('primary')).toBeEnabled();
  await expect(page.getByTestId('game')).toHaveAttribute('data-busy', 'false');
  await page.clock.pauseAt(Date.now() + 600_000);
  await page.getByTestId('primary').press('Enter');
  await expect(page.getByTestId('primary')).toHaveText('Stop');
  const { x, y } = (await page.getByTestId('primary').boundingBox())!;
  await page.touchscreen.tap(x + 30, y + 30);
  await expect(page.getByTestId('primary')).toHaveText('Sail');
  await page.touchscreen.tap(x + 90, y + 30);
  await expect(page.getByTestId('game')).toHaveAttribute('data-busy', 'true');
  await page.clock.resume();
  await question(page);
  expect(await moveCount(page)).toBe(1);
});

test('the broker looks, reserves and gives back, and the ledger explains the cash', async ({ page }) => {
  await startIn(page, 'Odessa', ['Broker', 'Fees']);
  await thumb(button(page, 'Broker'));
  await expect(button(page, /^London/)).toHaveAccessibleName('London, face down');
  await button(page, /^London/).tap();
  await button(page, /Look for 2,000/).tap();
  await button(page, 'Reserve').tap();
  await button(page, 'Broker').tap();
  await expect(page.getByRole('dialog')).toContainText('London → New York');
  await button(page, 'Give back').tap();
  await expect(button(page, /^London/)).toHaveAccessibleName('London, to New York');
  await button(page, 'Close').tap();

  await page.getByTestId('load').tap();
  await expect(card(page, 'Novorossiysk')).toContainText('fees ≈ 2,000');
  await sailTo(page, 'Novorossiysk');
  await button(page, 'Menu').tap();
  await button(page, 'Ledger').tap();
  await expect(page.getByRole('dialog')).toContainText(
    /−4,000.*Port fee in Novorossiysk.*−2,000.*Broker in London.*−2,000/,
  );
});

test.describe(() => {
  test.use({ ghost: true, chart: true });

  test('a hint gives a reason, and turns the ghost on the same dice from pace into a ship', async ({
    page,
  }) => {
    await startIn(page, 'Odessa');
    await playMercury(page, { untilMove: 4 });
    await expect(button(page, /Against par/)).toContainText(/ahead|behind|level/);
    const ghost = async () => (await chartDrawn(page)).scene.ships.some((ship) => ship.ghost);
    await expect.poll(ghost).toBe(false);
    await button(page, 'Menu').tap();
    await button(page, 'Hint').tap();
    await button(page, 'Show the hint, as practice').tap();
    await expect(
      page.getByTestId('game').getByText(/^(Sail to|Take the cargo|Leave this cargo).*: /),
    ).toBeVisible();
    await expect.poll(ghost).toBe(true);
    await button(page, /Against par/).tap();
    await page.getByRole('radio', { name: 'Off' }).check();
    await expect.poll(ghost).toBe(false);
  });
});

test('computer captains play on when the worker cannot start', async ({ page }) => {
  await page.route(/thinking-worker/, (route) => route.abort());
  await page.goto('./#/new/mercury');
  await button(page, /^Family game/).tap();
  await fixNextSeed(page, 5);
  await page.getByTestId('primary').tap();
  await playMercury(page, { untilMove: 3 });
  await page.locator('.digest').tap();
  await expect(page.getByRole('dialog')).toContainText('Round 2 · Greenhorn');
});

test('set-up remembers the last choice, and explains a sum that it cannot take', async ({ page }) => {
  await page.goto('./#/new/mercury');
  await button(page, /^First voyage/).tap();
  await page.getByRole('button', { name: 'Game', exact: true }).tap();
  await page.getByRole('textbox').fill('10 000 001');
  await expect(page.getByRole('dialog')).toContainText('Enter a whole number from 1 to 10,000,000');
  await page.getByRole('textbox').fill('1 234 000');
  await button(page, 'Done').tap();
  await page.getByTestId('primary').tap();
  await expect(button(page, /Target/)).toContainText('1,234,000');
  await page.goto('./#/new/mercury');
  await page.reload();
  await expect(page.getByText('Businessman · 1,234,000 · 30 certificates (black)')).toBeVisible();
});

test('the Bermuda Triangle is entered only by hand, and the new ship then waits three moves', async ({
  page,
}) => {
  const throwsThree = [...Array(50).keys()].find((seed) => throwDie(seed, 0) === 3);
  await startIn(page, 'Havana', ['Surprise'], throwsThree);
  await page.getByTestId('load').tap();
  await button(page, 'Choose each landing by hand').tap();
  await sailTo(page, 'Colombo');
  await expect(card(page, 'Bermuda')).toHaveAttribute('aria-pressed', 'false');
  await expect(card(page, 'Bermuda')).toContainText('ship and cargo lost');
  await sailTo(page, 'Bermuda');
  await expect(page.getByTestId('game')).toContainText('The compass spins');
  await sailTo(page, 'New York');
  await page.getByTestId('load').tap();
  await question(page);
  expect(await moveCount(page)).toBe(4);
  await expect(page.getByTestId('game')).toContainText('Misses a move');
});
