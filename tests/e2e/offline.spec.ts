import { fixNextSeed, moveCount } from './support/mercury.ts';
import { skipNearTheEnd } from './support/near-the-end.ts';
import { tapOn } from './support/play.ts';
import { playOn, returnToForeground, savedGame, startMercury } from './support/saved-game.ts';
import { expect, openReady, test } from './support/test.ts';

test('with the server stopped, a restarted browser resumes on the same move and finishes', async ({
  profile,
  site,
}) => {
  let page = await profile.launch();
  await openReady(page);
  await fixNextSeed(page, 3);
  await startMercury(page);
  await skipNearTheEnd(page, 40);
  await playOn(page);
  const before = await savedGame(page);
  expect(before.writer).toBe('worker');
  expect(before.header.summary.turn).toBeGreaterThan(10);
  expect(before.header.summary.finished).toBe(false);

  await site.stop();
  page = await profile.launch();
  // The page is forbidden to write, so every move from here on is the worker's.
  await page.addInitScript(() => {
    IDBObjectStore.prototype.put = () => {
      throw new Error('The page wrote');
    };
  });
  await openReady(page);
  await page.getByTestId('continue').tap();
  expect(await moveCount(page)).toBe(before.header.summary.turn);
  await page.evaluate(tapOn);
  await expect(page.getByTestId('result')).toBeVisible();
  const after = await savedGame(page);
  expect(after).toMatchObject({ writer: 'worker', header: { summary: { finished: true, achieved: 30 } } });
  expect(after.actions.slice(0, before.actions.length)).toEqual(before.actions);
});

test('Chromium finds the app installable under a sub-path', async ({ profile, site }) => {
  const page = await profile.launch();
  await openReady(page);
  const browser = await page.context().newCDPSession(page);
  expect(await browser.send('Page.getInstallabilityErrors')).toEqual({ installabilityErrors: [] });
  const { errors, manifest, data } = await browser.send('Page.getAppManifest');
  expect(errors).toEqual([]);
  expect(manifest).toMatchObject({ scope: site.url, startUrl: site.url });

  const { icons, screenshots } = JSON.parse(data!);
  expect(icons.map(({ purpose }) => purpose)).toContain('maskable');
  for (const { src, sizes } of [
    ...icons,
    ...screenshots,
    { src: 'apple-touch-icon.png', sizes: '180x180' },
  ]) {
    const picture = await page.request.get(src);
    expect(picture.ok(), src).toBe(true);
    const png = await picture.body();
    expect(`${png.readUInt32BE(16)}x${png.readUInt32BE(20)}`, src).toBe(sizes);
  }
});

test('a network that never answers delays neither launch nor saving', async ({ page, site }) => {
  await openReady(page);
  site.stall();
  await page.goto('./?from=a-link');
  await expect(page.getByTestId('offline-ready')).toBeVisible();
  await startMercury(page);
  await playOn(page);
  expect((await savedGame(page)).writer).toBe('worker');
});

test('after a hard reload, ready still means that the network is not needed', async ({
  page,
  site,
  context,
}) => {
  await openReady(page);
  const loaded = page.waitForEvent('load');
  await (await context.newCDPSession(page)).send('Page.reload', { ignoreCache: true });
  await loaded;
  await expect(page.getByTestId('offline-ready')).toBeVisible();
  await site.stop();
  await startMercury(page);
  expect((await savedGame(page)).writer).toBe('worker');
});

test('the app is not ready until its last file has arrived intact', async ({ page, site }) => {
  const held = new Promise<() => void>((resolve) => {
    site.interfere((file, response) => {
      if (!file.includes('titanic-screens')) return false;
      resolve(() => response.writeHead(200, { 'Cache-Control': 'max-age=9999' }).end('Log in to the wifi'));
      return true;
    });
  });
  await page.goto('./');
  const lie = await held;
  await expect(page.getByText('Downloading for offline play')).toBeVisible();
  lie();
  await expect(page.getByText('the download failed')).toBeVisible();
  await expect(page.getByTestId('offline-ready')).toBeHidden();

  site.interfere(null);
  await page.getByRole('button', { name: 'Try again' }).tap();
  await expect(page.getByTestId('offline-ready')).toBeVisible();
});

test('an emptied cache is noticed, and filled again when the network returns', async ({ page, site }) => {
  await openReady(page);
  await site.stop();
  await page.evaluate(async () => Promise.all((await caches.keys()).map((name) => caches.delete(name))));
  await returnToForeground(page);
  await expect(page.getByText('Not ready for flight')).toBeVisible();

  await site.start();
  await returnToForeground(page);
  await expect(page.getByTestId('offline-ready')).toBeVisible();
  await site.stop();
  await openReady(page);
  await startMercury(page);
});

test('the cache outlives the clean-up of a Workbox site at the root, and replaces the first release’s', async ({
  page,
  site,
}) => {
  await openReady(page);
  const names = () => page.evaluate(() => caches.keys());
  await page.evaluate((scope) => caches.open(`workbox-precache-v2-${scope}`), site.url);
  await returnToForeground(page);
  await expect.poll(names).toHaveLength(1);
  // Workbox deletes every cache whose name holds this and its own scope.
  expect((await names())[0]).not.toContain('-precache-');
  expect((await names())[0]).toContain(site.url);
});

test('on plain http the page saves by itself, and says why it needs the network', async ({
  profile,
  site,
}) => {
  const page = await profile.launch({}, [
    '--host-resolver-rules=MAP laptop.test 127.0.0.1',
    '--no-proxy-server',
  ]);
  await page.goto(site.url.replace('127.0.0.1', 'laptop.test'));
  await expect(page.getByText('offline play needs an https address')).toBeVisible();
  await startMercury(page);
  const move = await playOn(page);
  expect((await savedGame(page)).writer).toBe('page');
  await page.reload();
  expect(await moveCount(page)).toBe(move);
});

test('the security policy stops inline script', async ({ page, problems }) => {
  await page.goto('./');
  const title = await page.evaluate(() => {
    document.head.append(Object.assign(document.createElement('script'), { text: 'document.title = "ran"' }));
    return document.title;
  });
  expect(title).not.toBe('ran');
  await expect.poll(() => problems.splice(0).join()).toContain("default-src 'self'");
});
