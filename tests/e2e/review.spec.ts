import { readFileSync } from 'node:fs';
import { expectAccessible } from './support/access.ts';
import { chartDrawn } from './support/chart.ts';
import { moveCount } from './support/mercury.ts';
import { storedGames } from './support/play.ts';
import { expect, expectSaved, phone, test } from './support/test.ts';

/** One finished run of 30 certificates, in 192 moves. */
const SAMPLE = readFileSync('tests/fixtures/exports/mercury.json');
const [run] = JSON.parse(SAMPLE.toString()).games;

async function openResult(page) {
  await page.goto('./#/import');
  await page
    .locator('input[type=file]')
    .setInputFiles({ name: 'run.txt', mimeType: 'text/plain', buffer: SAMPLE });
  await page.getByRole('button', { name: /^\p{L}+ 1\s/u }).tap();
  await expect(page.getByTestId('saved-game')).toBeVisible();
  await page.goto(`./#/game/${run.id}`);
}

async function openReview(page, label) {
  await openResult(page);
  await page.getByRole('button', { name: label, exact: true }).tap();
  await expect(page.getByTestId('review')).toHaveAttribute('data-stage', 'done', { timeout: 120_000 });
}

test.use({ serviceWorkers: 'block' });

test('a review adds up, shows its findings on the chart, and opens a practice branch', async ({ page }) => {
  await openReview(page, 'Review');
  const parts = await page.getByTestId('review').locator('.row-value').allTextContents();
  const [baseline, luck, decisions, result] = parts.map((text) => Number(text.replace('−', '-')));
  expect([baseline + luck + decisions, result]).toEqual([192, 192]);
  await expect(page.getByTestId('review')).toContainText(
    /Par, \d+\smoves, is the same computer on your dice/,
  );
  const cards = page.getByTestId('choice');
  await expect(cards).toHaveCount(4);
  await expectAccessible(page);

  await page.getByTestId('primary').tap();
  await expect(cards.nth(1)).toHaveAttribute('aria-pressed', 'true');
  await cards.nth(2).tap();
  await expect
    .poll(async () => (await chartDrawn(page)).scene.courses.map(({ kind }) => kind))
    .toContain('better');
  const move = Number((await cards.nth(2).textContent())!.match(/Move (\d+)/)![1]);

  await page.getByRole('button', { name: 'Try from here' }).tap();
  await expect(page).not.toHaveURL(new RegExp(run.id));
  await expectSaved(page);
  expect(await moveCount(page)).toBe(move);
  const games = (await page.evaluate(storedGames)).map(({ header }) => header);
  expect(games.find(({ id }) => id === run.id)).toMatchObject({ practice: false, summary: { turn: 192 } });
  expect(games.find(({ id }) => id !== run.id)).toMatchObject({ practice: true, seed: run.seed });

  await page.goBack();
  await expect(page.getByTestId('review')).toHaveAttribute('data-stage', 'done');
  await page.goBack();
  await page.getByRole('button', { name: 'Sail this tour again' }).tap();
  await expect.poll(() => page.getByTestId('plan-call').count()).toBeGreaterThan(30);
  await expectSaved(page);
  const fresh = (await page.evaluate(storedGames)).filter(({ header }) => header.seed !== run.seed);
  expect(fresh).toMatchObject([{ header: { practice: false } }]);
});

test('par can be watched after the run, and its whole tour taken up as practice', async ({ page }) => {
  await openResult(page);
  const par = Number((await page.getByText(/^Par: \d+/).textContent())!.match(/\d+/)![0]);
  await expectAccessible(page);
  await page.getByRole('button', { name: 'Watch par' }).tap();
  await expect(page.getByRole('dialog').getByRole('heading')).toContainText(String(par));
  await expectAccessible(page);
  await page.getByRole('button', { name: 'Watch the replay' }).tap();
  await page.getByRole('slider').press('End');
  await expect(page.getByTestId('move-count')).toHaveAttribute('data-value', String(par));

  await page.goBack();
  await page.getByRole('button', { name: 'Watch par' }).tap();
  await expect(page.getByRole('dialog').getByRole('heading')).toContainText(String(par));
  await page.getByRole('button', { name: 'Practise its tour' }).tap();
  await expect(page).not.toHaveURL(new RegExp(run.id));
  await expect(page.locator('.status')).toContainText('Unplanned · practice 0');
  await expectSaved(page);
  const practice = (await page.evaluate(storedGames)).find(({ header }) => header.id !== run.id);
  expect(practice.header).toMatchObject({ practice: true, seed: run.seed });
});

test.describe('in Russian, in the dark, on a small phone', () => {
  test.use(phone({ width: 320, height: 568, language: 'ru', dark: true }));

  test('a finding is readable, and Back returns to the result', async ({ page }) => {
    await openReview(page, 'Разбор');
    await page.getByTestId('primary').tap();
    await expect(page.getByRole('button', { name: 'Переиграть отсюда' })).toBeInViewport({ ratio: 1 });
    await expect(page.getByTestId('dock')).toContainText(/Выгоднее|стоило|пути/);
    await page.goBack();
    await expect(page.getByTestId('result')).toBeVisible();
  });
});
