import { chromium } from '@playwright/test';
import { par } from '../../src/games/mercury/bots/par.ts';
import { VOYAGES } from '../../src/games/mercury/data/voyages.ts';
import { mercury } from '../../src/games/mercury/rules/mercury.ts';
import { voyageSetup } from '../../src/games/mercury/rules/setup.ts';
import { launchOptions, phone } from '../e2e/support/browser.ts';
import { fixNextSeed, playStep, question } from '../e2e/support/mercury.ts';
import { plant } from '../e2e/support/planted-runs.ts';
import { serveSite } from '../e2e/support/site.ts';
import { nearestFirst } from '../files/players.ts';

const tall = { ...phone(), deviceScaleFactor: 2 };
const wide = { ...phone({ width: 1280, height: 800 }), isMobile: false };

/** The sizes are the ones that the manifest declares. */
const PICTURES = [
  { name: 'mercury', game: 'mercury', device: tall, seed: 4, touches: 3 },
  { name: 'titanic', game: 'titanic', device: tall, seed: 1, touches: 27 },
  { name: 'wide', game: 'mercury', device: wide, seed: 4, touches: 12 },
];

/** The first six, most by the best route and one by the nearest port. */
const EARLIER_VOYAGES = [...VOYAGES.keys()].slice(0, 6).map((id, seed) => {
  const setup = voyageSetup(id);
  const opening = id === 'end' ? [] : par({ edition: 1, setup, seed }, () => {});
  const { actions, state } = nearestFirst(seed, setup, undefined, opening);
  return { game: 'mercury', edition: 1, setup, seed, actions, summary: mercury.summary(state) };
});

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

const climber = await browser.newPage({ ...tall, serviceWorkers: 'block' });
await plant(climber, EARLIER_VOYAGES, site.url);
await climber.goto(`${site.url}#/ladder/mercury`);
await climber.waitForTimeout(3000);
await climber.screenshot({ path: 'public/screenshots/voyages.png' });
await browser.close();
await site.stop();
