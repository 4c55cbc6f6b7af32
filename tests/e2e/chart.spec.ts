import type { Page } from '@playwright/test';
import { fixNextSeed, playStep, question } from './support/mercury.ts';
import { expect, phone, test } from './support/test.ts';

// Without motion the camera never coasts, so each gesture has one exact result.
test.use(phone({ motion: false }));

async function openChart(page: Page) {
  await page.goto('./');
  await page.getByTestId('quick-mercury').tap();
  await expect(page.locator('.chart-paper canvas').first()).toBeAttached();
  const box = (await page.locator('.chart').boundingBox())!;
  const middle = { x: box.x + box.width / 2, y: box.y + box.height / 2 };
  const session = await page.context().newCDPSession(page);
  /** Each finger goes from one offset to another, along the chart's middle line. */
  async function swipe(...fingers: [number, number][]) {
    for (const step of [0, 1, 2]) {
      const touchPoints = fingers.map(([from, to], id) => ({
        id,
        x: middle.x + from + ((to - from) * step) / 2,
        y: middle.y,
      }));
      await session.send('Input.dispatchTouchEvent', {
        type: step === 0 ? 'touchStart' : 'touchMove',
        touchPoints,
      });
    }
    await session.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
  }
  /** Pixels to a degree, and the longitude in the middle of the window. */
  const camera = () =>
    page
      .locator('.chart-lines[clip-path]')
      .first()
      .evaluate((lines: SVGGElement, width) => {
        const { a: scale, e: left } = lines.transform.baseVal.consolidate()!.matrix;
        return { scale, longitude: (((width / 2 - left) / scale + 540) % 360) - 180 };
      }, box.width);
  return { swipe, camera, width: box.width };
}

test('the chart pinches, pans, and wraps across the Pacific', async ({ page }) => {
  const { swipe, camera, width } = await openChart(page);
  await swipe([-150, -10], [150, 10]);
  await expect.poll(async () => (await camera()).scale).toBeCloseTo(width / 360, 2);
  await swipe([-30, -90], [30, 90]);
  await expect.poll(async () => (await camera()).scale).toBeCloseTo(width / 120, 2);

  const { scale, longitude } = await camera();
  const quarter = (((180 - longitude) % 360) * scale) / 4;
  for (let swipes = 0; swipes < 4; swipes++) await swipe([quarter / 2, -quarter / 2]);
  await expect.poll(async () => Math.abs((await camera()).longitude)).toBeGreaterThan(179);
  await swipe([-100, -60], [100, 60]);
  const names = page.locator('.chart-names text');
  await expect(names.getByText('Vancouver')).toBeInViewport({ ratio: 1 });
  await expect(names.getByText('Sydney')).toBeInViewport({ ratio: 1 });
  await expect(names.getByText('London')).toHaveCount(0);
});

test('a tap on the ship’s port opens its explanation, which stays open', async ({ page }) => {
  await page.goto('./');
  await fixNextSeed(page, 7);
  await page.getByTestId('quick-mercury').tap();
  while ((await question(page)) !== 'load') await playStep(page);
  const name = page.locator('.chart-names').getByText('Alexandria');
  await expect(page.locator('.chart-active')).toBeVisible();
  await expect(page.locator('.chart-queued').first()).toBeAttached();
  await page.evaluate(() => {
    addEventListener('click', () => document.body.setAttribute('data-clicked', ''), { capture: true });
  });
  await expect(name).toBeVisible();
  const box = (await name.boundingBox())!;
  await page.touchscreen.tap(box.x + box.width / 2, box.y + box.height / 2);
  await expect(page.locator('body')).toHaveAttribute('data-clicked');
  await expect(page.getByRole('dialog')).toContainText('Alexandria');
  await expect(page.getByRole('dialog')).toBeVisible();
});

test('a tap straight after a swipe is not lost', async ({ page }) => {
  await openChart(page);
  const box = (await page.getByTestId('choice').first().boundingBox())!;
  // Stamped times make the swipe a fast one however slow the machine.
  const session = await page.context().newCDPSession(page);
  const start = Date.now() / 1000 - 0.1;
  for (let step = 0; step <= 10; step++) {
    await session.send('Input.dispatchTouchEvent', {
      type: step === 0 ? 'touchStart' : step < 10 ? 'touchMove' : 'touchEnd',
      touchPoints: step < 10 ? [{ x: 50 + step * 30, y: 200 }] : [],
      timestamp: start + step * 0.01,
    });
  }
  await page.touchscreen.tap(box.x + box.width / 2, box.y + box.height / 2);
  await expect(page.locator('.chart-stop')).toBeAttached();
});

test.describe('with motion', () => {
  test.use(phone({ motion: true }));

  test('after a flight every layer is drawn afresh, unstretched', async ({ page }) => {
    const { swipe } = await openChart(page);
    await swipe([-20, -150], [20, 150]);
    await expect(page.locator('.chart-detailed')).toHaveCount(3);
    await playStep(page);
    await page.getByRole('button', { name: 'All cargo and your tour' }).tap();
    await expect(page.locator('.chart-plain')).toHaveCount(3);
    for (const layer of await page.locator('.chart-overlay').all()) {
      const strain = () =>
        layer.evaluate((element) => {
          const { a, e, f } = new DOMMatrix(getComputedStyle(element).transform);
          return Math.hypot(a - 1, e, f);
        });
      await expect.poll(strain).toBeCloseTo(0, 4);
    }
  });
});

test('the page paints the coast itself where the worker cannot start', async ({ page }) => {
  await page.addInitScript(() => Object.assign(window, { Worker: undefined }));
  await openChart(page);
  const showsLand = () =>
    page.locator('.chart-paper canvas').evaluateAll((tiles: HTMLCanvasElement[]) =>
      tiles.some((tile) => {
        const [red, , blue] = tile.getContext('2d')!.getImageData(tile.width / 2, tile.height / 2, 1, 1).data;
        return red > blue;
      }),
    );
  await expect.poll(showsLand).toBe(true);
});
