import type { Page } from '@playwright/test';
import { moveCount } from './support/mercury.ts';
import { downloadExport, playOn, savedGame, startMercury } from './support/saved-game.ts';
import { expect, openReady, phone, test } from './support/test.ts';

const IPHONE =
  'Mozilla/5.0 (iPhone; CPU iPhone OS 18_0 like Mac OS X) AppleWebKit/605.1.15 Version/18.0 Safari/604.1';

function buttonsOutside(page: Page, insets: Record<'top' | 'bottom' | 'left' | 'right', number>) {
  return page.evaluate(({ top, bottom, left, right }) => {
    // Cards scroll sideways, out of sight, and the board may lie under the notch.
    const buttons = [
      ...document.querySelectorAll('button:not([data-testid="choice"], .board *, .choices *)'),
    ];
    return buttons
      .filter((button) => {
        const box = button.getBoundingClientRect();
        const outside = [
          top - box.top,
          left - box.left,
          box.bottom - innerHeight + bottom,
          box.right - innerWidth + right,
        ];
        return box.width > 0 && Math.max(...outside) > 0.5;
      })
      .map((button) => button.ariaLabel ?? button.textContent);
  }, insets);
}

test.describe('on a phone', () => {
  test.use({ serviceWorkers: 'block' });

  test('no control lies under the notch or the home bar', async ({ page, context }) => {
    const browser = await context.newCDPSession(page);
    await page.goto('./');
    await expect(page.locator('meta[name=viewport]')).toHaveAttribute('content', /viewport-fit=cover/);
    await expect(page.locator('meta[content=black-translucent]')).toHaveCount(0);
    for (const [width, height, insets] of [
      [390, 844, { top: 59, bottom: 34, left: 0, right: 0 }],
      [844, 390, { top: 0, bottom: 21, left: 59, right: 59 }],
    ] as const) {
      await page.setViewportSize({ width, height });
      await browser.send('Emulation.setSafeAreaInsetsOverride', { insets });
      await expect.poll(() => buttonsOutside(page, insets)).toEqual([]);
      await startMercury(page);
      await expect.poll(() => buttonsOutside(page, insets)).toEqual([]);
      await page.goBack();
      await expect(page.getByTestId('continue')).toBeVisible();
    }
  });

  test('Back closes the sheet, then goes home, and never undoes', async ({ page, context }) => {
    await page.goto('./');
    await startMercury(page);
    await playOn(page);
    const game = await savedGame(page);
    // Launched straight into the game, as a phone does after killing the app.
    const relaunched = await context.newPage();
    await relaunched.goto(page.url());
    await relaunched.getByRole('button', { name: 'Menu' }).tap();
    await expect(relaunched.getByRole('dialog')).toBeVisible();
    await relaunched.goBack();
    await expect(relaunched.getByRole('dialog')).toBeHidden();
    await expect(relaunched.getByTestId('game')).toBeVisible();
    await relaunched.goBack();
    await relaunched.getByTestId('continue').tap();
    expect((await savedGame(relaunched)).actions).toEqual(game.actions);
  });

  test('fast taps do not zoom, a pull does not refresh, and a reload is harmless', async ({ page }) => {
    await page.goto('./');
    await startMercury(page);
    const move = await playOn(page);
    await expect(page.getByTestId('primary')).toHaveCSS('touch-action', 'none');
    await expect(page.locator('html')).toHaveCSS('overscroll-behavior-y', 'none');
    const onBoard = await page.locator('.board').evaluate((board) => {
      const { left, top, width, height } = board.getBoundingClientRect();
      const actions: string[] = [];
      let element = document.elementFromPoint(left + width / 2, top + height / 2);
      for (; element; element = element.parentElement) actions.push(getComputedStyle(element).touchAction);
      return actions;
    });
    expect(onBoard).toContain('none');
    await savedGame(page);
    await page.reload();
    expect(await moveCount(page)).toBe(move);
  });

  test('a crash in a screen shows a way back and an export of the game', async ({ page }) => {
    await page.goto('./');
    await startMercury(page);
    await playOn(page);
    const { actions } = await savedGame(page);
    await page.addInitScript(() => {
      const setAttribute = Element.prototype.setAttribute;
      Element.prototype.setAttribute = function (name, value) {
        if (value === 'move-count') throw new Error('A planted fault');
        setAttribute.call(this, name, value);
      };
    });
    await page.reload();
    await expect(page.getByRole('heading', { name: 'This screen broke' })).toBeVisible();
    await page.getByRole('button', { name: 'Export the game' }).tap();
    expect(JSON.parse(await downloadExport(page)).games).toMatchObject([{ actions }]);
    await page.keyboard.press('Escape');
    await page.getByRole('button', { name: 'Home' }).tap();
    await expect(page.getByTestId('continue')).toBeVisible();
  });
});

test('both games play and save with every optional browser feature missing', async ({ page }) => {
  await page.addInitScript(() => {
    const used = [
      [Navigator.prototype, 'serviceWorker storage wakeLock vibrate userActivation share canShare clipboard'],
      [window, 'Worker AudioContext onbeforeinstallprompt'],
      [Document.prototype, 'execCommand'],
    ];
    for (const [owner, names] of used) for (const name of names.split(' ')) delete owner[name];
    localStorage.setItem('seven-feet:settings', JSON.stringify({ sound: true, haptics: true }));
  });
  await page.goto('./');
  await expect(page.getByText('Online only')).toBeVisible();
  await startMercury(page);
  await playOn(page);
  expect((await savedGame(page)).writer).toBe('page');
  await page.goBack();
  await page.getByTestId('quick-titanic').tap();
  await playOn(page);
  await expect(page.getByTestId('game')).toHaveAttribute('data-saved', 'true');

  await page.goto('./#/settings');
  await expect(page.getByLabel('Sound')).toBeChecked();
  await expect(page.getByLabel('Vibration')).toHaveCount(0);
  await page.getByRole('button', { name: /All games and settings/ }).tap();
  await page.getByRole('button', { name: /Copy as text/ }).tap();
  await expect(page.getByRole('textbox')).toHaveValue(/"kind":"backup"/);
});

test('Install appears where the browser offers it, and moves nothing', async ({ page }) => {
  await page.goto('./');
  const place = await page.getByTestId('quick-mercury').boundingBox();
  await expect(page.getByTestId('offline-ready')).toBeVisible();
  await page.evaluate(() => {
    const prompt = async () => document.documentElement.setAttribute('data-prompted', 'true');
    dispatchEvent(Object.assign(new Event('beforeinstallprompt'), { prompt }));
  });
  const install = page.getByRole('button', { name: 'Install' });
  await expect(install).toBeVisible();
  expect(await page.getByTestId('quick-mercury').boundingBox()).toEqual(place);
  await install.tap();
  await expect(page.locator('html')).toHaveAttribute('data-prompted');
  await expect(install).toBeHidden();
});

test.describe('on an iPhone', () => {
  test.use({ ...phone({ language: 'ru' }), userAgent: IPHONE });

  test('the tab suggests installing first, and the installed app does not', async ({ page }) => {
    await openReady(page);
    const directions = page.getByRole('button', { name: 'Сначала установите' });
    await directions.tap();
    await expect(page.getByRole('dialog')).toContainText('хранит партии отдельно');
    await page.addInitScript(() => Object.assign(navigator, { standalone: true }));
    await page.reload();
    await expect(page.getByTestId('offline-ready')).toBeVisible();
    await expect(directions).toBeHidden();
  });
});
