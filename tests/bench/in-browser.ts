import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { type BrowserContext, chromium, type Page } from '@playwright/test';
import { launchOptions, phone } from '../e2e/support/browser.ts';
import { installProbes } from './probes.ts';

const SLOWDOWN = 4;

export const handle = (name: string) => `[data-testid="${name}"]`;

export const rest = (milliseconds: number) => new Promise((resolve) => setTimeout(resolve, milliseconds));

/** A phone with a profile of its own, and with motion on. */
export async function withPhone<Result>(use: (context: BrowserContext) => Promise<Result>): Promise<Result> {
  const profile = mkdtempSync(join(tmpdir(), 'seven-feet-bench-'));
  const context = await chromium.launchPersistentContext(profile, {
    ...launchOptions(),
    ...phone({ motion: true }),
  });
  try {
    await context.addInitScript(installProbes);
    return await use(context);
  } finally {
    await context.close();
    rmSync(profile, { recursive: true, force: true, maxRetries: 5 });
  }
}

export async function slowPage(context: BrowserContext): Promise<Page> {
  const page = await context.newPage();
  await (await context.newCDPSession(page)).send('Emulation.setCPUThrottlingRate', { rate: SLOWDOWN });
  return page;
}

/** Opens a site, waits until it is cached, and names the element that shows it to be usable. */
export async function install(context: BrowserContext, url: string, usable: string): Promise<Page> {
  const page = await context.newPage();
  await page.goto(url);
  await page.evaluate(async (selector) => {
    await navigator.serviceWorker.ready;
    localStorage.setItem('bench:usable', selector);
  }, usable);
  return page;
}

/** Milliseconds from the start of navigation, in a new tab, until the usable element has been painted. */
export async function timeToUsable(context: BrowserContext, url: string): Promise<number> {
  const page = await slowPage(context);
  await rest(200);
  await page.goto(url, { waitUntil: 'commit' });
  // Asking the page anything would slow it down while it is being timed.
  await rest(1200);
  const time = await page.evaluate(() => window.probes.usable);
  await page.close();
  return time;
}

/** Taps as the acceptance handles direct, at a person's pace. False once the game is over. */
async function tapNext(page: Page): Promise<boolean> {
  const spot = await page.evaluate(async () => {
    const find = (name, more = '') => document.querySelector(`[data-testid="${name}"]${more}`);
    const pause = () => new Promise((resolve) => setTimeout(resolve, 100));
    while (find('game', '[data-busy="true"]')) await pause();
    if (find('result')) return null;
    const planning = find('plan-total') ? find('choice') : null;
    const box = (
      planning ??
      find('load') ??
      find('primary', ':enabled') ??
      find('choice')
    ).getBoundingClientRect();
    return [box.x + box.width / 2, box.y + box.height / 2];
  });
  if (!spot) return false;
  // The pause varies, so that taps fall anywhere between two frames.
  await rest(250 + Math.random() * 50);
  await page.touchscreen.tap(...spot);
  await rest(150);
  return true;
}

/** Plays to the end, or so many taps. Gives each time from finger up to the painted answer, and the tasks over 50 ms. */
export async function playSlowly(
  context: BrowserContext,
  url: string,
  { taps = Infinity, first = null } = {},
) {
  const page = await slowPage(context);
  await page.goto(url);
  await page.locator(handle('primary')).waitFor();
  await rest(2000);
  await page.evaluate(() => window.probes.longTasks.splice(0));
  if (first) await page.locator(handle(first)).tap();
  for (let left = taps; left > 0 && (await tapNext(page)); left--);
  await rest(500);
  const readings = await page.evaluate(() => ({
    answers: window.probes.answers,
    longTasks: window.probes.longTasks,
  }));
  return { page, ...readings };
}

/** Drags the board there and back four times, and gives the tasks over 50 ms. */
export async function pan(page: Page): Promise<number[]> {
  const session = await page.context().newCDPSession(page);
  await page.evaluate(() => window.probes.longTasks.splice(0));
  for (let drag = 0; drag < 8; drag++) {
    for (let step = 0; step <= 20; step++) {
      const x = drag < 4 ? 350 - step * 15 : 50 + step * 15;
      await session.send('Input.dispatchTouchEvent', {
        type: step ? 'touchMove' : 'touchStart',
        touchPoints: [{ x, y: 250 + step * 2 }],
      });
      await rest(16);
    }
    await session.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
  }
  await rest(1000);
  return page.evaluate(() => window.probes.longTasks);
}

/** Frames, timers and running animations in five seconds of being left alone. */
export async function idleWork(page: Page): Promise<number> {
  await page.locator(`${handle('game')}[data-busy="true"]`).waitFor({ state: 'detached' });
  await rest(3000);
  const before = await page.evaluate(() => window.probes.callbacks);
  await rest(5000);
  const running = await page.evaluate(
    () => document.getAnimations().filter(({ playState }) => playState === 'running').length,
  );
  const callbacks = (await page.evaluate(() => window.probes.callbacks)) - before;
  return callbacks + running;
}

export async function heapMegabytes(page: Page): Promise<number> {
  const session = await page.context().newCDPSession(page);
  for (let pass = 0; pass < 3; pass++) await session.send('HeapProfiler.collectGarbage');
  return (await session.send('Runtime.getHeapUsage')).usedSize / 1e6;
}
