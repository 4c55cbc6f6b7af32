import assert from 'node:assert/strict';
import { storedGames, tapOn } from '../e2e/support/play.ts';
import { serveSite } from '../e2e/support/site.ts';
import { appears, launchChromium, openReady, press, SAVED, withFolder } from './support/browsers.ts';
import { assertKept, assertReplays } from './support/check-games.ts';
import { type Shown, witness } from './support/witness.ts';

const GAMES = 5;

/** Two windows play one game to its end, each as fast as it can. */
export default async function tabs() {
  const site = await serveSite();
  return withFolder(async (profile) => {
    const browser = await launchChromium(profile);
    try {
      // Windows, since a tab in the background draws nothing.
      const pages = [await browser.newPage({ type: 'window' }), await browser.newPage({ type: 'window' })];
      const shown: Shown[] = [];
      let overtaken = 0;
      for (const page of pages) {
        await page.emulateMediaFeatures([{ name: 'prefers-reduced-motion', value: 'reduce' }]);
        await witness(page, (latest) => shown.push(latest));
        await page.exposeFunction('overtaken', () => overtaken++);
        await page.evaluateOnNewDocument(() => {
          addEventListener('DOMContentLoaded', () => {
            const get = IDBObjectStore.prototype.get;
            IDBObjectStore.prototype.get = function (id) {
              if (this.name === 'logs' && document.querySelector('[data-saved="false"]')) window.overtaken();
              return get.call(this, id);
            };
          });
        });
      }
      const [first, second] = pages;
      for (let game = 0; game < GAMES; game++) {
        await openReady(first, site.url);
        await press(first, 'quick-mercury');
        await first.evaluate(appears, SAVED);
        await second.goto(await first.evaluate(() => location.href));
        await second.reload();
        await second.evaluate(appears, SAVED);
        await Promise.all(pages.map((page) => page.evaluate(tapOn)));
        for (const page of pages) await page.evaluate(appears, SAVED);
      }
      const games = await first.evaluate(storedGames);
      assert.equal(games.filter(({ header }) => header.summary.finished).length, GAMES);
      assert(overtaken > GAMES, 'The tabs hardly raced');
      for (const game of games) await assertReplays(game);
      for (const latest of shown) assertKept(latest, games);
      return { games: games.length, 'stale writes refused': overtaken, 'times shown as saved': shown.length };
    } finally {
      await browser.close();
      await site.stop();
    }
  });
}
