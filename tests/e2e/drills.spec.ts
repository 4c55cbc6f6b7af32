import { button, expectStars, note, primary } from './support/ladder.ts';
import { playMercury, question, thumb } from './support/mercury.ts';
import { expect, expectSaved, openReady, phone, test } from './support/test.ts';

test.use(phone({ width: 360, height: 640 }));

test('offline and from the dock, a newcomer goes through the two guided drills', async ({ page, site }) => {
  await openReady(page);
  await site.stop();
  await thumb(button(page, /^Learn to play/));
  await thumb(button(page, /^Titanic/));

  const steps = new Set();
  await playMercury(page, {
    async touch(target) {
      await expect(note(page)).toBeInViewport({ ratio: 1 });
      steps.add(await note(page).locator('b').textContent());
      await thumb(target);
    },
  });
  expect([...steps]).toEqual(['1/7', '2/7', '3/7', '4/7', '5/7', '6/7', '7/7']);
  await expectStars(page, 3);

  await thumb(button(page, 'Next drill'));
  await expect(page.getByRole('heading', { name: 'Looking ahead' })).toBeVisible();
  await thumb(primary(page));
  await expect(note(page)).toContainText('1/4');
  await question(page);
  await thumb(primary(page));
  await expectStars(page, 1);
  await expect(page.getByTestId('result')).toContainText('For more stars');

  await thumb(button(page, 'Try again'));
  await question(page);
  const { x, y, width, height } = await page.getByRole('slider').boundingBox();
  await page.mouse.move(x + width - 10, y + height / 2);
  await page.mouse.down();
  await expect(button(page, /^Turn 3, looking at/)).toContainText('9');
  await page.mouse.up();
  await expect(note(page)).toContainText('2/4');
  await thumb(button(page, /^1st-class officer/));
  await thumb(button(page, /^Station\sI\b(?!,)/));
  await thumb(primary(page));
  await expect(note(page)).toContainText('4/4');
  await thumb(primary(page));
  await expectStars(page, 3);
  await expectSaved(page);

  await thumb(button(page, 'Home'));
  await expect(page.getByTestId('standings')).toContainText(/Titanic ★ 6 \/ 24 Next: Drill 3/);
});

test('a hint leads to three stars, and makes the try practice', async ({ page }) => {
  await page.goto('./#/learn/titanic/jam');
  await question(page);
  await button(page, 'Hint').tap();
  await button(page, 'Show the hint, as practice').tap();
  for (let given = 0; given < 2; given++) {
    await expect(button(page, /^This leads to three stars/)).toBeVisible();
    await thumb(primary(page));
    await question(page);
    await thumb(button(page, 'Hint'));
  }
  await expect(button(page, /The orders are good/)).toBeVisible();
  await thumb(primary(page));
  await expectStars(page, 3);
  await expect(page.getByTestId('result')).toContainText('Practice: this try adds no stars.');
  await thumb(button(page, 'Drills'));
  await expectStars(page, 0);
});
