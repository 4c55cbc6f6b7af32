import { readFileSync } from 'node:fs';
import { expect, type Page } from '@playwright/test';

const AXE = readFileSync('node_modules/axe-core/axe.min.js', 'utf8');

async function violations(page: Page, options = {}): Promise<string[]> {
  // Its source is large, so it goes into each page once.
  if (!(await page.evaluate(() => 'axe' in window))) await page.evaluate(AXE);
  return page.evaluate(async (chosen) => {
    const found = await window.axe.run({ resultTypes: ['violations'], selectors: false, ...chosen });
    return found.violations.map(({ id, nodes }) => `${id}: ${nodes.map((node) => node.html).join(' ')}`);
  }, options);
}

async function swapTheme(page: Page): Promise<string> {
  const root = page.locator('html');
  const other = (await root.getAttribute('data-theme')) === 'dark' ? 'light' : 'dark';
  await page.emulateMedia({ colorScheme: other });
  await expect(root).toHaveAttribute('data-theme', other);
  return other;
}

/** Runs all of axe in the present theme, and its colour rules again in the other, which then stays. */
export async function expectAccessibleAndSwapTheme(page: Page): Promise<void> {
  expect(await violations(page)).toEqual([]);
  const other = await swapTheme(page);
  const runOnly = ['color-contrast', 'link-in-text-block'];
  expect(await violations(page, { runOnly }), `${other} theme`).toEqual([]);
}

export async function expectAccessible(page: Page): Promise<void> {
  await expectAccessibleAndSwapTheme(page);
  await swapTheme(page);
}
