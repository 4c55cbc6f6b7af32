import { text } from 'node:stream/consumers';
import { chromium, expect } from '@playwright/test';
import { range } from '../../src/engine/lists.ts';
import { launchOptions, phone } from '../e2e/support/browser.ts';
import { serveSite } from '../e2e/support/site.ts';
import { nearestFirst, saveOf } from '../files/games.ts';

const GAMES = 20_000;

/** Runs in the page. A backup replays nothing, so one log serves under every seed. */
async function plant([{ actions, rival, notes, ...header }, count]) {
  const opening = indexedDB.open('seven-feet');
  await new Promise((resolve) => opening.addEventListener('success', resolve));
  const transaction = opening.result.transaction(['headers', 'logs'], 'readwrite');
  for (let seed = 0; seed < count; seed++) {
    const id = `g${seed}`;
    transaction.objectStore('headers').put({ header: { ...header, id, seed }, revision: 1 }, id);
    transaction.objectStore('logs').put({ actions, rival, notes }, id);
  }
  await new Promise((resolve) => transaction.addEventListener('complete', resolve));
  opening.result.close();
}

export default async function () {
  const site = await serveSite();
  const browser = await chromium.launch(launchOptions());
  try {
    const page = await browser.newPage({ ...phone(), baseURL: site.url, serviceWorkers: 'block' });
    page.setDefaultTimeout(600_000);
    await page.goto('./#/games');
    await page.getByText('0 games on this device').waitFor();
    await page.evaluate(plant, [saveOf(nearestFirst(1)), GAMES]);
    await page.goto('./#/settings');
    const devtools = await page.context().newCDPSession(page);
    async function heap() {
      await devtools.send('HeapProfiler.collectGarbage');
      return Math.round((await devtools.send('Runtime.getHeapUsage')).usedSize / 2 ** 20);
    }

    await page.getByRole('button', { name: /^Backup/ }).tap();
    const sheet = page.getByRole('dialog');
    const save = sheet.getByRole('button', { name: /^Save as a file/ });
    await save.waitFor();
    const parts = await sheet.getByRole('radio').count();
    const ids = new Set();
    const heaps = [];
    for (const part of range(parts)) {
      await sheet.getByRole('radio').nth(part).check();
      await save.filter({ hasText: `backup-${part + 1}-of` }).waitFor();
      heaps.push(await heap());
      const download = page.waitForEvent('download');
      await save.tap();
      for (const { id } of JSON.parse(await text(await (await download).createReadStream())).games)
        ids.add(id);
    }
    expect(ids.size).toBe(GAMES);
    // Two parts alone would be 36 MB.
    expect(Math.max(...heaps)).toBeLessThan(36);
    return { games: GAMES, parts, 'heap with each part ready, MB': heaps };
  } finally {
    await browser.close();
    await site.stop();
  }
}
