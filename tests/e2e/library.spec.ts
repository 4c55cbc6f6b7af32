import { readFileSync, writeFileSync } from 'node:fs';
import { expectAccessible } from './support/access.ts';
import { expect, phone, test } from './support/test.ts';

const fixture = (name) => readFileSync(`tests/fixtures/${name}`, 'utf8');
const SAMPLE = fixture('exports/mercury.json');
const BACKUP = fixture('formats/file-1.txt');
const sample = JSON.parse(SAMPLE);
const [run] = sample.games;
const withGames = (...changes) =>
  JSON.stringify({ ...sample, games: changes.map((change) => ({ ...run, ...change })) });

test.use({ serviceWorkers: 'block' });

const button = (page, name) => page.getByRole('button', { name, exact: typeof name === 'string' });
const rows = (page) => page.getByTestId('saved-game');

async function chooseFile(page, content) {
  const chooser = page.waitForEvent('filechooser');
  await page.getByTestId('primary').tap();
  await (await chooser).setFiles({
    name: 'ATT0001.dat',
    mimeType: 'application/octet-stream',
    buffer: Buffer.from(content),
  });
}

async function importGames(page, content) {
  await page.goto('./#/import');
  await chooseFile(page, content);
  await button(page, /^Import \d/).tap();
  await expect(rows(page).first()).toBeVisible();
}

async function downloaded(page) {
  const download = page.waitForEvent('download');
  await button(page, /^Save as a file/).tap();
  return {
    name: (await download).suggestedFilename(),
    text: readFileSync(await (await download).path(), 'utf8'),
  };
}

test('a game is renamed, exported, deleted and brought back, and its name stays text', async ({ page }) => {
  const name = '<img src=x> ../Ёж';
  await importGames(page, SAMPLE);
  await expect(rows(page)).toContainText(/Первый рейс.*192.*Someone else’s/);
  await rows(page).tap();
  await button(page, 'Rename').tap();
  await page.getByLabel('Name', { exact: true }).fill(name);
  await expectAccessible(page);
  await page.keyboard.press('Enter');
  await expect(page.getByRole('heading', { name })).toBeVisible();
  await expectAccessible(page);

  await button(page, 'Export').tap();
  const file = await downloaded(page);
  expect(file.name).toMatch(/^seven-feet-mercury-img-src-x-Ёж-[\d-]+\.txt$/);
  expect(JSON.parse(file.text).games).toEqual([{ ...run, name, origin: 'imported' }]);
  await expectAccessible(page);
  await page.keyboard.press('Escape');

  await button(page, 'Delete').tap();
  await expect(rows(page)).toHaveCount(0);
  await button(page, 'Undo').tap();
  await expect(rows(page)).toContainText(name);
  await page.reload();
  await expect(rows(page)).toContainText(name);
});

test('a backup carries games and settings to another phone, and a second import adds nothing', async ({
  page,
  newPhone,
}) => {
  await page.goto('./#/import');
  await chooseFile(page, BACKUP);
  await expect(page.getByLabel('Mine')).toBeChecked();
  await expectAccessible(page);
  await page.getByLabel('Restore the settings too').uncheck();
  await button(page, /^Import \d/).tap();
  await expect(rows(page).first()).toBeVisible();
  await expectAccessible(page);
  await page.goto('./#/settings');
  await expect(page.getByText(/^[\d.]+\sMB used$/)).toBeVisible();
  await button(page, /^Backup/).tap();
  await expect(page.getByRole('dialog')).toContainText('Copy as text');
  await expectAccessible(page);
  await page.keyboard.press('Escape');
  await page.getByLabel('Dark').check();
  await button(page, /^Backup/).tap();
  const { text } = await downloaded(page);
  const byId = (file) =>
    Object.fromEntries(JSON.parse(file).games.map((game) => [game.id, { ...game, updatedAt: 0 }]));
  expect(byId(text)).toEqual(byId(BACKUP));

  const other = await newPhone({}, { serviceWorkers: 'block' });
  await importGames(other, Buffer.from(`\ufeff${text}`, 'utf16le'));
  await expect(other.locator('html')).toHaveAttribute('data-theme', 'dark');
  await other.getByLabel(/^Unfinished/).check();
  await expect(rows(other)).toContainText('Practice');
  await importAgain(other, SAMPLE);
  await importAgain(other, SAMPLE, 'Nothing new');

  async function importAgain(phonePage, content, label = /^Import 1/) {
    await button(phonePage, 'Import').tap();
    await chooseFile(phonePage, content);
    await button(phonePage, label).tap();
    await expect(
      phonePage.getByText(`${JSON.parse(BACKUP).games.length + 1} games on this device`),
    ).toBeVisible();
  }
});

test('a replay steps forward, back and to the end', async ({ page }) => {
  await importGames(page, SAMPLE);
  await rows(page).tap();
  await button(page, 'Replay').tap();
  const moves = page.getByTestId('move-count');
  await expect(moves).toHaveAttribute('data-value', '0');
  for (const _ of run.actions.slice(0, 4)) await button(page, 'Next').tap();
  await expect(moves).toHaveAttribute('data-value', '1');
  await button(page, 'Previous').tap();
  await expect(page.getByText('Step 3 of')).toBeVisible();
  await expectAccessible(page);
  await button(page, 'Play by itself').tap();
  await expect(moves).not.toHaveAttribute('data-value', /^[01]$/);
  await page.getByRole('slider').press('End');
  await expect(moves).toHaveAttribute('data-value', '192');
  await expect(button(page, 'Next')).toBeDisabled();
});

test('a replay of Titanic passes over the orders, which show nothing', async ({ page }) => {
  await importGames(page, fixture('exports/titanic.json'));
  await rows(page).first().tap();
  await button(page, 'Replay').tap();
  await button(page, 'Next').tap();
  await expect(page.getByTestId('dock')).toContainText(/Step 1 of \d+ The .* officer has his order/);
  await expectAccessible(page);
});

test.describe('in Russian on a dark small screen', () => {
  test.use(phone({ width: 320, height: 568, language: 'ru', dark: true }));

  test('bad input is explained, and a wrapped link leads on to its challenge', async ({ page }) => {
    await page.goto('./#/import');
    await chooseFile(page, withGames({ actions: ['throw'] }));
    await expect(page.getByRole('alert')).toContainText(
      'Действие 1 недопустимо: сначала нужно расставить суда.',
    );
    await expectAccessible(page);
    const large = test.info().outputPath('large.txt');
    writeFileSync(large, Buffer.alloc(21 * 2 ** 20));
    await page.locator('input[type=file]').setInputFiles(large);
    await expect(page.getByRole('alert')).toContainText('больше 20 МБ');

    const [link] = fixture('formats/link-1.txt').split('\n');
    await page.getByRole('textbox').fill(`Обгони меня: ${link.replace(/.{60}/g, '$&\n')}`);
    await button(page, 'Проверить').tap();
    await expect(page).toHaveURL(new RegExp(`#${link.split('#')[1]}$`));
  });
});

test('an unreadable save hides no other and can be exported', async ({ page }) => {
  await importGames(page, SAMPLE);
  await page.evaluate(async () => {
    const opening = indexedDB.open('seven-feet');
    await new Promise((resolve) => opening.addEventListener('success', resolve));
    const writing = opening.result.transaction('headers', 'readwrite');
    writing.objectStore('headers').put({ header: { format: 99, name: 'From the future' } }, 'future');
    await new Promise((resolve) => writing.addEventListener('complete', resolve));
  });
  await page.reload();
  await expect(rows(page)).toHaveCount(1);
  await button(page, /^A save from a newer version/).tap();
  expect(JSON.parse((await downloaded(page)).text).games).toMatchObject([
    { id: 'future', name: 'From the future' },
  ]);
});

test('storage that cannot be read is not shown as no games', async ({ page }) => {
  await page.addInitScript(() => {
    indexedDB.open = () => {
      throw new DOMException('Denied', 'SecurityError');
    };
  });
  await page.goto('./#/games');
  await expect(page.getByRole('alert')).toContainText('Could not read the saved games');
  await expect(page.getByText(/No unfinished games|0 games/)).toHaveCount(0);
});

test('a long list is drawn a page at a time, and can be searched', async ({ page }) => {
  const games = Array.from({ length: 45 }, (_, index) => ({
    id: `g${index}`,
    name: `Run ${index}.`,
    actions: [],
  }));
  await importGames(page, withGames(...games));
  await expect(rows(page)).toHaveCount(30);
  await button(page, 'Show more (15 left)').tap();
  await expect(rows(page)).toHaveCount(45);
  await page.getByRole('searchbox').fill('run 44');
  await expect(rows(page)).toHaveText(/Run 44\./);
});

test('the installed iOS app shares a text file, never downloads, and falls back to copying by hand', async ({
  page,
}) => {
  await page.addInitScript(() => {
    Object.assign(navigator, {
      standalone: true,
      canShare: ({ files }) => files[0].name.endsWith('.txt'),
      share: async ({ files }) => Object.assign(window, { shared: await files[0].text() }),
    });
    Object.defineProperty(navigator, 'clipboard', { value: undefined });
    document.execCommand = () => false;
  });
  await importGames(page, SAMPLE);
  await rows(page).tap();
  await button(page, 'Export').tap();
  await button(page, /^Share/).tap();
  const exported = SAMPLE.replace('"own"', '"imported"');
  const squeezed = (text) => text?.replace(/\s|"check":\d+,/g, '');
  await expect.poll(async () => squeezed(await page.evaluate(() => window.shared))).toBe(squeezed(exported));
  await expect(button(page, /^Save as a file/)).toHaveCount(0);
  await button(page, /^Copy as text/).tap();
  expect(squeezed(await page.getByRole('textbox').inputValue())).toBe(squeezed(exported));
});

test('without the clipboard API a copy still works, and pasting it goes straight to the preview', async ({
  page,
}) => {
  await page.addInitScript(() => Object.defineProperty(navigator, 'clipboard', { value: undefined }));
  await importGames(page, SAMPLE);
  await rows(page).tap();
  await button(page, 'Export').tap();
  await button(page, /^Copy as text/).tap();
  await expect(page.locator('.toast')).toHaveText('Copied');
  await page.goto('about:blank');
  await page.goto('./#/import');
  await page.getByRole('textbox').press('ControlOrMeta+V');
  await expect(page.getByRole('heading', { name: 'Already here · 1' })).toBeVisible();
});
