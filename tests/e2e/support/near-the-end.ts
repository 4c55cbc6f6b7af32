import type { Page } from '@playwright/test';
import { rewind } from '../../../src/engine/match.ts';
import { editions } from '../../../src/games/titanic/rules/index.ts';
import { nearestFirst, playOut } from '../../files/players.ts';
import { storedGames } from './play.ts';
import { expectSaved } from './test.ts';

const giveNoOrders = (_, legal) => legal.find(({ type }) => type === 'play') ?? legal[0];

/** Plays the open game on in Node, until `left` actions before its end, and reopens it there. */
export async function skipNearTheEnd(page: Page, left = 2): Promise<void> {
  await expectSaved(page);
  const games = await page.evaluate(storedGames);
  const { header, actions: opening } = games.find((each) => page.url().endsWith(each.header.id));
  const { id, game, setup, seed } = header;
  const whole =
    game === 'mercury'
      ? nearestFirst(seed, setup, undefined, opening)
      : playOut(editions.at(-1), setup, seed, giveNoOrders, undefined, opening);
  const { rules, state, actions } = rewind(whole, whole.actions.length - left);
  await page.evaluate(
    async ([key, summary, tokens]) => {
      const open = indexedDB.open('seven-feet');
      await new Promise((resolve) => open.addEventListener('success', resolve));
      const transaction = open.result.transaction(['headers', 'logs'], 'readwrite');
      function change(name, changed) {
        const store = transaction.objectStore(name);
        store.get(key).onsuccess = ({ target: { result } }) =>
          store.put({ ...result, ...changed(result) }, key);
      }
      change('headers', (row) => ({ header: { ...row.header, summary }, revision: row.revision + 1 }));
      change('logs', () => ({ actions: tokens, notes: {} }));
      await new Promise((resolve) => transaction.addEventListener('complete', resolve));
      open.result.close();
    },
    [id, rules.summary(state), actions],
  );
  await page.reload();
}
