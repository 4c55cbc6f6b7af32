import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import {
  type BrowserContext,
  type BrowserContextOptions,
  test as base,
  chromium,
  expect,
  type Page,
} from '@playwright/test';
import { launchOptions, type Phone, phone } from './browser.ts';
import { type Site, serveSite } from './site.ts';

export { expect, phone };

/** A browser whose storage outlives it. */
export interface Profile {
  /** Starts the browser, closing the last one first, and gives a blank tab. */
  launch(options?: BrowserContextOptions, flags?: string[]): Promise<Page>;
}

interface Fixtures {
  /** True leaves Mercury's ghost on, as the app has it. Its run takes the worker a second or two in every game. */
  ghost: boolean;
  /** False leaves Mercury's chart without its bitmaps, which cost a quarter of a test that never looks at them. */
  chart: boolean;
  /** Applies those two to a browser context, and gathers its problems. */
  prepare(context: BrowserContext): Promise<void>;
  /** The built app, served under a sub-path. It is the base address, so `page.goto('./')` opens it. */
  site: Site;
  /** Uncaught errors, policy violations and requests to other origins. Any left at the end fails the test. */
  problems: string[];
  /** Another person's phone, with storage of its own. */
  newPhone(device?: Phone, options?: BrowserContextOptions): Promise<Page>;
  profile: Profile;
}

function withoutGhost(): void {
  // A blank page has no storage.
  if (location.host) localStorage['seven-feet:settings'] ??= '{"options":{"ghost":"off"}}';
}

function withoutChart(): void {
  const idle = () => Object.assign(new EventTarget(), { postMessage() {}, terminate() {} });
  window.Worker = new Proxy(Worker, {
    construct: (real, given, derived) =>
      /chart-worker/.test(given[0]) ? idle() : Reflect.construct(real, given, derived),
  });
}

function watch(context: BrowserContext, site: Site, problems: string[]): void {
  context.on('weberror', (thrown) => problems.push(`Uncaught: ${thrown.error().stack ?? thrown.error()}`));
  context.on('console', (message) => {
    if (/Content.Security.Policy/i.test(message.text())) problems.push(message.text());
  });
  context.on('request', (request) => {
    const { protocol, port, hostname } = new URL(request.url());
    const ours = port === new URL(site.url).port && /^127\.0\.0\.1$|\.test$/.test(hostname);
    if (/^(http|ws)/.test(protocol) && !ours) problems.push(`Another origin: ${request.url()}`);
  });
}

/** Playwright's `test`, on a touch phone of 390×844 in English. Change that with `test.use(phone({…}))`. */
export const test = base.extend<Fixtures>({
  ...phone(),
  ghost: [false, { option: true }],
  chart: [true, { option: true }],
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
  async site({}, use) {
    const site = await serveSite();
    await use(site);
    await site.stop();
  },
  // biome-ignore lint/correctness/noEmptyPattern: as above
  async problems({}, use) {
    const problems: string[] = [];
    await use(problems);
    expect(problems).toEqual([]);
  },
  baseURL: ({ site }, use) => use(site.url),
  prepare: ({ site, problems, ghost, chart }, use) =>
    use(async (context) => {
      if (!ghost) await context.addInitScript(withoutGhost);
      if (!chart) await context.addInitScript(withoutChart);
      watch(context, site, problems);
    }),
  async context({ context, prepare }, use) {
    await prepare(context);
    await use(context);
  },
  async newPhone({ browser, site, prepare }, use) {
    const contexts: BrowserContext[] = [];
    await use(async (device, options) => {
      const context = await browser.newContext({ ...phone(device), baseURL: site.url, ...options });
      contexts.push(context);
      await prepare(context);
      return context.newPage();
    });
    for (const context of contexts) await context.close();
  },
  async profile({ site, prepare }, use) {
    const folder = mkdtempSync(join(tmpdir(), 'seven-feet-profile-'));
    let context: BrowserContext | undefined;
    await use({
      async launch(options, flags = []) {
        await context?.close();
        const { executablePath, args } = launchOptions();
        const browser = { executablePath, args: [...args, ...flags] };
        context = await chromium.launchPersistentContext(folder, {
          ...browser,
          ...phone(),
          baseURL: site.url,
          ...options,
        });
        await prepare(context);
        return context.pages()[0] ?? context.newPage();
      },
    });
    await context?.close();
    rmSync(folder, { recursive: true, force: true, maxRetries: 5 });
  },
});

/** Opens the home screen and waits until the whole app is cached. */
export async function openReady(page: Page): Promise<void> {
  await page.goto('./');
  await expect(page.getByTestId('offline-ready')).toBeVisible();
}

export async function expectSaved(page: Page): Promise<void> {
  await expect(page.getByTestId('game')).toHaveAttribute('data-saved', 'true');
}
