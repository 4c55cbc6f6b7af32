import type { Page } from '@playwright/test';
import { PORTS } from '../../../src/games/mercury/data/board.ts';
import { until } from './mercury.ts';

/** The scene on show and its layout, once the chart has drawn one. Poll it: the camera may be on its way. */
export async function chartDrawn(page: Page) {
  return until(page, () => document.querySelector('.chart')?.drawn);
}

/** The middle of each port's name, in the chart's pixels. */
export async function chartNames(page: Page): Promise<Record<string, { x: number; y: number }>> {
  const { scene, layout } = await chartDrawn(page);
  return Object.fromEntries(
    layout.labels.map(({ dot, x, y, width, height }) => [
      PORTS[dot][scene.language],
      { x: x + width / 2, y: y + height / 2 },
    ]),
  );
}

/** Runs in the page, in any browser: whether the chart comes to show both buff land and blue sea. */
export async function showsLandAndSea(): Promise<boolean> {
  const chart = document.querySelector('.chart').getBoundingClientRect();
  const ctx = new OffscreenCanvas(40, 40).getContext('2d')!;
  ctx.scale(40 / chart.width, 40 / chart.height);
  for (let tries = 0; tries < 300; tries++) {
    for (const canvas of document.querySelectorAll('.chart canvas')) {
      const { x, y, width, height } = canvas.getBoundingClientRect();
      if (canvas.style.opacity !== '0') ctx.drawImage(canvas, x - chart.x, y - chart.y, width, height);
    }
    const { data } = ctx.getImageData(0, 0, 40, 40);
    const warmth = Array.from({ length: 1600 }, (_, pixel) => data[pixel * 4] - data[pixel * 4 + 2]);
    if ([1, -1].every((sign) => warmth.filter((value) => value * sign > 30).length > 80)) return true;
    await new Promise((resolve) => setTimeout(resolve, 100));
  }
  return false;
}
