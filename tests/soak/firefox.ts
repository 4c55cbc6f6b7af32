import puppeteer from 'puppeteer-core';
import { onPath } from '../e2e/support/browser.ts';
import { withFolder } from './support/browsers.ts';
import { compareFixtures, playOffline } from './support/other-browser.ts';

export default function firefox() {
  const executablePath = process.env.FIREFOX_PATH || onPath(['firefox-esr', 'firefox']);
  if (!executablePath) {
    throw new Error(
      'Firefox is missing. Install it (sudo apt-get install firefox-esr), or set FIREFOX_PATH.',
    );
  }
  return withFolder(async (userDataDir) => {
    const launch = () =>
      puppeteer.launch({
        browser: 'firefox',
        executablePath,
        userDataDir,
        defaultViewport: { width: 390, height: 844 },
        extraPrefsFirefox: { 'ui.prefersReducedMotion': 1 },
      });
    let browser = await launch();
    try {
      const page = await browser.newPage();
      const fixtures = await compareFixtures(page);
      const games = await playOffline(page, async (tab) => {
        const address = await tab.evaluate(() => location.href);
        await browser.close();
        browser = await launch();
        const restarted = await browser.newPage();
        await restarted.goto(address);
        return restarted;
      });
      return { browser: await browser.version(), 'fixtures replayed': fixtures, ...games };
    } finally {
      await browser.close();
    }
  });
}
