import { readFileSync } from 'node:fs';
import { expectAccessible } from './support/access.ts';
import { storedGames } from './support/play.ts';
import { playOn, returnToForeground, startMercury } from './support/saved-game.ts';
import { expect, expectSaved, phone, test } from './support/test.ts';

const BACKUP = readFileSync('tests/fixtures/formats/backup-1.txt', 'utf8');

test.use({ serviceWorkers: 'block', timezoneId: 'UTC', ...phone({ width: 320, height: 568 }), chart: false });

const button = (page, name) => page.getByRole('button', { name, exact: typeof name === 'string' });

async function preview(page, text) {
  await page.goto('./#/import');
  const file = { name: 'backup.txt', mimeType: 'text/plain', buffer: Buffer.from(text) };
  await page.locator('input[type=file]').setInputFiles(file);
}

test('on a small phone a day outlasts a friend’s import and deleting, and the calendar follows midnight', async ({
  page,
}) => {
  await page.clock.install({ time: '2026-12-23T23:00Z' });
  await preview(page, BACKUP);
  await button(page, 'Import 4 games').tap();
  const rows = page.getByTestId('saved-game');
  await expect(rows).toHaveCount(2);
  for (const row of await rows.all()) await expect(row).toBeInViewport({ ratio: 0.99 });
  await preview(page, BACKUP);
  await expect(page.getByTestId('primary')).toHaveText('Nothing new');

  const file = JSON.parse(BACKUP);
  const today = file.games.find(({ day, practice }) => day === '2026-12-23' && !practice);
  const friends = { ...today, id: 'friend', name: 'Friend', createdAt: today.createdAt - 1 };
  await page.goto('./');
  await preview(page, JSON.stringify({ ...file, kind: 'games', games: [friends], dailyStubs: [] }));
  await page.getByLabel('Mine').check();
  await expect(page.getByRole('alert')).toContainText('keeps its day');
  await button(page, 'Import 1 game').tap();
  await rows.filter({ hasText: /Friend.*Practice/ }).tap();
  await page.getByLabel('Someone else’s').check();
  await expect(rows.filter({ hasText: 'Friend' })).toContainText('Someone else’s');
  await page.keyboard.press('Escape');

  await rows.filter({ hasText: /^Mercury.*181/ }).tap();
  await expect(page.getByRole('dialog')).toContainText('The calendar and your streak keep it');
  await expectAccessible(page);
  await button(page, 'Delete').tap();
  await expect(button(page, 'Undo')).toBeVisible();
  const [toast, dock] = await Promise.all(
    [page.locator('.toast'), page.getByTestId('dock')].map((part) => part.boundingBox()),
  );
  expect(toast.y + toast.height).toBeLessThanOrEqual(dock.y);

  await page.goto('./');
  await page.getByTestId('daily-mercury').tap();
  await expect(page.getByTestId('dock')).toContainText(/Today 181\smoves/);
  await expect(page.locator('.streaks dd').first()).toHaveText(/^3\sdays/);
  await expect(page.locator('[aria-current=date]')).toBeInViewport({ ratio: 0.99 });
  await page.clock.fastForward('01:00:00');
  await expect(page.getByTestId('dock')).toContainText('Today Not played yet');
  await button(page, 'Play').tap();
  await expectSaved(page);
  const days = (await page.evaluate(storedGames)).map(({ header }) => header.day);
  expect(days).toContain('2026-12-24');

  await preview(page, BACKUP);
  await page.getByLabel('Someone else’s').check();
  await page.getByLabel(/^Stop counting/).check();
  await expect(page.getByText('They will leave your calendar')).toBeAttached();
  await page.getByTestId('primary').tap();
  await expect(rows.first()).toBeVisible();
  await page.goto('./#/daily/mercury');
  await expect(page.locator('.streaks dd').first()).toHaveText(/^0\sdays/);
});

test('a game deleted in another tab stays deleted until a copy is kept', async ({ page, context }) => {
  await page.goto('./');
  await startMercury(page);
  await playOn(page);
  await expectSaved(page);
  const other = await context.newPage();
  await other.goto('./#/games');
  await other.getByTestId('saved-game').tap();
  await button(other, 'Delete').tap();
  await expect(button(other, 'Undo')).toBeVisible();

  await page.bringToFront();
  await returnToForeground(page);
  await expect(page.getByRole('alert')).toContainText('deleted in another tab');
  const moves = await playOn(page);
  expect(await page.evaluate(storedGames)).toEqual([]);
  await button(page, 'Keep a copy').tap();
  await expectSaved(page);
  const [{ header }] = await page.evaluate(storedGames);
  expect([header.practice, header.summary.turn >= moves]).toEqual([false, true]);
});
