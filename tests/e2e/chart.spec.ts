import type { Page } from '@playwright/test';
import { chartFrame, showsLandAndSea } from './support/chart.ts';
import { fixNextSeed, playStep, question } from './support/mercury.ts';
import { expect, phone, test } from './support/test.ts';

// Without motion the camera never coasts, so each gesture has one exact result.
test.use(phone({ motion: false }));

const namesOn = async (page: Page) => Object.keys((await chartFrame(page)).texts);

async function openChart(page: Page) {
  await page.goto('./');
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

for (const painter of ['worker', 'page']) {
  test(`the chart pinches, pans and wraps across the Pacific, drawn by the ${painter}`, async ({ page }) => {
    if (painter === 'page') await page.addInitScript(() => Object.assign(window, { Worker: undefined }));
    const { swipe, box } = await openChart(page);
    expect(await page.evaluate(showsLandAndSea)).toBe(true);
    const eastOfSydney = async () => {
      const { Vancouver, Sydney } = (await chartFrame(page)).texts;
      return Vancouver && Sydney && Math.sign(Vancouver.x - Sydney.x);
    };
    await swipe([-150, -10], [150, 10]);
    await expect.poll(eastOfSydney).toBe(-1);
    await swipe([box.width / 4, -box.width / 4]);
    await expect.poll(eastOfSydney).toBe(1);
    await swipe([-50, -100], [50, 100]);
    await expect.poll(() => namesOn(page)).not.toContain('London');
    expect(await eastOfSydney()).toBe(1);
    await expect.poll(async () => new Set((await chartFrame(page)).tiles)).toEqual(new Set([1]));
    expect(page.workers().some((worker) => worker.url().includes('chart-worker'))).toBe(painter === 'worker');
  });
}

test('a tap on the ship’s port opens its explanation, which stays open', async ({ page }) => {
  await page.goto('./');
  await fixNextSeed(page, 7);
  await page.getByTestId('quick-mercury').tap();
  while ((await question(page)) !== 'load') await playStep(page);
  await expect.poll(() => namesOn(page)).toEqual(expect.arrayContaining(['Alexandria', 'New York']));
  const { x, y } = (await chartFrame(page)).texts.Alexandria;
  const box = (await page.locator('.chart').boundingBox())!;
  await page.touchscreen.tap(box.x + x, box.y + y - 4);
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

  test('after a flight the paper is printed afresh, and then the chart rests', async ({ page }) => {
    const { swipe } = await openChart(page);
    await swipe([-20, -150], [20, 150]);
    await expect.poll(() => namesOn(page)).not.toContain('Sydney');
    await playStep(page);
    await page.getByRole('button', { name: 'All cargo and your tour' }).tap();
    await expect.poll(() => namesOn(page)).toContain('Sydney');
    await expect.poll(async () => new Set((await chartFrame(page)).tiles)).toEqual(new Set([1]));
    const worker = page.workers().find((each) => each.url().includes('chart-worker'))!;
    const drawsOn = () =>
      worker.evaluate(async () => {
        const before = globalThis.chartFrame;
        await new Promise((resolve) => setTimeout(resolve, 300));
        return globalThis.chartFrame !== before;
      });
    await expect.poll(drawsOn).toBe(false);
  });
});
