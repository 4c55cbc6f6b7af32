import assert from 'node:assert/strict';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { build } from 'vite';
import { showsLandAndSea } from '../../e2e/support/chart.ts';
import { storedGames, tapOn } from '../../e2e/support/play.ts';
import { serveSite } from '../../e2e/support/site.ts';
import { appears, handle, openReady, press, SAVED, type Tab, withFolder } from './browsers.ts';
import { assertReplays } from './check-games.ts';
import { replayFixtures } from './replay-fixtures.ts';

/** The fixtures must give in this browser exactly what they give in Node, where `npm test` pins them. */
export function compareFixtures(tab: Tab): Promise<number> {
  return withFolder(async (outDir) => {
    const lib = {
      entry: 'tests/soak/support/fixtures-page.ts',
      formats: ['iife' as const],
      name: 'fixtures',
    };
    await build({
      configFile: 'src/build/node.config.ts',
      build: { outDir, lib: { ...lib, fileName: () => 'page.js' } },
    });
    writeFileSync(
      join(outDir, 'index.html'),
      '<!doctype html><meta charset="utf-8"><script src="page.js"></script>',
    );
    const site = await serveSite(outDir);
    try {
      await tab.goto(site.url);
      const expected = await replayFixtures();
      assert.deepEqual(await tab.evaluate(() => window.replayFixtures()), expected);
      return expected.length;
    } finally {
      await site.stop();
    }
  });
}

/** Starts each game, stops the server, reopens the page on the same move, and plays to the end. */
export async function playOffline(firstTab: Tab, reopen: (tab: Tab) => Promise<Tab>) {
  const figures: Record<string, string> = {};
  let tab = firstTab;
  for (const game of ['mercury', 'titanic']) {
    const site = await serveSite();
    try {
      await openReady(tab, site.url);
      await press(tab, `quick-${game}`);
      await tab.evaluate(tapOn, { taps: 15, untilSaved: true });
      const move = await tab.evaluate(appears, handle('move-count'));
      const [before] = await tab.evaluate(storedGames);
      assert.equal(before.writer, 'worker');
      assert(before.actions.length > 0);

      await site.stop();
      tab = await reopen(tab);
      assert.equal(await tab.evaluate(appears, handle('move-count')), move);
      while (!(await tab.evaluate((result) => document.querySelector(result) !== null, handle('result')))) {
        await tab.evaluate(tapOn, { taps: 20 });
      }
      await tab.evaluate(appears, SAVED);
      const [after] = await tab.evaluate(storedGames);
      assert(after.header.summary.finished);
      assert.deepEqual(after.actions.slice(0, before.actions.length), before.actions);
      await assertReplays(after);
      if (game === 'mercury') {
        // Without this the page cannot stand in for the workers.
        await tab.evaluate(() => delete OffscreenCanvas.prototype.transferToImageBitmap);
        // The first voyage always opens on the same coast.
        await tab.evaluate(() => location.assign('#/learn/mercury'));
        await tab.evaluate(appears, '.guide-note');
        assert(await tab.evaluate(showsLandAndSea), 'workers draw the chart offline');
      }
      figures[game] = `resumed offline on move ${move}, finished after ${after.actions.length} actions`;
    } finally {
      await site.stop();
    }
  }
  return figures;
}
