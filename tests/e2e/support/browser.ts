import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { chromium } from '@playwright/test';

const NAMES = [
  'chromium',
  'chromium-browser',
  'google-chrome',
  'google-chrome-stable',
  'chrome',
  'chrome.exe',
];

const USUAL_PLACES = [
  '/usr/bin/chromium',
  '/opt/google/chrome/chrome',
  '/snap/bin/chromium',
  '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome',
  '/Applications/Chromium.app/Contents/MacOS/Chromium',
  ...['PROGRAMFILES', 'PROGRAMFILES(X86)', 'LOCALAPPDATA'].flatMap((name) => {
    const folder = process.env[name];
    return folder ? [join(folder, 'Google/Chrome/Application/chrome.exe')] : [];
  }),
];

export function onPath(names: string[]): string | undefined {
  const folders = (process.env.PATH ?? '').split(delimiter).filter(Boolean);
  return names.flatMap((name) => folders.map((folder) => join(folder, name))).find(existsSync);
}

function installed(): string | undefined {
  return onPath(NAMES) ?? [...USUAL_PLACES, chromium.executablePath()].find(existsSync);
}

function run(command: string, ...words: string[]): void {
  console.error(`No Chrome or Chromium found. Running: ${command} ${words.join(' ')}`);
  const env = { ...process.env, DEBIAN_FRONTEND: 'noninteractive' };
  spawnSync(command, words, { stdio: ['ignore', 2, 2], env, shell: process.platform === 'win32' });
}

function fromDebian(): string | undefined {
  if (process.getuid?.() !== 0 || !onPath(['apt-get'])) return undefined;
  run('apt-get', 'update', '-qq');
  run('apt-get', 'install', '-qq', '--yes', '--no-install-recommends', 'chromium', 'fonts-liberation');
  return installed();
}

function fromPlaywright(): string | undefined {
  run('npx', 'playwright', 'install', '--no-shell', 'chromium');
  return installed();
}

/** Finds Chrome or Chromium, installs it where it can, and otherwise says what to install. */
export function chromePath(): string {
  const path = process.env.CHROME_PATH || (installed() ?? fromDebian() ?? fromPlaywright());
  if (!path) {
    throw new Error(
      'The browser tests need Chrome or Chromium. Install one (on Debian: sudo apt-get install chromium), ' +
        'or set CHROME_PATH to its program.',
    );
  }
  if (!existsSync(path)) throw new Error(`CHROME_PATH is ${path}, where there is no such file.`);
  // Test workers inherit it, and so do not search again.
  process.env.CHROME_PATH = path;
  return path;
}

// The address bar's own pages cost a second of processor time a window. This list replaces Playwright's,
// so it repeats what the tests rely on from that.
const UNWANTED = [
  'WebUIOmniboxPopup',
  'WebUIOmniboxAimPopup',
  'WebUIOmniboxFullPopup',
  'InitialWebUI',
  'WebUIReloadButton',
  'PreloadTopChromeWebUI',
  'AimEnabled',
  'AvoidCorsURLLoaderRestartOnRedirect',
  'AvoidUnnecessaryBeforeUnloadCheckSync',
  'DestroyProfileOnBrowserClose',
  'HttpsFirstBalancedModeAutoEnable',
  'HttpsUpgrades',
  'LensOverlay',
  'MediaRouter',
  'NetworkTimeServiceQuerying',
  'OptimizationHints',
  'PaintHolding',
  'SpareRendererForSitePerProcess',
  'ThirdPartyStoragePartitioning',
];

export function launchOptions() {
  return {
    executablePath: chromePath(),
    args: ['--disable-gpu', '--disable-quic', `--disable-features=${UNWANTED}`],
  };
}

export interface Phone {
  width?: number;
  height?: number;
  language?: 'en' | 'ru';
  dark?: boolean;
  /** Reduced motion is the default, since it makes tests quick. */
  motion?: boolean;
}

/** Options for `test.use` or for a new context: a touch phone. */
export function phone({
  width = 390,
  height = 844,
  language = 'en',
  dark = false,
  motion = false,
}: Phone = {}) {
  return {
    viewport: { width, height },
    isMobile: true,
    hasTouch: true,
    locale: language === 'ru' ? 'ru-RU' : 'en-GB',
    colorScheme: dark ? 'dark' : 'light',
    reducedMotion: motion ? 'no-preference' : 'reduce',
  } as const;
}
