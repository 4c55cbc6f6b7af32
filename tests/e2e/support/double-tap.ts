import { expect, type Locator, type Page } from '@playwright/test';

/** Runs in every page before the app. */
export function watchTaps(): void {
  // While `held` is set no guard runs out, however slow the machine. Otherwise it is over at once.
  const later = setTimeout;
  window.setTimeout = (work, wait) => {
    const unlessHeld = () => (window.held && wait === 300 ? later(unlessHeld, 10) : work());
    return later(unlessHeld, wait === 300 ? 20 : wait);
  };
  // An export clicks a link of its own, which is no tap.
  const isPress = ({ target, isTrusted }) => isTrusted && !target.closest('.tap-guard');
  addEventListener('click', (event) => isPress(event) && window.pressed++, true);

  // Going back takes the browser a while, and the screen changes only then.
  let travelling = false;
  const go = history.go.bind(history);
  history.go = (steps) => {
    travelling = true;
    go(steps);
  };
  history.back = () => history.go(-1);
  addEventListener('popstate', () => {
    travelling = false;
  });
  window.settled = async (done = () => true) => {
    do await new Promise((resolve) => later(resolve, 5));
    while (travelling || !done());
  };
  window.topSheet = () => [...document.querySelectorAll('dialog[open]')].at(-1);
  window.place = () => ({ hash: location.hash, sheet: topSheet()?.querySelector('h2').textContent ?? null });
}

/** The second tap comes once the screen has answered the first, and must press nothing. */
export async function doubleTap(page: Page, target: Locator): Promise<void> {
  const { x, y, name } = await target.evaluate(async (element) => {
    await settled(() => !document.querySelector('.tap-guard'));
    element.scrollIntoView({ block: 'center', inline: 'center' });
    Object.assign(window, { held: true, pressed: 0 });
    const { x: left, y: top, width, height } = element.getBoundingClientRect();
    return { x: left + width / 2, y: top + height / 2, name: element.ariaLabel ?? element.textContent };
  });
  await page.touchscreen.tap(x, y);
  await page.evaluate(() => settled(() => window.pressed > 0));
  await page.touchscreen.tap(x + 8, y);
  const pressed = await page.evaluate(async () => {
    await new Promise(requestAnimationFrame);
    await settled();
    return Object.assign(window, { held: false }).pressed;
  });
  expect(pressed, `taps that pressed something after "${name}"`).toBe(1);
}

/** Runs in the page. Shows a screen with no sheet open. Leaving it first calls off whatever it had begun. */
async function returnTo({ hash, afresh }): Promise<void> {
  await settled();
  for (let sheet = topSheet(); sheet; sheet = topSheet()) {
    sheet.dispatchEvent(new Event('cancel'));
    await settled(() => !sheet.open);
  }
  if (location.hash === hash && !afresh) return;
  const isNowhere = () => document.querySelector('h1')?.textContent === 'No such page';
  while (!isNowhere()) {
    location.hash = '#/nowhere';
    await settled();
  }
  location.hash = hash;
  await settled(() => !isNowhere());
}

const untilShown = (title: string) => settled(() => place().sheet === title);

interface Walk {
  /** Waits for the screen to be whole, or leads on from it into a sheet. */
  enter(): Promise<unknown>;
  /** Buttons that change things for good. */
  spare?: RegExp;
}

/**
 * Double-taps each button of the present screen, or of the sheet that `enter` opens, and of every sheet that one
 * leads to. Rows alike are tried once. It ends where it began, and gives the titles of the sheets.
 */
export async function everyButton(page: Page, { enter, spare = /^$/ }: Walk): Promise<string[]> {
  const where = () => page.evaluate(() => place());
  const { hash } = await where();
  const seen = new Set<string>();
  let afresh = false;

  async function walk(path: [Locator, string][]) {
    async function show() {
      await page.evaluate(returnTo, { hash, afresh });
      afresh = false;
      await enter();
      for (const [step, title] of path) {
        await step.dispatchEvent('click');
        await page.evaluate(untilShown, title);
      }
      await page.evaluate(() => settled(() => !document.querySelector('progress')));
    }
    await show();
    const { sheet } = await where();
    if (sheet) seen.add(sheet);
    const scope = sheet ? page.locator('dialog[open]').last() : page.locator('main');
    const buttons = scope.locator('button:enabled:not([data-repeats]):visible');
    const found = await buttons.evaluateAll((all) =>
      all.map((one) => ({
        name: one.ariaLabel ?? one.textContent.trim(),
        kind: one.matches('.tile, .log-turn > *, dialog .row') ? one.className : one.outerHTML,
      })),
    );
    const kinds = found.map(({ kind }) => kind);
    const wanted = [...new Set(kinds.map((kind) => kinds.indexOf(kind)))].filter(
      (index) => !spare.test(found[index].name),
    );
    expect(wanted, `buttons of ${sheet ?? hash}`).not.toEqual([]);
    for (const index of wanted) {
      if (index !== wanted[0]) await show();
      await doubleTap(page, buttons.nth(index));
      // This sheet comes only once the game has been read from storage.
      if (found[index].name === 'Export') await page.evaluate(untilShown, 'Export');
      const next = await where();
      // A button that seems to have done nothing may be about to start a game.
      afresh = next.sheet === sheet;
      if (next.hash === hash && next.sheet && !seen.has(next.sheet))
        await walk([...path, [buttons.nth(index), next.sheet]]);
    }
  }
  await walk([]);
  await page.evaluate(returnTo, { hash, afresh });
  return [...seen];
}
