import { throwDie } from '../../src/engine/chance.ts';
import { expectAccessible } from './support/access.ts';
import { playMercury, question, thumb } from './support/mercury.ts';
import { skipNearTheEnd } from './support/near-the-end.ts';
import { storedGames, tapOn } from './support/play.ts';
import { savedGame } from './support/saved-game.ts';
import { expect, expectSaved, openReady, phone, test } from './support/test.ts';

const SMALL = { width: 360, height: 640 };

test.use({ ...phone(SMALL), chart: false });

const shownCode = (page) => page.getByTestId('code').getAttribute('data-value');

async function typeCode(page, typed: string) {
  await page.getByTestId('code-field').clear();
  await thumb(page.getByTestId('code-field'));
  await page.keyboard.type(typed);
}

test('offline, two phones play one code on the same deal and dice, and only a first try counts', async ({
  page: first,
  newPhone,
  site,
}) => {
  const second = await newPhone(SMALL);
  await Promise.all([first, second].map(openReady));
  await site.stop();
  await Promise.all([first, second].map((page) => page.reload()));

  await thumb(first.getByRole('button', { name: 'New game: Mercury' }));
  await thumb(first.getByRole('button', { name: /^Short voyage/ }));
  await thumb(first.getByRole('radio', { name: '7' }));
  await thumb(first.getByTestId('primary'));
  await expect(first.getByTestId('code')).toBeInViewport({ ratio: 1 });
  const code = await shownCode(first);

  // The code names the game, so either game's set-up takes it.
  await thumb(second.getByRole('button', { name: 'New game: Titanic' }));
  await thumb(second.getByTestId('enter-code'));
  await typeCode(second, code.slice(0, 6) + ((Number(code[6]) + 1) % 10));
  await expect(second.getByTestId('dock')).toContainText('A digit is wrong or out of place');
  await expect(second.getByTestId('primary')).toBeDisabled();
  await typeCode(second, `${code.slice(0, 3)} - ${code.slice(3)}`);
  await expect(second.getByRole('main')).toContainText(/Mercury.*7\scertificates.*Your first try counts/);
  await expectAccessible(second);
  await thumb(second.getByTestId('primary'));
  expect(await shownCode(second)).toBe(code);

  const [ours, theirs] = await Promise.all(
    [first, second].map(async (page) => {
      await question(page);
      const deal = await page.getByTestId('port').allTextContents();
      await playMercury(page, { untilMove: 2, touch: thumb });
      await expect(page.getByTestId('code')).toBeHidden();
      const { actions, header } = await savedGame(page);
      return { deal, actions, seed: header.seed, practice: header.practice };
    }),
  );
  expect(theirs).toEqual(ours);
  expect(ours.deal.filter((port) => /[←↑→↓]/.test(port))).toHaveLength(7);
  expect(ours).toMatchObject({ seed: Number(code.slice(0, 6)), practice: false });
  expect(ours.actions.find((token) => token.startsWith('move'))).toMatch(`move.0.${throwDie(ours.seed, 0)}.`);

  await skipNearTheEnd(second);
  await second.evaluate(tapOn);
  await expect(second.getByTestId('code')).toBeInViewport({ ratio: 1 });
  expect(await shownCode(second)).toBe(code);
  await expect(second.getByTestId('primary')).toHaveText('Another deal');
  await thumb(second.getByTestId('primary'));
  await expect(second.getByTestId('code')).not.toHaveAttribute('data-value', code);
  await expectSaved(second);
  await second.goto(`./#/code/${code.slice(0, 3)}%20${code.slice(3)}`);
  await expect(second.getByRole('main')).toContainText('this will be practice');
  await thumb(second.getByTestId('primary'));
  await expectSaved(second);
  const games = await second.evaluate(storedGames);
  expect(games.map(({ header }) => header.practice).sort()).toEqual([false, false, true]);
});

test('a quick night has a code in its menu, which leads back to it when pasted into Import', async ({
  page,
}) => {
  await page.goto('./#/quick/titanic');
  const code = await shownCode(page);
  const address = page.url();
  await page.evaluate(tapOn, { taps: 4 });
  await page.getByRole('button', { name: 'Menu' }).tap();
  await expect(page.getByRole('dialog').getByTestId('code')).toHaveAttribute('data-value', code);
  await page.goto('./#/import');
  await page.getByRole('textbox').fill(code);
  await page.getByTestId('primary').tap();
  await expect(page.getByRole('main')).toContainText('You have already begun this run');
  await page.keyboard.press('Enter');
  await expect(page).toHaveURL(address);
});
