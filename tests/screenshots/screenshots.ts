import { chromium } from '@playwright/test';
import { launchOptions, phone } from '../e2e/support/browser.ts';
import { fixNextSeed, playStep, question } from '../e2e/support/mercury.ts';
import { serveSite } from '../e2e/support/site.ts';

const tall = { ...phone(), deviceScaleFactor: 2 };
const wide = { ...phone({ width: 1280, height: 800 }), isMobile: false };

/** The sizes are the ones that the manifest declares. */
const PICTURES = [
  { name: 'mercury', game: 'mercury', device: tall, seed: 4, touches: 3 },
  { name: 'titanic', game: 'titanic', device: tall, seed: 1, touches: 27 },
  { name: 'wide', game: 'mercury', device: wide, seed: 4, touches: 12 },
];

const site = await serveSite();
const browser = await chromium.launch(launchOptions());
for (const { name, game, device, seed, touches } of PICTURES) {
  const page = await browser.newPage({ ...device, serviceWorkers: 'block' });
  await page.goto(site.url);
  await fixNextSeed(page, seed);
  await page.getByTestId(`quick-${game}`).tap();
  const chosen = page.locator('.choice[aria-pressed="true"]');
  for (let touch = 0; touch < touches || !((await question(page)) && (await chosen.count())); touch++)
    await playStep(page);
  // The chart's paper and the ghost arrive from workers.
  await page.waitForTimeout(3000);
  await page.screenshot({ path: `public/screenshots/${name}.png` });
  await page.close();
}
const page = await browser.newPage({ ...tall, serviceWorkers: 'block' });
await page.goto(`${site.url}#/quick/mercury`);
await page.getByTestId('plan').tap();
for (const port of ['st-petersburg', 'hamburg', 'london', 'rotterdam', 'new-york'])
  await page.locator(`[data-testid="port"][data-port="${port}"]`).tap();
await question(page);
await page.screenshot({ path: 'public/screenshots/planner.png' });
await browser.close();
await site.stop();
