import { readFileSync } from 'node:fs';
import { fixNextSeed } from './support/mercury.ts';
import { finishedGame, plant } from './support/planted-runs.ts';
import { downloadExport, playOn, returnToForeground, startMercury } from './support/saved-game.ts';
import { DIST } from './support/site.ts';
import { expect, openReady, phone, test } from './support/test.ts';

const CODE = /#\/c\/(\S+)/.exec(readFileSync('tests/fixtures/formats/link-1.txt', 'utf8'))![1];

const button = (page, name) => page.getByRole('button', { name });

test('a link whose # became %23 opens its challenge, before the app is cached and offline after', async ({
  page,
  site,
}) => {
  site.interfere((file, response) => {
    if (!file.includes('%23')) return false;
    response.writeHead(404, { 'Content-Type': 'text/html' }).end(readFileSync(`${DIST}/404.html`));
    return true;
  });
  await page.goto(`./%23/c/${CODE}`, { waitUntil: 'commit' });
  await expect(button(page, 'Race it')).toBeVisible();
  await expect(page.getByText('The run will be kept in this browser')).toBeInViewport();
  await expect(button(page, 'Copy the link')).toBeVisible();

  await openReady(page);
  await site.stop();
  await page.addInitScript(() => Object.assign(navigator, { standalone: true }));
  await page.goto(`./index.html%23%2Fc%2F${CODE}?from=chat`);
  await expect(button(page, 'Race it')).toBeVisible();
  await expect(button(page, 'Copy the link'), 'the app is installed').toBeHidden();
});

test.describe('without the worker', () => {
  test.use({ serviceWorkers: 'block' });

  test('Try again brings back a database that only a new page can open', async ({ page }) => {
    await page.goto('./');
    for (const route of ['games', 'records/mercury', '']) {
      await page.goto('./#/rules');
      await page.evaluate((next) => {
        IDBDatabase.prototype.transaction = IDBFactory.prototype.open = () => {
          throw new DOMException('Connection to Indexed Database server lost', 'UnknownError');
        };
        location.hash = `#/${next}`;
      }, route);
      await Promise.all([page.waitForEvent('load'), button(page.getByTestId('dock'), 'Try again').tap()]);
      await expect(
        page
          .getByRole('radio')
          .or(button(page, /Learn to play/))
          .first(),
      ).toBeAttached();
      await expect(button(page.getByTestId('dock'), 'Try again')).toBeHidden();
    }
  });

  test('a browser that is too old is told so at launch, and can still back up its games', async ({
    page,
  }) => {
    await plant(page, [finishedGame('record-30')]);
    await page.addInitScript(() => {
      for (const name of ['toReversed', 'toSorted', 'toSpliced', 'with']) delete Array.prototype[name];
    });
    await page.goto('./');
    await expect(page.getByText('This browser is too old')).toBeVisible();
    await button(page, 'Back up').tap();
    expect(JSON.parse(await downloadExport(page)).games).toHaveLength(1);
    await expect(page.getByTestId('quick-mercury')).toHaveCount(0);
  });

  test('a translated page says what an untranslated one does', async ({ page }) => {
    await page.goto('./');
    await expect(page.locator('.offline')).toBeVisible();
    await page.evaluate(() => {
      // Like a browser's translator, it replaces every text that has words, also those that come later.
      const done = new WeakSet();
      window.translate = (kind) => {
        const walker = document.createTreeWalker(document.getElementById('app'), NodeFilter.SHOW_TEXT);
        const texts = [];
        while (walker.nextNode()) texts.push(walker.currentNode);
        for (const text of texts.filter((each) => /\w/.test(each.data) && !done.has(each))) {
          const translated = new Text(text.data.toUpperCase());
          done.add(translated);
          const font = document.createElement('font');
          font.append(translated);
          text.replaceWith(kind === 'font' ? font : translated);
        }
      };
    });
    const words = async () => (await page.getByTestId('dock').textContent()).toUpperCase();
    await fixNextSeed(page, 3);
    await startMercury(page);
    for (const standIn of ['font', 'text']) {
      await page.evaluate((kind) => window.translate(kind), standIn);
      const move = await playOn(page);
      await expect(page.getByTestId('move-count')).toHaveText(String(move));
    }
    const translated = await words();
    await expect(page.getByTestId('game')).toHaveAttribute('data-saved', 'true');
    await page.reload();
    await expect.poll(words).toBe(translated);
  });

  test('under a forced dark mode the light theme stays, and where it cannot, dice keep their pips', async ({
    page,
    context,
  }) => {
    await page.addInitScript(() =>
      localStorage.setItem('seven-feet:settings', '{"theme":"light","options":{"ghost":"off"}}'),
    );
    await page.goto('./');
    await fixNextSeed(page, 3);
    await startMercury(page);
    await playOn(page);
    /** How light each pixel in the middle of it is, from 0 to 255, darkest first. */
    const shades = async (locator) =>
      page.evaluate(
        async (bytes) => {
          const pen = new OffscreenCanvas(24, 24).getContext('2d');
          pen.drawImage(await createImageBitmap(new Blob([new Uint8Array(bytes)])), 0, 0, 24, 24);
          return [
            ...pen
              .getImageData(4, 4, 16, 16)
              .data.filter((_, index) => index % 4 === 1)
              .sort(),
          ];
        },
        [...(await locator.screenshot())],
      );
    const paper = async () => (await shades(button(page, 'Menu')))[128];
    await (await context.newCDPSession(page)).send('Emulation.setAutoDarkModeOverride', { enabled: true });
    // With a light preference it is forced on every page, as in some messengers.
    await expect.poll(paper).toBeLessThan(100);
    const die = await shades(page.locator('.die').first());
    expect(die.at(-1) - die[0]).toBeGreaterThan(50);
    await page.emulateMedia({ colorScheme: 'dark' });
    await expect.poll(paper).toBeGreaterThan(200);
  });

  test('an iPhone’s text size is followed, up to twice the usual', async ({ page, site }) => {
    // Only Apple's browsers have that font, so a size stands in for it.
    site.interfere((file, response) => {
      if (!/^assets\/index.*css$/.test(file)) return false;
      const styles = readFileSync(`${DIST}/${file}`, 'utf8')
        .replace('-webkit-touch-callout:none', 'color:red')
        .replace('font:-apple-system-body', 'font-size:var(--text-size,17px)');
      response.writeHead(200, { 'Content-Type': 'text/css' }).end(styles);
      return true;
    });
    await page.goto('./');
    const root = page.locator('html');
    await expect(root).toHaveCSS('font-size', '17px');
    for (const [chosen, shown] of [
      ['53px', '32px'],
      ['23px', '23px'],
    ]) {
      await root.evaluate((html, size) => html.style.setProperty('--text-size', size), chosen);
      await returnToForeground(page);
      await expect(root).toHaveCSS('font-size', shown);
    }
  });

  test('home offers a backup of results that may be erased, and rests once it is made', async ({ page }) => {
    await plant(page, Array(3).fill(finishedGame('record-30')));
    await page.goto('./');
    await button(page, 'Back up your games').tap();
    expect(JSON.parse(await downloadExport(page)).games).toHaveLength(3);
    await expect(page.locator('.toast'), 'no page is told what became of a download').toContainText(
      'If none appears',
    );
    const backedUp = () =>
      page.evaluate(() => JSON.parse(localStorage['seven-feet:backup-reminder']).backedUp);
    expect(await backedUp()).toBe(0);
    await button(page, 'I have the file').tap();
    expect(await backedUp()).toBeGreaterThan(0);
  });
});

test.describe('on the smallest iPhone, in Russian', () => {
  test.use({ ...phone({ width: 320, height: 568, language: 'ru' }), userAgent: 'iPhone' });

  /** Words that are cut off, or lie over a card's picture. */
  const misplaced = (page) =>
    page.evaluate(() => {
      const box = (element) => element.getBoundingClientRect();
      const cut = [...document.querySelectorAll('.offline > p, .offline > .button')].filter(
        (each) =>
          box(each).bottom > box(each.closest('.hero')).bottom || each.scrollHeight > each.offsetHeight,
      );
      const overPicture = [...document.querySelectorAll('.game-card > :not(img)')].filter(
        (each) => box(each).left + each.scrollWidth > box(each.parentElement.querySelector('img')).left + 1,
      );
      return [...cut, ...overPicture].map((each) => each.textContent);
    });

  test('home and the choice of a game fit either way up, and Back leaves the width to the page', async ({
    page,
  }) => {
    await openReady(page);
    await page.locator('html').evaluate((html) => html.style.setProperty('font-size', '17px'));
    for (const [route, shown] of [
      ['', 'Сначала установите'],
      ['learn', 'Спасите, кого сможете'],
    ]) {
      await page.goto(`./#/${route}`);
      for (const [width, height] of [
        [320, 568],
        [568, 320],
      ]) {
        await page.setViewportSize({ width, height });
        await expect(button(page, shown)).toBeInViewport({ ratio: 0.99 });
        expect(await misplaced(page)).toEqual([]);
      }
    }
    await page.goto('./#/settings');
    await expect(page.getByRole('radio').first()).toBeAttached();
    expect((await page.getByTestId('dock').boundingBox()).width).toBeLessThan(568 / 3);
  });
});
