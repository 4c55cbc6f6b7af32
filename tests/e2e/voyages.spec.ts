import { button, expectStars, note, primary } from './support/ladder.ts';
import { card, playMercury, question, reach, thumb } from './support/mercury.ts';
import { expect, expectSaved, openReady, phone, test } from './support/test.ts';

test.use({ ...phone({ width: 360, height: 640 }), chart: false });

async function plan(page, ...ports) {
  await question(page);
  for (const port of ports) await reach(card(page, port));
}

async function goOnTo(page, name) {
  await thumb(button(page, 'Next voyage'));
  await expect(page.getByRole('heading', { name })).toBeVisible();
  await thumb(primary(page));
}

test('offline and from the dock, a newcomer goes through the first three voyages', async ({ page, site }) => {
  await openReady(page);
  await site.stop();
  await thumb(button(page, /^Learn to play/));
  await thumb(button(page, /^Mercury/));

  const steps = new Set();
  await playMercury(page, {
    async touch(target) {
      for (const step of await note(page).locator('b').allTextContents()) steps.add(step);
      await thumb(target);
    },
  });
  expect([...steps]).toEqual(['1/8', '2/8', '3/8', '4/8', '5/8', '6/8', '7/8', '8/8']);
  await expectStars(page, 3);

  await goOnTo(page, 'A plan');
  await expect(note(page)).toContainText('1/3 This is the planner');
  await plan(page, 'London', 'St Petersburg', 'Hamburg', 'Rotterdam', 'New York', 'Havana');
  await expect(note(page)).toContainText('That route earns three stars');
  await expect(note(page)).toBeInViewport({ ratio: 1 });
  await thumb(primary(page));
  await expectStars(page, 3);
  await expect(page.getByTestId('answer')).toContainText('Hamburg → Rotterdam');

  await goOnTo(page, 'Two for one port');
  await plan(page, 'London', 'Rotterdam', 'Alexandria', 'Odessa', 'Marseille', 'Odessa', 'Havana');
  await plan(page, 'Alexandria');
  await thumb(primary(page));
  await expectStars(page, 1);
  await expect(page.getByTestId('answer')).toHaveCount(0);
  await expectSaved(page);
  const third = page.url();

  await thumb(button(page, 'Home'));
  await expect(page.getByTestId('standings')).toContainText(/Mercury ★ 7 \/ 72 Next: Voyage 4/);

  await page.goto(third);
  await thumb(button(page, 'Best route'));
  await button(page, 'Show it, as practice').tap();
  await expect(page.getByTestId('answer')).toContainText(/^Best routeLondon → /);
  await thumb(button(page, 'Voyages'));
  await expectStars(page, 6);
});
