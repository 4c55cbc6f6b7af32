import { expectAccessible } from './support/access.ts';
import { card, fixNextSeed, moveCount, question, reach, thumb } from './support/mercury.ts';
import { expect, expectSaved, phone, test } from './support/test.ts';

test.use({ ...phone({ width: 360, height: 640 }), serviceWorkers: 'block' });

/** A tour that par found. At a call marked "!" the cargo is left for later. */
const TOUR = `Algiers, Lagos, Dakar, New York!, Marseille, Alexandria!, Odessa, Novorossiysk,
  London!, Murmansk, Vancouver, Havana!, Rio de Janeiro, Buenos Aires, Havana, Yokohama!,
  Nakhodka, Colombo!, Kuwait, Bombay, Colombo!, Durban, Saigon!, Shanghai,
  Yokohama, Saigon, Jakarta, Vancouver, Los Angeles, Vancouver, Hong Kong, Singapore,
  Sydney, Colombo, Alexandria, New York!, St Petersburg, Hamburg, London, Rotterdam,
  New York, Havana`.split(/,\s+/);

const button = (page, name) => page.getByRole('button', { name, exact: true });
const calls = (page) => page.getByTestId('plan-call');
const total = async (page) => Number(await page.getByTestId('plan-total').getAttribute('data-value'));

test('a whole tour is entered from the dock, edited, reloaded and sailed to the top rank', async ({
  page,
}) => {
  await page.goto('./');
  await fixNextSeed(page, 4);
  await thumb(page.getByTestId('quick-mercury'));
  await reach(page.getByTestId('plan'));
  for (const [index, call] of TOUR.entries()) {
    await reach(call.endsWith('!') ? button(page, `Deliver only: ${call.slice(0, -1)}`) : card(page, call));
    await expect(calls(page)).toHaveCount(index + 1);
  }
  await expect(page.locator('.status')).toContainText(/Unplanned 0.*Would earn Grand Schemer/);
  const whole = await total(page);

  await reach(calls(page).nth(19));
  await reach(button(page, 'Move later'));
  await expect.poll(() => total(page)).not.toBe(whole);
  await reach(button(page, 'Undo'));
  await reach(button(page, 'Leave it'));
  await expect(calls(page).nth(19)).toHaveAccessibleName(/leave the cargo · nothing to do/);
  await reach(button(page, 'Remove the call'));
  await expect(page.locator('.status')).not.toContainText('Unplanned 0');
  await reach(card(page, TOUR[19]));
  await expect.poll(() => total(page)).toBeCloseTo(whole);
  await expectAccessible(page);
  await expectSaved(page);

  await page.reload();
  await expect(calls(page)).toHaveCount(TOUR.length);
  await thumb(page.getByTestId('primary'));
  await expect(page.getByTestId('result')).toContainText('Grand Schemer', { timeout: 120_000 });
  expect(await moveCount(page)).toBeLessThan(150);
  await expect(page.getByTestId('result')).not.toContainText('Practice');
  await question(page);
  await thumb(page.getByTestId('primary'));
  await expect(page.getByTestId('move-count')).toHaveAttribute('data-value', '0');
});

test('every port and its cargo can be read at once in both languages, and a tile adds a call', async ({
  newPhone,
}) => {
  for (const language of ['en', 'ru']) {
    const page = await newPhone({ width: 360, height: 640, language }, { serviceWorkers: 'block' });
    await page.goto('./#/quick/mercury');
    await page.getByTestId('plan').tap();
    await expect(page.getByTestId('port')).toHaveCount(32);
    const unreadable = await page.getByTestId('port').evaluateAll((tiles) => {
      const board = document.querySelector('.board').getBoundingClientRect();
      const isCut = (tile) => {
        const text = new Range();
        text.selectNodeContents(tile);
        const [own, ink] = [tile.getBoundingClientRect(), text.getBoundingClientRect()];
        return own.bottom > board.bottom || own.right > board.right || ink.width > own.width + 1;
      };
      return tiles.filter(isCut).map((tile) => tile.textContent);
    });
    expect(unreadable).toEqual([]);
    const tile = (port) => page.locator(`[data-testid="port"][data-port="${port}"]`);
    await tile('odessa').tap();
    await expect(calls(page)).toHaveAttribute('data-port', 'odessa');
    await expect(tile('rio-de-janeiro')).toHaveAccessibleName(/going the same way|попутный/);
    await expect(tile('havana')).toHaveAccessibleName(/deliver, to Colombo|сдать, на Коломбо/);
    await page.goBack();
    await expect(card(page, language === 'en' ? 'Odessa' : 'Одесса')).toHaveAttribute('aria-pressed', 'true');
  }
});
