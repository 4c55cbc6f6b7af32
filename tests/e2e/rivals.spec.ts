import { eventsOf, replay } from '../../src/engine/match.ts';
import { mercury } from '../../src/games/mercury/rules/mercury.ts';
import { fixNextSeed, question, until } from './support/mercury.ts';
import { skipNearTheEnd } from './support/near-the-end.ts';
import { storedGames } from './support/play.ts';
import { expect, expectSaved, phone, test } from './support/test.ts';

const NAMES = [
  'Александра Владимировна',
  'Константин',
  'Шушаника',
  'Елизавета-Мария',
  'Вячеслав Вячеславович',
  'Христорождественский',
];

const button = (page, name) => page.getByRole('button', { name });

test('set-up keeps names through a ready-made game and a solo run, and undoes what Register did', async ({
  page,
}) => {
  await page.goto('./#/new/mercury');
  await button(page, /^Family game/).tap();
  await button(page, /^Conditions$/).tap();
  await page.getByRole('checkbox', { name: /^Register/ }).check();
  await expect(page.getByText(/90.certificates/)).toBeAttached();
  await page.getByRole('checkbox', { name: /^Register/ }).uncheck();
  await expect(page.getByText(/30.certificates/)).toBeAttached();
  await button(page, 'Done').tap();
  await button(page, /^Players$/).tap();
  await page.getByLabel('Player 1. Name').fill('Anna');
  await page.getByLabel('Player 2. Name').fill('Boris');
  await button(page, 'Done').tap();
  await button(page, /^Everything on/).tap();
  await expect(page.locator('.crew')).toContainText(['Anna', 'Boris', 'computer']);
  await button(page, /^Record run/).tap();
  await page.getByTestId('primary').tap();
  await question(page);
  await page.goto('./#/new/mercury');
  await page.reload();
  await button(page, /^Family game/).tap();
  await expect(page.locator('.crew')).toContainText(['Anna', 'Boris', 'computer']);
  await expect(button(page, /^Family game/)).toHaveAttribute('aria-pressed', 'true');
});

/** Runs in the page. Null until the chart has drawn the mover's ship where nothing covers her. */
function lookAtTable() {
  const all = (selector) => [...document.querySelectorAll(selector)];
  const box = (element) => element.getBoundingClientRect();
  const entries = all('[data-testid="standing"]');
  const mover = entries.findIndex((entry) => entry.ariaCurrent === 'true');
  const chart = document.querySelector('.chart');
  const active = chart.drawn?.scene.ships.find((ship) => ship.active);
  const [ship] = all('.chart-ship[data-active="true"]:not(.at-edge) > svg > g').map(box);
  const floor = Math.min(box(chart).bottom, ...all('.board-note').map((note) => box(note).top));
  const clear =
    ship && ship.top >= box(chart).top && ship.bottom <= floor && ship.left >= 0 && ship.right <= innerWidth;
  if (active?.id !== mover || !clear) return null;
  const cut = all('[data-testid="standing"], .fact > span, .board-notes').filter(
    (each) =>
      each.scrollWidth > each.clientWidth + 1 ||
      each.scrollHeight > each.clientHeight + 2 ||
      box(each).right > innerWidth,
  );
  return {
    mover,
    values: entries.map((entry) => Number(entry.dataset.value)),
    printed: entries.map((entry) =>
      Number(entry.querySelector('b').textContent.replace('−', '-').replace(/\s/g, '')),
    ),
    cut: cut.map((each) => each.textContent),
  };
}

test.describe('at 320×568 in Russian', () => {
  test.use(phone({ width: 320, height: 568, language: 'ru' }));

  test('six play the Family game: the standings agree with the ledger, and the mover’s ship is uncovered', async ({
    page,
  }) => {
    await page.goto('./#/new/mercury');
    await button(page, /^Всей семьёй/).tap();
    await button(page, /^Игроки$/).tap();
    await page.getByRole('radio', { name: '6', exact: true }).check();
    for (const [seat, name] of NAMES.entries()) await page.getByLabel(`Игрок ${seat + 1}. Имя`).fill(name);
    await button(page, 'Готово').tap();
    await button(page, /^Игра$/).tap();
    await page.getByRole('radio', { name: '10', exact: true }).check();
    await button(page, 'Готово').tap();
    await fixNextSeed(page, 3);
    await page.getByTestId('primary').tap();

    let ledger = [];
    let skipped = false;
    for (let asked = await question(page), turns = 0; ; asked = await question(page)) {
      await expectSaved(page);
      const [{ header, actions }] = await page.evaluate(storedGames);
      const { match } = replay(mercury, header.setup, header.seed, actions);
      const cash = eventsOf(match)
        .flat()
        .filter(({ type }) => type === 'cash');
      ledger = NAMES.map((_, seat) =>
        cash.reduce((total, each) => total + (each.seat === seat ? each.amount : 0), 0),
      );
      if (asked === 'result') break;
      const { placing, turn, round } = match.state;
      if (round === 2 && !skipped) {
        skipped = true;
        await skipNearTheEnd(page, 25);
        continue;
      }
      if (!placing) {
        const seen = await until(page, lookAtTable);
        expect(seen).toEqual({ mover: turn.seat, values: ledger, printed: ledger, cut: [] });
        if (!turn.thrown) await expect(page.locator('.handover')).toHaveText(`Ваш ход, ${NAMES[turn.seat]}`);
        if (round === 10) await expect(page.getByTestId('move-count')).toHaveText('Последний круг');
      }
      // Each starts in another port. Clicks need not wait for the guard against double taps.
      if (asked === 'choice')
        await page
          .getByTestId('choice')
          .nth(placing ? 2 + 4 * turns++ : 0)
          .dispatchEvent('click');
      await page.getByTestId(asked === 'load' ? 'load' : 'primary').dispatchEvent('click');
    }

    expect(ledger.filter((sum) => sum > 0).length).toBeGreaterThan(2);
    await expect(page.getByRole('heading', { level: 1 })).toContainText(
      NAMES[ledger.indexOf(Math.max(...ledger))],
    );
    await expect(page.getByRole('img', { name: 'Деньги по кругам' })).toBeVisible();
    const brokenWords = await page.getByTestId('result').evaluate((result) => {
      const walker = document.createTreeWalker(result, NodeFilter.SHOW_TEXT);
      const broken = [];
      for (let node = walker.nextNode(); node; node = walker.nextNode()) {
        for (const { 0: word, index } of node.data.matchAll(/\p{L}+/gu)) {
          const range = new Range();
          range.setStart(node, index);
          range.setEnd(node, index + word.length);
          if (new Set([...range.getClientRects()].map(({ top }) => top)).size > 1) broken.push(word);
        }
      }
      return broken;
    });
    expect(brokenWords).toEqual([]);
    await button(page, 'Реванш').tap();
    await expect(page.getByTestId('standing')).toContainText(NAMES);
    await question(page);
    await page.getByTestId('plan').tap();
    await expect(page.getByTestId('plan-total')).toBeVisible();
    await expect(page.getByTestId('standing')).toHaveCount(6);
  });
});
