import assert from 'node:assert/strict';
import { setTimeout as sleep } from 'node:timers/promises';
import { stream } from '../../src/engine/chance.ts';
import { sum } from '../../src/engine/lists.ts';
import { storedGames, tapOn } from '../e2e/support/play.ts';
import { serveSite } from '../e2e/support/site.ts';
import { appears, handle, kill, launchChromium, openReady, press, withFolder } from './support/browsers.ts';
import { assertKept, assertReplays } from './support/check-games.ts';
import { type Shown, witness } from './support/witness.ts';

const KILLS = 100;
const LONGEST_PLAY = 1000;

/** Kills the whole browser in mid-play, with no network, and looks at what the next launch finds. */
export default async function kills() {
  const site = await serveSite();
  const draw = stream(7, 'kills');
  const shown = new Map<string, Shown>();
  let timesShown = 0;

  return withFolder(async (profile) => {
    let browser = await launchChromium(profile);
    try {
      const first = await browser.newPage();
      await openReady(first, site.url);
      await press(first, 'quick-mercury');
      await first.evaluate(appears, '[data-saved="true"]');
      await browser.close();
      await site.stop();

      for (let round = 0; ; round++) {
        browser = await launchChromium(profile);
        const page = await browser.newPage();
        await page.emulateMediaFeatures([{ name: 'prefers-reduced-motion', value: 'reduce' }]);
        let onSaved = () => {};
        const firstSaved = new Promise<void>((resolve) => {
          onSaved = resolve;
        });
        await witness(page, (latest) => {
          onSaved();
          shown.set(latest.id, latest);
          timesShown++;
        });
        await openReady(page, site.url);
        const games = await page.evaluate(storedGames);
        for (const latest of shown.values()) assertKept(latest, games);
        for (const game of games) await assertReplays(game);
        if (round === KILLS) {
          assert(timesShown > KILLS / 2, 'Too little was shown as saved to prove anything');
          const actions = sum(games.map((game) => game.actions.length));
          return { kills: KILLS, games: games.length, actions, 'times shown as saved': timesShown };
        }

        const unfinished = games.some(({ header }) => !header.summary.finished);
        await press(page, unfinished ? 'continue' : 'quick-mercury');
        await page.evaluate(appears, handle('game'));
        // The wait starts with the first saved move, so that a slow machine is killed in mid-play too.
        await Promise.race([firstSaved, page.evaluate(tapOn).catch(() => {})]);
        await sleep(draw(0, LONGEST_PLAY));
        await kill(browser);
        if (round % 10 === 9) console.log(`  ${round + 1} kills so far`);
      }
    } finally {
      if (browser.connected) await browser.close();
      await site.stop();
    }
  });
}
