import type { Locator, Page } from '@playwright/test';
import { card, playStep, question } from './support/mercury.ts';
import { expect, phone, test } from './support/test.ts';

test.use({ serviceWorkers: 'block' });

/** The second tap waits for the screen to change, but is stamped 0.15 s after the first on any machine. */
async function doubleTap(page: Page, target: Locator) {
  const box = (await target.boundingBox())!;
  const touchPoints = [{ x: box.x + box.width / 2, y: box.y + box.height / 2 }];
  const session = await page.context().newCDPSession(page);
  const start = Date.now() / 1000;
  for (const timestamp of [start, start + 0.15]) {
    await session.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints, timestamp });
    await session.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [], timestamp });
    await expect(target).toHaveCount(0);
    await question(page);
  }
}

/** Plays Titanic's guide by keyboard, and calls `check` wherever a card is advised. */
async function followAdvice(page: Page, check: (advised: Locator) => Promise<void>) {
  await page.goto('./#/learn/titanic');
  await page.getByRole('button', { name: 'Next' }).press('Enter');
  const advised = page.getByRole('button', { name: /Advice$/ });
  for (let step = 0; step < 12; step++) {
    if ((await question(page)) === 'choice') {
      await advised.waitFor();
      await check(advised);
      await advised.press('Enter');
    } else await page.getByTestId('primary').press('Enter');
  }
}

test('a double tap does not press what takes the first button’s place', async ({ page }) => {
  await page.goto('./#/learn/mercury');
  await expect(page.getByTestId('primary')).toBeEnabled();
  await playStep(page);
  await question(page);
  await doubleTap(page, page.getByTestId('load'));
  await expect(page.getByTestId('primary')).toBeDisabled();

  await page.goto('./#/quick/titanic');
  await doubleTap(page, page.getByTestId('choice').filter({ hasText: 'Give the order' }).first());
  await expect(page.getByRole('dialog')).toHaveCount(0);
});

test('the chosen card stays in view as the row fills, and as the phone turns', async ({ page }) => {
  await page.goto('./#/learn/mercury');
  await expect(page.getByTestId('choice')).toHaveCount(32);
  await expect(card(page, 'Odessa')).toBeInViewport({ ratio: 0.99 });
  await page.setViewportSize({ width: 844, height: 390 });
  await expect(card(page, 'Odessa')).toBeInViewport({ ratio: 0.99 });
});

test('focus goes along when the row scrolls to the advised card', async ({ page }) => {
  let asked = 0;
  await followAdvice(page, async (advised) => {
    // At the first question focus is still in the guide's note.
    if (asked++ > 0) await expect(advised).toBeFocused();
  });
  expect(asked).toBeGreaterThan(3);
});

test.describe('on a phone on its side', () => {
  test.use(phone({ width: 844, height: 390 }));

  test('every line stays inside its card', async ({ page }) => {
    await followAdvice(page, async () => {
      const spilling = await page
        .getByTestId('choice')
        .evaluateAll((cards) => cards.filter((one) => one.scrollHeight > one.clientHeight + 2).length);
      expect(spilling).toBe(0);
    });
  });
});
