import { startAdvisedNight, takeAdvice } from './support/advice.ts';
import { fixNextSeed, playMercury, playStep, question } from './support/mercury.ts';
import { expect, expectSaved, test } from './support/test.ts';

test.use({ serviceWorkers: 'block', chart: false });

const button = (page, name) => page.getByRole('button', { name, exact: typeof name === 'string' }).last();
const note = (page) => page.locator('.guide-note p');

test('Mercury’s guide follows a player who strays, can be skipped, and stays on the home screen', async ({
  page,
}) => {
  await page.goto('./#/learn/mercury');
  await question(page);
  await button(page, 'Leave it').tap();
  await expect(note(page)).toContainText('1/8 The holds are empty');
  await button(page, 'Skip the guide').tap();
  await expect(note(page)).toHaveCount(0);
  await expectSaved(page);
  await page.goto('./');
  await expect(page.getByTestId('continue')).toBeVisible();
  await button(page, 'Voyages and drills').tap();
  await expect(page.getByRole('heading', { name: 'First cargo' })).toBeVisible();
  await expect(page.getByTestId('primary')).toHaveText('Continue');
});

test('Titanic’s guide can be skipped for good, which leaves the goal on show', async ({ page }) => {
  await page.goto('./#/learn/titanic');
  await button(page, 'Skip the guide').tap();
  await expectSaved(page);
  await page.reload();
  await expect(page.locator('.prompt')).toHaveText('Captain: what next?');
  await expect(note(page)).toHaveCount(0);
  await button(page, /^Bring the three 2nd-class cards/).tap();
  await expect(page.getByRole('dialog', { name: 'First orders' })).toContainText(/3 of 3 by turn\s6/);
});

test('Titanic’s advice is announced, and no news is announced twice', async ({ page }) => {
  await startAdvisedNight(page);
  await page.evaluate(() => {
    window.heard = [];
    new MutationObserver((changes) =>
      heard.push(...changes.flatMap(({ addedNodes }) => [...addedNodes].map((node) => node.textContent))),
    ).observe(document.querySelector('[role="status"] .unseen'), { childList: true });
  });
  const heard = (words) => page.evaluate((from) => window.heard.filter((text) => from.test(text)), words);
  for (let touches = 0; (await heard(/Boat\s1 is being lowered/)).length === 0; touches++) {
    expect(touches).toBeLessThanOrEqual(30);
    await takeAdvice(page);
  }
  await takeAdvice(page);
  expect(await heard(/^Advice: Load boat\s1\. It is the earliest/)).not.toEqual([]);
  expect(await heard(/Boat\s1 is being lowered/)).toHaveLength(1);
});

test('"what is this?" leads from a figure, an event and a term to its rule', async ({ page }) => {
  async function expectRule(heading: string) {
    await expect(page.getByRole('heading', { name: heading, exact: true })).toBeInViewport();
    await button(page, 'Back').tap();
    await expect(page.getByTestId('game')).toBeVisible();
  }
  await page.goto('./');
  await fixNextSeed(page, 7);
  await page.getByTestId('quick-mercury').tap();
  await button(page, /^Top rank/).tap();
  await expect(page.getByRole('dialog', { name: 'Rank' })).toBeVisible();
  await button(page, 'Read the rule').tap();
  await expectRule('Record holder');
  await playMercury(page, { untilMove: 1 });
  for (const name of ['Menu', 'Logbook', /^Move 1 /, /^Hold/]) await button(page, name).tap();
  await expectRule('Cargo');

  await page.goto('./#/learn/titanic');
  await button(page, 'Skip the guide').tap();
  for (let touches = 0; touches < 3; touches++) await playStep(page);
  await question(page);
  for (const name of ['Menu', 'Log', /has his order/]) await button(page, name).tap();
  await expectRule('Who moves how far');
  for (const name of ['Menu', 'What is this?', /^White circle/]) await button(page, name).tap();
  await expectRule('The boats');
});

test('a long press explains a card without choosing it, even with no context menu event', async ({
  page,
}) => {
  await page.addInitScript(() => addEventListener('contextmenu', (event) => event.stopPropagation(), true));
  await page.goto('./#/quick/mercury');
  const card = page.getByTestId('choice').first();
  const { x, y } = (await card.boundingBox())!;
  const session = await page.context().newCDPSession(page);
  await session.send('Input.dispatchTouchEvent', {
    type: 'touchStart',
    touchPoints: [{ x: x + 20, y: y + 20 }],
  });
  await expect(page.getByRole('dialog', { name: 'Alexandria' })).toBeVisible();
  await session.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
  await button(page, 'Close').tap();
  await expect(card).toHaveAttribute('aria-pressed', 'false');
});

test('a refusal says why, and goes with the next touch', async ({ page }) => {
  await page.goto('./#/quick/mercury');
  await page.locator('.primary-slot').tap();
  await expect(page.locator('.toast')).toHaveText('Choose a start port first.');
  await page.getByTestId('choice').first().tap();
  expect(await page.locator('.toast').count()).toBe(0);
});
