import { readFileSync } from 'node:fs';
import { chromium, expect } from '@playwright/test';
import { range } from '../../src/engine/lists.ts';
import { launchOptions, phone } from '../e2e/support/browser.ts';
import { serveSite } from '../e2e/support/site.ts';
import { backupOf, nearestFirst, saveOf, shortened } from '../files/games.ts';

const DEALS = 20;
const REPEATS = 5;

/** Whole 30-certificate runs, every tenth of them unfinished. */
function libraryOf(count) {
  const runs = range(DEALS).map((seed) => saveOf(nearestFirst(seed)));
  const deals = runs.map((run, index) => (index % 10 === 0 ? shortened(run, 200) : run));
  const saves = range(count).map((index) => ({
    ...deals[index % DEALS],
    id: `g${index}`,
    updatedAt: 1e12 + index,
  }));
  return backupOf(saves);
}

/** Milliseconds on the page's clock from `start`, or else from the launch, until the selector matches. */
function appearance(page, selector, start = 0) {
  const matched = (wanted) => document.querySelector(wanted) && performance.now();
  return page
    .waitForFunction(matched, selector)
    .then(async (at) => Math.round((await at.jsonValue()) - start));
}

async function timed(page, act, selector) {
  const start = await page.evaluate(() => performance.now());
  await act();
  return appearance(page, selector, start);
}

const median = (values) => values.toSorted((first, second) => first - second)[values.length >> 1];

async function measure(browser, site, count) {
  const context = await browser.newContext({ ...phone(), baseURL: site.url });
  const page = await context.newPage();
  page.setDefaultTimeout(300_000);
  const click = (name) => () => page.getByRole('button', { name }).dispatchEvent('click');
  await page.goto('./');
  await page.getByTestId('offline-ready').waitFor();
  await page.goto('./#/import');
  const text = libraryOf(count);
  const picker = page.locator('input[type=file]');
  await picker.waitFor({ state: 'attached' });
  const file = { name: 'backup.txt', mimeType: 'text/plain', buffer: Buffer.from(text) };
  await picker.setInputFiles(file);
  const check = await timed(page, () => {}, '.import-heading');
  const store = await timed(page, click(/^Import \d/), '[data-testid=saved-game]');

  const launches = [];
  const lists = [];
  for (const _ of range(REPEATS)) {
    await page.goto('about:blank');
    await page.goto('./', { waitUntil: 'commit' });
    launches.push(await appearance(page, '[data-testid=continue]'));
    lists.push(
      await timed(page, () => page.evaluate(() => location.assign('#/games')), '[data-testid=saved-game]'),
    );
  }

  const backup = await timed(page, click('Backup'), 'dialog .row');
  const download = page.waitForEvent('download');
  await page.getByRole('button', { name: /^Save as a file/ }).tap();
  const logs = (json) =>
    Object.fromEntries(JSON.parse(json).games.map(({ id, actions }) => [id, actions.join()]));
  expect(logs(readFileSync(await (await download).path(), 'utf8'))).toEqual(logs(text));
  await context.close();
  const megabytes = Number((text.length / 2 ** 20).toFixed(1));
  return { megabytes, launch: median(launches), list: median(lists), backup, check, store };
}

export default async function () {
  const site = await serveSite();
  const browser = await chromium.launch(launchOptions());
  try {
    return {
      '200 games, ms': await measure(browser, site, 200),
      '2,000 games, ms': await measure(browser, site, 2_000),
    };
  } finally {
    await browser.close();
    await site.stop();
  }
}
