import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import puppeteer, { type Browser } from 'puppeteer-core';
import { launchOptions } from '../../e2e/support/browser.ts';

/** The little that every browser's driver can do. */
export interface Tab {
  goto(url: string): Promise<unknown>;
  reload(): Promise<unknown>;
  evaluate<Input, Result>(work: (input: Input) => Result, input?: Input): Promise<Awaited<Result>>;
}

export async function withFolder<Result>(work: (folder: string) => Promise<Result>): Promise<Result> {
  const folder = mkdtempSync(join(tmpdir(), 'seven-feet-soak-'));
  try {
    return await work(folder);
  } finally {
    rmSync(folder, { recursive: true, force: true, maxRetries: 10 });
  }
}

/** Puppeteer, unlike Playwright, gives the process of a browser that has a profile. */
export function launchChromium(userDataDir: string): Promise<Browser> {
  const { executablePath, args } = launchOptions();
  return puppeteer.launch({
    executablePath,
    userDataDir,
    args: [...args, '--disable-component-update', ...(process.getuid?.() === 0 ? ['--no-sandbox'] : [])],
    defaultViewport: { width: 390, height: 844, isMobile: true, hasTouch: true },
  });
}

/** Ends the browser and its children at once. Puppeteer started them as a process group of their own. */
export async function kill(browser: Browser): Promise<void> {
  const child = browser.process()!;
  const exited = once(child, 'exit');
  process.kill(-child.pid!, 'SIGKILL');
  await exited;
}

/** Runs in the page: waits for an element, and gives its `data-value`. */
export async function appears(selector: string): Promise<string | null> {
  for (let tries = 0; tries < 3000; tries++) {
    const found = document.querySelector(selector);
    if (found) return found.getAttribute('data-value');
    await new Promise((resolve) => setTimeout(resolve, 20));
  }
  throw new Error(`${selector} never appeared. The page says: ${document.body.textContent}`);
}

export const handle = (id: string) => `[data-testid="${id}"]`;

export const SAVED = `${handle('game')}[data-saved="true"]`;

export async function press(tab: Tab, id: string): Promise<void> {
  await tab.evaluate(appears, handle(id));
  await tab.evaluate((selector) => document.querySelector<HTMLElement>(selector)!.click(), handle(id));
}

export async function openReady(tab: Tab, url: string): Promise<void> {
  await tab.goto(url);
  await tab.evaluate(appears, handle('offline-ready'));
}
