import { readdirSync } from 'node:fs';
import {
  FIRST_SCREEN_BUDGET,
  firstScreenFiles,
  gzipped,
  PRECACHE_BUDGET,
  precachedFiles,
} from '../bench/sizes.ts';
import { DIST } from './support/site.ts';
import { expect, test } from './support/test.ts';

test.use({ serviceWorkers: 'block' });

test('the home screen’s buttons need at most 25 kB', async ({ page, site }) => {
  const needed = firstScreenFiles(DIST);
  // Any other script or style is never answered, so the buttons must do without it.
  site.interfere((file) => /\.(js|css)$/.test(file) && !needed.includes(file));
  await page.goto('./', { waitUntil: 'commit' });
  await expect(page.getByTestId('quick-mercury')).toBeVisible();
  await expect(page.getByRole('button', { name: /Learn to play/ })).toBeVisible();
  expect(gzipped(DIST, needed)).toBeLessThanOrEqual(FIRST_SCREEN_BUDGET);
});

test('everything precached, with the service worker, is at most 320 kB', () => {
  const files = precachedFiles(DIST);
  expect(files).toEqual(
    expect.arrayContaining(readdirSync(`${DIST}/assets`).map((name) => `assets/${name}`)),
  );
  expect(gzipped(DIST, [...files, 'sw.js'])).toBeLessThanOrEqual(PRECACHE_BUDGET);
});

test('one game loads none of the other', async ({ page, site }) => {
  await page.goto('./#/quick/mercury');
  await expect(page.getByTestId('choice').first()).toBeVisible();
  expect(site.requests.filter((file) => /^assets\/mercury/.test(file))).not.toEqual([]);
  expect(site.requests.filter((file) => /^assets\/titanic/.test(file))).toEqual([]);
});

test('no other script or style is even asked for before the buttons are there', async ({ page }) => {
  await page.addInitScript(() => {
    new MutationObserver(() => {
      if (document.querySelector('[data-testid="quick-mercury"]')) window.buttonsAt ??= performance.now();
    }).observe(document, { childList: true, subtree: true });
  });
  await page.goto('./');
  await expect(page.locator('.offline-slot')).not.toBeEmpty();
  const early = await page.evaluate(() =>
    performance
      .getEntriesByType('resource')
      .filter(({ name, startTime }) => /\.(js|css)$/.test(name) && startTime <= window.buttonsAt)
      .map(({ name }) => name),
  );
  expect(early).toHaveLength(firstScreenFiles(DIST).length - 1);
});
