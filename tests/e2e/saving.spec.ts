import { expectAccessible } from './support/access.ts';
import { moveCount } from './support/mercury.ts';
import { storedGames } from './support/play.ts';
import { downloadExport, playOn, returnToForeground, savedGame, startMercury } from './support/saved-game.ts';
import { expect, openReady, test } from './support/test.ts';

test.use({ chart: false });

test('a worker that is stopped, of another schema or silent costs no move', async ({ page, context }) => {
  await openReady(page);
  await startMercury(page);
  const browser = await context.newCDPSession(page);
  await browser.send('ServiceWorker.enable');
  await page.exposeFunction('stopWorker', () => browser.send('ServiceWorker.stopAllWorkers'));

  for (const fault of ['other schema', 'stopped mid-write', 'silent']) {
    await test.step(fault, async () => {
      await page.evaluate((fault) => {
        window.realPost ??= ServiceWorker.prototype.postMessage;
        let stopped = false;
        ServiceWorker.prototype.postMessage = function (message, ports) {
          if (fault === 'silent') return;
          window.realPost.call(
            this,
            fault === 'other schema' ? { ...message, schema: '9.9' } : message,
            ports,
          );
          if (fault === 'stopped mid-write' && !stopped) void window.stopWorker();
          stopped = true;
        };
      }, fault);
      await playOn(page);
      const { writer } = await savedGame(page);
      if (fault !== 'stopped mid-write') expect(writer).toBe('page');
    });
  }
});

test('with storage full, play goes on under a notice, and all is written once there is room', async ({
  page,
  context,
  site,
}) => {
  const browser = await context.newCDPSession(page);
  await browser.send('Storage.overrideQuotaForOrigin', {
    origin: new URL(site.url).origin,
    quotaSize: 4_000_000,
  });
  await openReady(page);
  await startMercury(page);
  await savedGame(page);
  await page.evaluate(async () => {
    const opening = indexedDB.open('ballast');
    opening.onupgradeneeded = () => opening.result.createObjectStore('ballast', { autoIncrement: true });
    await new Promise((resolve) => opening.addEventListener('success', resolve));
    for (let size = 65_536; size >= 1; ) {
      const transaction = opening.result.transaction('ballast', 'readwrite');
      transaction.objectStore('ballast').add(crypto.getRandomValues(new Uint8Array(size)));
      await new Promise((resolve) => {
        transaction.oncomplete = resolve;
        transaction.onabort = () => {
          size /= 16;
          resolve(null);
        };
      });
    }
    opening.result.close();
  });

  await playOn(page);
  await expect(page.getByRole('alert')).toContainText('Not saved: storage is full');
  const move = await playOn(page);
  await expect(page.getByTestId('game')).toHaveAttribute('data-saved', 'false');
  await expectAccessible(page);
  await page.getByRole('button', { name: 'Export' }).tap();
  const exported = await downloadExport(page);

  await browser.send('Storage.overrideQuotaForOrigin', { origin: new URL(site.url).origin });
  const { header, actions } = await savedGame(page);
  expect(header.summary.turn).toBe(move);
  expect(JSON.parse(exported).games).toMatchObject([{ actions }]);
  await expect(page.getByRole('alert')).toBeHidden();
});

test('storage cleared during play gets the whole game again', async ({ page, context, site }) => {
  await openReady(page);
  await startMercury(page);
  await playOn(page);
  const before = await savedGame(page);
  const browser = await context.newCDPSession(page);
  await browser.send('Storage.clearDataForOrigin', { origin: new URL(site.url).origin, storageTypes: 'all' });
  await playOn(page);
  expect((await savedGame(page)).actions.slice(0, before.actions.length)).toEqual(before.actions);
});

test('a stale tab takes the newer game and says so', async ({ page, context }) => {
  await openReady(page);
  await startMercury(page);
  await playOn(page);
  await savedGame(page);
  const other = await context.newPage();
  await other.goto(page.url());
  await playOn(other);
  const newer = await savedGame(other);

  await page.getByTestId('choice').or(page.getByTestId('load')).first().tap();
  await page.getByTestId('primary').dispatchEvent('click');
  await expect(page.getByText('went on in another tab').last()).toBeVisible();
  expect((await savedGame(page)).actions.slice(0, newer.actions.length)).toEqual(newer.actions);

  await playOn(page);
  const newest = await savedGame(page);
  await returnToForeground(other);
  await expect.poll(() => moveCount(other)).toBe(newest.header.summary.turn);
});

test.describe('without a service worker', () => {
  test.use({ serviceWorkers: 'block' });

  test('refused storage leaves a game that can be left and continued', async ({ page }) => {
    await page.addInitScript(() => {
      IDBFactory.prototype.open =
        Storage.prototype.getItem =
        Storage.prototype.setItem =
          () => {
            throw new DOMException('', 'SecurityError');
          };
    });
    await page.goto('./');
    await startMercury(page);
    const move = await playOn(page);
    await page.goBack();
    await expect(page.getByRole('alert')).toContainText('Not saved: the browser refuses storage');
    await page.getByTestId('continue').tap();
    expect(await moveCount(page)).toBe(move);
  });

  test('a database that never opens is "could not read", never "no games"', async ({ page }) => {
    await page.clock.install();
    await page.addInitScript(() => {
      IDBFactory.prototype.open = () => {
        document.documentElement.dataset.opening = 'true';
        return Object.assign(Object.create(IDBOpenDBRequest.prototype), { addEventListener() {} });
      };
    });
    await page.goto('./');
    await expect(page.getByTestId('quick-mercury')).toBeVisible();
    await expect(page.locator('html')).toHaveAttribute('data-opening');
    await page.clock.fastForward(10_000);
    await expect(page.getByText('Could not read saved games')).toBeVisible();
  });

  test('a save whose log no longer replays is kept, and can be exported', async ({ page }) => {
    await page.goto('./');
    await startMercury(page);
    const { header } = await savedGame(page);
    await page.evaluate(async (id) => {
      const opening = indexedDB.open('seven-feet');
      await new Promise((resolve) => opening.addEventListener('success', resolve));
      const transaction = opening.result.transaction('logs', 'readwrite');
      transaction.objectStore('logs').put({ actions: ['no-such-action'], rival: null, notes: {} }, id);
      await new Promise((resolve) => transaction.addEventListener('complete', resolve));
    }, header.id);
    await page.reload();
    await expect(page.getByText('Its save is damaged')).toBeVisible();
    await page.getByRole('button', { name: 'Export the game' }).tap();
    expect(await downloadExport(page)).toContain('no-such-action');
    expect(await page.evaluate(storedGames)).toMatchObject([{ actions: ['no-such-action'] }]);
  });
});
