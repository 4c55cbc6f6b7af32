import { readFileSync } from 'node:fs';
import { expect, type Page } from '@playwright/test';

const AXE = readFileSync('node_modules/axe-core/axe.min.js', 'utf8');

async function violations(page: Page, options = {}): Promise<string[]> {
  // Its source is large, so it goes into each page once.
  if (!(await page.evaluate(() => 'axe' in window))) await page.evaluate(AXE);
  return page.evaluate(async (chosen) => {
    const found = await window.axe.run({ resultTypes: ['violations'], ...chosen });
    return found.violations.map(({ id, nodes }) => `${id}: ${nodes.map((node) => node.html).join(' ')}`);
  }, options);
}

/** Runs all of axe in the present theme, and its colour rules again in the other. */
export async function expectAccessible(page: Page): Promise<void> {
  const root = page.locator('html');
  const theme = await root.getAttribute('data-theme');
  expect(await violations(page), `${theme} theme`).toEqual([]);
  const other = theme === 'dark' ? 'light' : 'dark';
  await page.emulateMedia({ colorScheme: other });
  await expect(root).toHaveAttribute('data-theme', other);
  expect(
    await violations(page, { runOnly: ['color-contrast', 'link-in-text-block'] }),
    `${other} theme`,
  ).toEqual([]);
  await page.emulateMedia({ colorScheme: theme === 'dark' ? 'dark' : 'light' });
  await expect(root).toHaveAttribute('data-theme', theme!);
}
