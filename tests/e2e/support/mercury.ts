import { expect, type Locator, type Page } from '@playwright/test';

export type Touch = (target: Locator) => Promise<void>;

const tap: Touch = (target) => target.tap();

/** Waits until the game takes taps again, and says what it asks for. */
export async function question(page: Page): Promise<'result' | 'load' | 'choice' | 'primary'> {
  const answer = await page.waitForFunction(() => {
    const find = (handle: string) => document.querySelector<HTMLButtonElement>(`[data-testid="${handle}"]`);
    if (find('game')?.dataset.busy !== 'false') return null;
    if (find('result')) return 'result';
    if (find('load')) return 'load';
    return find('primary')?.disabled ? 'choice' : 'primary';
  });
  return (await answer.jsonValue())!;
}

export async function moveCount(page: Page): Promise<number> {
  return Number(await page.getByTestId('move-count').getAttribute('data-value'));
}

/** One touch of nearest-first play: load what is offered, take the first card, sail. False at the result. */
export async function playStep(page: Page, touch = tap): Promise<boolean> {
  const asked = await question(page);
  if (asked !== 'result') await touch(page.getByTestId(asked).first());
  return asked !== 'result';
}

/** Plays nearest-first until the result or that move, and returns the number of touches. */
export async function playMercury(page: Page, { untilMove = Infinity, touch = tap } = {}): Promise<number> {
  let touches = 0;
  while (await playStep(page, touch)) {
    touches++;
    expect(touches, 'the game should end').toBeLessThan(2000);
    if (untilMove < Infinity && (await question(page)) && (await moveCount(page)) >= untilMove) break;
  }
  return touches;
}
