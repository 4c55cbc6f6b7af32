import { text } from 'node:stream/consumers';
import type { Page } from '@playwright/test';
import { moveCount, question } from './mercury.ts';
import { type StoredGame, storedGames, tapOn } from './play.ts';
import { expect, expectSaved } from './test.ts';

export async function startMercury(page: Page): Promise<void> {
  await page.getByTestId('quick-mercury').tap();
  await expect(page.getByTestId('game')).toBeVisible();
}

/** Plays until the move number rises, and gives the new one. */
export async function playOn(page: Page): Promise<number> {
  const before = await moveCount(page);
  while ((await moveCount(page)) === before) await page.evaluate(tapOn, { taps: 1 });
  return moveCount(page);
}

/** The only game in storage, once the screen says "saved". It must be on the move that the screen shows. */
export async function savedGame(page: Page): Promise<StoredGame> {
  await question(page);
  await expectSaved(page);
  const games = await page.evaluate(storedGames);
  expect(games.map(({ header }) => header.summary.turn)).toEqual([await moveCount(page)]);
  return games[0]!;
}

/** Gives the text of the file that the open export sheet saves. */
export async function downloadExport(page: Page): Promise<string> {
  const download = page.waitForEvent('download');
  await page.getByRole('dialog').getByRole('button', { name: /file/i }).tap();
  return text(await (await download).createReadStream());
}

/** As when the player comes back from another app. */
export function returnToForeground(page: Page): Promise<unknown> {
  return page.evaluate(() => document.dispatchEvent(new Event('visibilitychange')));
}
