import type { Locator, Page } from '@playwright/test';
import { startAdvisedNight, takeAdvice } from './support/advice.ts';
import { card } from './support/mercury.ts';
import { expect, phone, test } from './support/test.ts';

test.use({ serviceWorkers: 'block', chart: false });

/** Plays a night by its hints, and calls `check` wherever a card is advised. */
async function followAdvice(page: Page, check: (advised: Locator) => Promise<void>) {
  await startAdvisedNight(page);
  for (let step = 0; step < 12; step++) await takeAdvice(page, check);
}

test('the chosen card stays in view as the phone turns', async ({ page }) => {
  await page.goto('./#/quick/mercury');
  await expect(page.getByTestId('choice')).toHaveCount(32);
  await card(page, 'Odessa').tap();
  await expect(card(page, 'Odessa')).toBeInViewport({ ratio: 0.99 });
  await page.setViewportSize({ width: 844, height: 390 });
  await expect(card(page, 'Odessa')).toBeInViewport({ ratio: 0.99 });
});

test('the list scrolls to the advised card', async ({ page }) => {
  let asked = 0;
  await followAdvice(page, async (advised) => {
    asked++;
    await expect(advised).toBeInViewport({ ratio: 0.9 });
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
