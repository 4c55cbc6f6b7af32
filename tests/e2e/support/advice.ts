import { expect, type Locator, type Page } from '@playwright/test';
import { fixNextSeed, question } from './mercury.ts';

const advised = (page: Page) => page.getByRole('button', { name: /Advice$/ });
const press = (page: Page, name: string) => page.getByRole('button', { name, exact: true }).press('Enter');

/** Starts a night of Titanic as practice, so that hints come with no warning. */
export async function startAdvisedNight(page: Page): Promise<void> {
  await page.goto('./');
  await fixNextSeed(page, 17);
  await page.getByTestId('quick-titanic').tap();
  await question(page);
  await press(page, 'Hint');
  await press(page, 'Show the hint, as practice');
  await expect(advised(page)).toBeVisible();
}

/** One press of the main button, by keyboard, after a hint if a choice is owed. `check` sees the advised card. */
export async function takeAdvice(page: Page, check?: (card: Locator) => Promise<void>): Promise<void> {
  if ((await question(page)) === 'choice') await press(page, 'Hint');
  await expect(page.getByTestId('primary')).toBeEnabled();
  if ((await advised(page).count()) > 0) await check?.(advised(page));
  await page.getByTestId('primary').press('Enter');
  await question(page);
}
