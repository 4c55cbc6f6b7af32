import type { Page } from '@playwright/test';

export interface ChartFrame {
  /** Where each text stands, in the chart's pixels. */
  texts: Record<string, { x: number; y: number }>;
  /** The colour of every line drawn. */
  strokes: string[];
  /** How far each tile of paper is stretched. */
  tiles: number[];
  translucentFills: number;
}

/** Runs where the chart is drawn, and notes what each frame puts on its canvas. */
function watchFrames(): void {
  globalThis.chartFrame = undefined;
  if (globalThis.watchingChart) return;
  globalThis.watchingChart = true;
  const pen = (globalThis.CanvasRenderingContext2D ?? OffscreenCanvasRenderingContext2D).prototype;
  const notes = {
    resetTransform: () => {
      globalThis.chartFrame = { texts: {}, strokes: [], tiles: [], translucentFills: 0 };
    },
    fillText: (used, text, x, y) => {
      const place = used.getTransform().transformPoint({ x, y });
      chartFrame.texts[text] = { x: place.x, y: place.y };
    },
    stroke: (used) => chartFrame.strokes.push(used.strokeStyle),
    drawImage: (_, tile, _x, _y, width) => chartFrame.tiles.push(width / tile.width),
    fill: (used) => {
      if (used.globalAlpha === 0.45) chartFrame.translucentFills++;
    },
  };
  for (const [name, note] of Object.entries(notes)) {
    const native = pen[name];
    pen[name] = function (...given) {
      if (name === 'resetTransform' || globalThis.chartFrame) note(this, ...given);
      return native.apply(this, given);
    };
  }
}

/** Has the chart drawn once more, and gives what was drawn. Poll it: the camera may still be on its way. */
export async function chartFrame(page: Page): Promise<ChartFrame> {
  for (;;) {
    const painter = page.workers().find((worker) => worker.url().includes('chart-worker')) ?? page;
    await painter.evaluate(watchFrames);
    await page.evaluate(() => document.dispatchEvent(new Event('visibilitychange')));
    await page.waitForTimeout(50);
    const frame = await painter.evaluate(() => globalThis.chartFrame);
    if (frame) return frame;
  }
}

/** Runs in the page, in any browser: whether the canvas comes to show both buff land and blue sea. */
export async function showsLandAndSea(): Promise<boolean> {
  const pen = Object.assign(document.createElement('canvas'), { width: 40, height: 40 }).getContext('2d')!;
  for (let tries = 0; tries < 100; tries++) {
    pen.drawImage(document.querySelector('.chart canvas'), 0, 0, 40, 40);
    const { data } = pen.getImageData(0, 0, 40, 40);
    const warmth = Array.from({ length: 1600 }, (_, pixel) => data[pixel * 4] - data[pixel * 4 + 2]);
    if ([1, -1].every((sign) => warmth.filter((value) => value * sign > 30).length > 80)) return true;
    await new Promise((resolve) => setTimeout(resolve, 100));
  }
  return false;
}
