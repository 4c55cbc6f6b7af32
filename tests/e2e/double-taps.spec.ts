import type { Page } from '@playwright/test';
import { doubleTap, everyButton, watchTaps } from './support/double-tap.ts';
import { card, fixNextSeed, question } from './support/mercury.ts';
import { skipNearTheEnd } from './support/near-the-end.ts';
import { tapOn } from './support/play.ts';
import { expect, expectSaved, phone, test } from './support/test.ts';

test.use({ ...phone({ width: 320, height: 568 }), serviceWorkers: 'block', chart: false });
test.beforeEach(({ page }) => page.addInitScript(watchTaps));

/** Both games have these from one component, so they are tried in the first place that shows them. */
const IN_EVERY_MENU = /^(Rules|Settings|Export|Home)$/;
const ON_EVERY_RESULT = /^(Home|Records|Replay)$/;

const button = (page: Page, name) => page.getByRole('button', { name }).last();
const openMenu = (page: Page) => () => page.getByLabel('Menu', { exact: true }).dispatchEvent('click');
const showing = (page: Page, text) => () => page.getByText(text).first().waitFor();

/** Walks a screen, which is whole once it shows this text. */
async function walkScreen(page: Page, route: string, text: string | RegExp, spare?: RegExp) {
  await page.goto(`./#/${route}`);
  return everyButton(page, { enter: showing(page, text), spare });
}

async function playToResult(page: Page, route: string) {
  await page.goto(`./#/${route}`);
  await expect(page.getByTestId('primary')).toHaveText(/Start|Play/);
  await doubleTap(page, page.getByTestId('primary'));
  await skipNearTheEnd(page);
  await page.evaluate(tapOn);
  await expectSaved(page);
}

test('in Mercury a double tap presses one button, in the dock and in every sheet', async ({ page }) => {
  await page.goto('./#/new/mercury');
  await doubleTap(page, button(page, 'Conditions'));
  await page.getByRole('checkbox', { name: 'Broker' }).check();
  await doubleTap(page, button(page, 'Done'));
  await fixNextSeed(page, 11);
  await doubleTap(page, page.getByTestId('primary'));
  await card(page, 'Odessa').tap();
  await doubleTap(page, page.getByTestId('primary'));
  await doubleTap(page, page.getByTestId('load'));
  await question(page);

  await doubleTap(page, button(page, 'Broker'));
  for (const name of [
    /^London/,
    /Look for/,
    'Another port',
    /^London/,
    'Reserve',
    'Broker',
    'Give back',
    'Close',
  ])
    await doubleTap(page, button(page, name));
  const sheets = await everyButton(page, { enter: openMenu(page), spare: /^(Hint|Give up)$/ });
  expect(sheets).toEqual(
    expect.arrayContaining(['Menu', 'Export', 'Dice', 'Logbook', 'Cargo and ships', 'Pace']),
  );
  await openMenu(page)();
  for (const name of [
    'Hint',
    'Keep it ranked',
    'Menu',
    'Hint',
    /^Show the hint/,
    'Menu',
    'Give up',
    'Play on',
    'Menu',
    'Give up',
    'Give up',
  ])
    await doubleTap(page, button(page, name));
  await expect(page.getByTestId('result')).toBeVisible();
});

test('in Titanic a double tap presses one button, in the dock and in every sheet', async ({ page }) => {
  await page.goto('./#/code/6000005');
  await page.getByTestId('primary').tap();
  await page.getByTestId('choice').first().tap();
  await doubleTap(page, page.getByTestId('primary'));
  await doubleTap(page, page.getByTestId('primary'));
  await question(page);
  const sheets = await everyButton(page, { enter: openMenu(page), spare: IN_EVERY_MENU });
  expect(sheets).toEqual(expect.arrayContaining(['Menu', 'Board in words', 'Log', 'What is this?']));
});

test.describe('a double tap presses one button, with every sheet that it leads to,', () => {
  test('on a run’s result and in Records', async ({ page }) => {
    await playToResult(page, 'code/2280006');
    expect(await everyButton(page, { enter: showing(page, /^Par: \d/) })).toEqual([
      expect.stringMatching(/^Ledger/),
      expect.stringMatching(/^Par/),
    ]);
    expect(await walkScreen(page, 'records/mercury', 'Beat it')).toEqual([
      'History',
      expect.stringMatching(/moves/),
    ]);
  });

  test('on a night’s result', async ({ page }) => {
    await playToResult(page, 'code/6000005');
    expect(await everyButton(page, { enter: showing(page, /^Par: \d/), spare: ON_EVERY_RESULT })).toEqual([
      'The lesson of the night',
    ]);
  });

  test('on the ladder and a voyage’s result', async ({ page }) => {
    await walkScreen(page, 'ladder/mercury', 'Voyage 1');
    await playToResult(page, 'ladder/mercury/share');
    expect(
      await everyButton(page, { enter: showing(page, 'Moves thrown'), spare: /^(Show it|Home$|Replay$)/ }),
    ).toEqual(['Best route']);
    for (const name of ['Best route', /^Show it/, 'Practise this route'])
      await doubleTap(page, button(page, name));
  });

  test('in the set-up and on the code screen', async ({ page }) => {
    expect(await walkScreen(page, 'new/mercury', 'Start')).toEqual(['Game', 'Players', 'Conditions']);
    await walkScreen(page, 'code/6000005', /Your first try counts|already begun/);
  });

  test('in Import, Games and Settings', async ({ page }) => {
    await walkScreen(page, 'import', 'Import');
    await everyButton(page, {
      async enter() {
        await page.locator('input[type=file]').setInputFiles('tests/fixtures/exports/titanic.json');
        await showing(page, /^Import 1/)();
      },
      spare: /^Import 1/,
    });
    await page.locator('input[type=file]').setInputFiles('tests/fixtures/exports/titanic.json');
    await doubleTap(page, button(page, /^Import 1/));
    await page.getByTestId('saved-game').waitFor();
    expect(await walkScreen(page, 'games', '21 saved', /^Delete/)).toEqual([
      'Titanic',
      'Rename',
      'Export',
      'Backup',
    ]);
    for (const name of [/^Titanic/, 'Delete', 'Undo']) await doubleTap(page, button(page, name));
    await expect(page.getByTestId('saved-game')).toBeVisible();
    expect(await walkScreen(page, 'settings', /MB used/)).toContain('Backup');
  });
});
