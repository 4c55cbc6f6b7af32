import { readFileSync } from 'node:fs';
import { dailySeed } from '../../../src/ui/results/days.ts';
import { expect } from './test.ts';

export function finishedGame(name) {
  return JSON.parse(
    readFileSync(new URL(`../../fixtures/games/mercury/${name}.json`, import.meta.url), 'utf8'),
  );
}

/** A result for the lists alone, which read no log. */
export function scored(name, moves, changes = {}) {
  const game = finishedGame(name);
  const rank =
    game.summary.rank && (moves < 150 ? 'grand-schemer' : moves > 200 ? 'greenhorn' : 'smart-fellow');
  return {
    ...game,
    seed: moves,
    summary: { ...game.summary, turn: moves, score: [0, moves], rank },
    ...changes,
  };
}

export function dailyScored(day, moves, changes = {}) {
  const createdAt = Date.parse(`${day}T12:00Z`);
  return scored('fresh-deal', moves, {
    origin: 'daily',
    day,
    seed: dailySeed('mercury', day),
    createdAt,
    ...changes,
  });
}

/** Stores games past the app, oldest first, as `planted-0`, `planted-1` and so on. */
export async function plant(page, games, site = './') {
  await page.goto(`${site}#/records/mercury`);
  await expect(page.getByRole('radio').first()).toBeAttached();
  await page.evaluate(async (all) => {
    const opening = indexedDB.open('seven-feet');
    await new Promise((resolve) => opening.addEventListener('success', resolve));
    const transaction = opening.result.transaction(['headers', 'logs'], 'readwrite');
    for (const [index, { actions, ...game }] of all.entries()) {
      const id = `planted-${index}`;
      const createdAt = game.createdAt ?? Date.UTC(2026, 5, 1 + index, 12);
      const usual = { format: 1, id, origin: 'own', day: null, practice: false, name: '', par: null };
      const header = { ...usual, createdAt, updatedAt: createdAt, ...game };
      transaction.objectStore('headers').put({ header, revision: 1, writeId: id, writer: 'page' }, id);
      transaction.objectStore('logs').put({ actions, rival: null, notes: {} }, id);
    }
    await new Promise((resolve) => transaction.addEventListener('complete', resolve));
    opening.result.close();
  }, games);
  await page.reload();
}
