import type { Page } from '@playwright/test';
import { chartNames, showsLandAndSea } from './support/chart.ts';
import { fixNextSeed, playStep, question } from './support/mercury.ts';
import { expect, phone, test } from './support/test.ts';

// Without motion the camera never coasts, so each gesture has one exact result.
test.use(phone({ motion: false }));

const namesOn = async (page: Page) => Object.keys(await chartNames(page));

async function openChart(page: Page) {
  await page.goto('./');
  await fixNextSeed(page, 7);
  await page.getByTestId('quick-mercury').tap();
  await expect.poll(() => namesOn(page)).toContain('London');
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
  return { swipe, box };
}

test('the chart pinches, pans and wraps across the Pacific, and comes to rest sharp', async ({ page }) => {
  const { swipe, box } = await openChart(page);
  expect(await page.evaluate(showsLandAndSea)).toBe(true);
  const eastOfSydney = async () => {
    const { Vancouver, Sydney } = await chartNames(page);
    return Vancouver && Sydney && Math.sign(Vancouver.x - Sydney.x);
  };
  await swipe([-150, -10], [150, 10]);
  await expect.poll(eastOfSydney).toBe(-1);
  await swipe([box.width / 4, -box.width / 4]);
  await expect.poll(eastOfSydney).toBe(1);
  await swipe([-50, -100], [50, 100]);
  await expect.poll(() => namesOn(page)).not.toContain('London');
  // The coarse world is stretched, and the base map and the overlay over it are not.
  const stretched = () =>
    page.$$eval('.chart canvas', (all) =>
      all
        .filter(({ style }) => style.opacity !== '0')
        .map(({ style }) => new DOMMatrix(style.transform).a !== 1),
    );
  await expect.poll(stretched).toEqual([true, false, false]);
});

test('land stays in sight wherever the camera goes while no new bitmap comes', async ({ page }) => {
  const { swipe } = await openChart(page);
  await swipe([-20, -60], [20, 60]);
  await expect.poll(() => namesOn(page)).not.toContain('Durban');
  await page.evaluate(() => Object.assign(Worker.prototype, { postMessage() {} }));
  await swipe([-150, -10], [150, 10]);
  for (let quarter = 0; quarter < 4; quarter++) {
    await swipe([50, -50]);
    const filled = () =>
      page.locator('.chart').evaluate((chart) => {
        const [seen, world] = [chart, chart.querySelector('canvas:not([style*=opacity])')].map((each) =>
          each.getBoundingClientRect(),
        );
        return world.left <= seen.left && world.right >= seen.right && world.width < 2.1 * seen.width;
      });
    await expect.poll(filled).toBe(true);
    expect(await page.evaluate(showsLandAndSea)).toBe(true);
  }
});

test('canvases wiped in the background are drawn again on return', async ({ page }) => {
  await openChart(page);
  await page.evaluate(() => {
    for (const canvas of document.querySelectorAll('.chart canvas'))
      canvas.getContext('bitmaprenderer').transferFromImageBitmap(null);
    document.dispatchEvent(new Event('visibilitychange'));
  });
  expect(await page.evaluate(showsLandAndSea)).toBe(true);
});

test('the chart is drawn even if its workers fail', async ({ page }) => {
  await page.addInitScript(() => Object.assign(window, { Worker: undefined }));
  await openChart(page);
  expect(await page.evaluate(showsLandAndSea)).toBe(true);
});

test('a ship out of sight has a marker at the edge, and a tap on it goes to her', async ({ page }) => {
  const { swipe } = await openChart(page);
  while ((await question(page)) !== 'load') await playStep(page);
  const marker = page.locator('.chart-ship.at-edge .player-mark');
  await expect(page.locator('.chart-ship:not([data-ghost])')).toHaveCount(1);
  await swipe([-20, -150], [20, 150]);
  await expect(marker).toBeInViewport({ ratio: 1 });
  const { x, y } = await marker.boundingBox();
  await page.touchscreen.tap(x + 12, y + 12);
  await expect(marker).toHaveCount(0);
});

test('a tap on the ship’s port opens its explanation, which stays open', async ({ page }) => {
  await page.goto('./');
  await fixNextSeed(page, 7);
  await page.getByTestId('quick-mercury').tap();
  while ((await question(page)) !== 'load') await playStep(page);
  await expect.poll(() => namesOn(page)).toEqual(expect.arrayContaining(['Alexandria', 'New York']));
  const { x, y } = (await chartNames(page)).Alexandria;
  const box = (await page.locator('.chart').boundingBox())!;
  await page.touchscreen.tap(box.x + x, box.y + y);
  await expect(page.getByRole('dialog')).toContainText('Alexandria');
  await page.waitForTimeout(300);
  await expect(page.getByRole('dialog')).toBeVisible();
});

test('a tap straight after a swipe is not lost', async ({ page }) => {
  await openChart(page);
  const card = page.getByTestId('choice').first();
  const box = (await card.boundingBox())!;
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
  await expect(card).toHaveAttribute('aria-pressed', 'true');
});

test.describe('with motion', () => {
  test.use(phone({ motion: true }));

  test('after a flight the chart rests', async ({ page }) => {
    await openChart(page);
    await playStep(page);
    const changes = () =>
      page.locator('.chart').evaluate(async (chart) => {
        const before = chart.drawn;
        await new Promise((resolve) => setTimeout(resolve, 400));
        return chart.drawn !== before || chart.getAnimations({ subtree: true }).length > 0;
      });
    await expect.poll(changes).toBe(false);
  });
});
