import { readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import type { Page } from '@playwright/test';
import { moveCount } from './support/mercury.ts';
import { makeNextBuild } from './support/next-build.ts';
import { playOn, returnToForeground, savedGame, startMercury } from './support/saved-game.ts';
import type { Interference } from './support/site.ts';
import { expect, openReady, test } from './support/test.ts';

const NEXT_BUILD = resolve(`.cache/next-build-${process.env.TEST_PARALLEL_INDEX}`);

test.use({ ghost: false });
test.beforeAll(() => makeNextBuild(NEXT_BUILD));

const updateButton = (page: Page) => page.getByRole('button', { name: 'Update' });

const isNextBuild = (page: Page) => page.evaluate(() => document.scripts[0]!.src.endsWith('-next.js'));

const isWaiting = (page: Page) =>
  page.evaluate(async () => Boolean((await navigator.serviceWorker.getRegistration())?.waiting));

function countLoads(page: Page): { count: number } {
  const loads = { count: 0 };
  page.on('load', () => loads.count++);
  return loads;
}

async function expectUpdateFound(page: Page): Promise<void> {
  await expect.poll(() => returnToForeground(page).then(() => isWaiting(page))).toBe(true);
}

async function update(page: Page): Promise<void> {
  await Promise.all([page.waitForEvent('load'), updateButton(page).tap()]);
  await expect(page.getByTestId('offline-ready')).toBeVisible();
  await expect(updateButton(page)).toBeHidden();
  expect(await isNextBuild(page)).toBe(true);
}

test('an update found during a game waits to be asked for, and reloads once', async ({ page, site }) => {
  await openReady(page);
  const loads = countLoads(page);
  await startMercury(page);
  await playOn(page);
  site.deploy(NEXT_BUILD);
  await expectUpdateFound(page);
  await site.stop();

  await playOn(page);
  const game = await savedGame(page);
  expect(game.writer).toBe('worker');
  await expect(updateButton(page)).toBeHidden();
  expect(loads.count).toBe(0);

  await page.goBack();
  await expect(page.getByTestId('offline-ready')).toContainText('There is a new version');
  await update(page);
  await page.getByTestId('continue').tap();
  expect(await moveCount(page)).toBe(game.header.summary.turn);
  expect(loads.count).toBe(1);
  const scripts = await page.evaluate(async () => {
    const cache = await caches.open((await caches.keys())[0]!);
    return (await cache.keys())
      .map(({ url }) => url)
      .filter((url) => url.includes('titanic-screens') && url.includes('.js'));
  });
  expect(scripts).toEqual([expect.stringContaining('-next.js')]);
});

test('an update in one tab leaves a game in another running on its own files', async ({
  page,
  context,
  site,
}) => {
  await openReady(page);
  await startMercury(page);
  const loads = countLoads(page);
  const other = await context.newPage();
  await openReady(other);
  site.deploy(NEXT_BUILD);
  await expectUpdateFound(other);
  await update(other);
  await site.stop();

  await page.bringToFront();
  await playOn(page);
  expect((await savedGame(page)).writer).toBe('worker');
  await page.goBack();
  await page.getByTestId('quick-titanic').tap();
  await expect(page.getByTestId('game')).toBeVisible();
  expect(loads.count).toBe(0);
  await page.goBack();
  await update(page);
});

test('an update is not offered while a game lives only in memory', async ({ page, site }) => {
  await openReady(page);
  site.deploy(NEXT_BUILD);
  await expectUpdateFound(page);
  await expect(updateButton(page)).toBeVisible();
  await page.evaluate(() => {
    ServiceWorker.prototype.postMessage = IDBObjectStore.prototype.put = () => {
      throw new DOMException('', 'QuotaExceededError');
    };
  });
  await startMercury(page);
  await page.goBack();
  await expect(page.getByRole('alert')).toContainText('Not saved');
  await expect(updateButton(page)).toBeHidden();
});

test('with the cache emptied and a newer build on the host, the app still opens', async ({ page, site }) => {
  await openReady(page);
  await page.evaluate(async () => Promise.all((await caches.keys()).map((name) => caches.delete(name))));
  site.deploy(NEXT_BUILD);
  await page.reload();
  await expect(page.getByTestId('quick-mercury')).toBeVisible();
  expect(await isNextBuild(page)).toBe(true);
});

test('a broken download never replaces a working app', async ({ page, site }) => {
  const half = (file: string) => {
    const whole = readFileSync(join(NEXT_BUILD, file));
    return whole.subarray(0, whole.length / 2);
  };
  const SCRIPT = { 'Content-Type': 'text/javascript', 'Cache-Control': 'max-age=9999' };
  const faults: [RegExp, (...request: Parameters<Interference>) => unknown][] = [
    [/^index\.html/, (_, response) => response.writeHead(200, { 'Content-Type': 'text/html' }).end('Log in')],
    [/titanic-screens.*js/, (file, response) => response.writeHead(200, SCRIPT).end(half(file))],
    [/titanic-screens.*js/, (_, response) => response.writeHead(404).end()],
    [/titanic-screens.*js/, (_, response) => response.destroy()],
    [/^sw\.js/, (file, response) => response.writeHead(200, SCRIPT).end(half(file))],
  ];
  await openReady(page);
  site.deploy(NEXT_BUILD);
  for (const [pattern, fault] of faults) {
    let struck = false;
    site.interfere((file, response) => {
      if (!pattern.test(file)) return false;
      struck = true;
      fault(file, response);
      return true;
    });
    const hasGivenUp = () =>
      page.evaluate(async () => {
        const registration = (await navigator.serviceWorker.getRegistration())!;
        await registration.update().catch(() => {});
        while (registration.installing) await new Promise(requestAnimationFrame);
      });
    await expect.poll(() => hasGivenUp().then(() => struck)).toBe(true);
    expect(await isWaiting(page), String(fault)).toBe(false);
  }

  await site.stop();
  await openReady(page);
  expect(await isNextBuild(page)).toBe(false);

  site.interfere(null);
  await site.start();
  await expectUpdateFound(page);
  await update(page);
});
