import { fixNextSeed, moveCount, playMercury, playStep, question, thumb } from './support/mercury.ts';
import { expect, expectSaved, phone, test } from './support/test.ts';

test.use({ chart: false });

test.describe('in Russian at 360×640', () => {
  test.use({ ...phone({ width: 360, height: 640, language: 'ru' }), ghost: true });

  test('a record run is played with one thumb, call by call', async ({ page }) => {
    await page.goto('./');
    await fixNextSeed(page, 360);
    await thumb(page.getByTestId('quick-mercury'));
    await question(page);
    expect((await page.getByTestId('primary').boundingBox())!.height).toBeGreaterThanOrEqual(64);

    const touches: string[] = [];
    const places = new Set<string>();
    await playMercury(page, {
      untilMove: 25,
      async touch(target) {
        const handle = (await target.getAttribute('data-testid'))!;
        touches.push(handle);
        if (handle === 'primary') places.add(JSON.stringify(await target.boundingBox()));
        await thumb(target);
      },
    });

    // A port call is "load, choose, sail" at most.
    expect(`${touches.join(' ')} `).toMatch(/^((load )?(choice )?primary )+$/);
    expect(places.size, 'the main button never moves').toBe(1);
  });
});

test.describe('at 360×640', () => {
  test.use(phone({ width: 360, height: 640 }));

  test('two people and a computer captain play every condition with two ships, across a restart', async ({
    profile,
  }) => {
    const small = phone({ width: 360, height: 640 });
    let page = await profile.launch(small);
    await page.goto('./#/new/mercury');
    await page.getByRole('button', { name: /^Everything on/ }).tap();
    await page.getByRole('button', { name: 'Game', exact: true }).tap();
    await page.getByRole('radio', { name: '20', exact: true }).check();
    await page.getByRole('button', { name: 'Done' }).tap();
    await page.getByRole('button', { name: 'Players', exact: true }).tap();
    await page.getByRole('textbox', { name: 'Player 1. Name' }).fill('Red <b>');
    await page.getByRole('button', { name: 'Done' }).tap();
    await fixNextSeed(page, 3);
    await thumb(page.getByTestId('primary'));

    const swap = () => page.getByRole('button', { name: 'Swap the dice' });
    do await playStep(page, thumb);
    while ((await question(page)) && !(await swap().isVisible()));
    const asked = page.getByText(/Where to stop/).last();
    const before = await asked.textContent();
    await thumb(swap());
    await expect(page.getByTestId('dock')).not.toContainText(before!);

    await playMercury(page, { untilMove: 3, touch: thumb });
    await expect(page.locator('.digest')).toBeVisible();
    await expectSaved(page);
    const [round, dock] = [await moveCount(page), await page.getByTestId('dock').innerText()];

    page = await profile.launch(small);
    await page.goto('./');
    await thumb(page.getByTestId('continue'));
    await question(page);
    expect([await moveCount(page), await page.getByTestId('dock').innerText()]).toEqual([round, dock]);
    await page.getByRole('button', { name: 'Menu' }).tap();
    await page.getByRole('button', { name: 'Standings' }).tap();
    await expect(page.getByRole('listitem').filter({ hasText: 'Red <b>' })).toHaveCount(1);
  });
});
