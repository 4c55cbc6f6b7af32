import { expect, type Locator, type Page } from '@playwright/test';

export type Touch = (target: Locator) => Promise<void>;

const tap: Touch = (target) => target.tap();

export const card = (page, name) => page.getByTestId('choice').filter({ hasText: new RegExp(`^${name}`) });

/** Waits for a value in the page. Playwright's own way draws every frame meanwhile, which costs far more. */
export async function until(page: Page, find) {
  return (await page.waitForFunction(find, null, { polling: 15 })).jsonValue();
}

/** Waits until the game takes taps again, and says what it asks for. */
export function question(page: Page): Promise<'result' | 'load' | 'choice' | 'primary'> {
  return until(page, () => {
    const find = (handle: string) => document.querySelector<HTMLButtonElement>(`[data-testid="${handle}"]`);
    if (find('game')?.dataset.busy !== 'false') return null;
    if (find('result')) return 'result';
    if (find('load')) return 'load';
    return find('primary')?.disabled ? 'choice' : 'primary';
  });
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

/**
 * Runs in the page. A game takes its seed straight from the random source when earlier games cannot be read,
 * and otherwise from those that have codes. So they cannot be read until the seed has been taken.
 */
export function withSeed(seed: number): void {
  const { getAll } = IDBObjectStore.prototype;
  IDBObjectStore.prototype.getAll = function (...query) {
    if (this.name === 'deleted' && /^#\/(quick|new|game)/.test(location.hash))
      throw new DOMException('', 'QuotaExceededError');
    return getAll.apply(this, query);
  };
  crypto.getRandomValues = (bytes) => {
    delete crypto.getRandomValues;
    IDBObjectStore.prototype.getAll = getAll;
    new DataView(bytes.buffer).setUint32(0, seed);
    return bytes;
  };
}

/** The next game started in this page gets this seed, so that a test meets the same dice every time. */
export function fixNextSeed(page: Page, seed: number): Promise<void> {
  return page.evaluate(withSeed, seed);
}

/** Taps where the target is, with no scrolling, after checking that a thumb in the dock can hit it. */
export const thumb: Touch = async (target) => {
  await until(target.page(), () => !document.querySelector('.tap-guard'));
  const seen = await target.evaluate((element) => {
    const box = element.getBoundingClientRect();
    const [left, right] = [Math.max(0, box.left), Math.min(innerWidth, box.right)];
    const [x, y] = [(left + right) / 2, box.top + box.height / 2];
    return {
      x,
      y,
      name: element.textContent,
      inDock: element.closest('[data-testid="dock"]') !== null,
      low: y >= innerHeight * 0.55,
      large: Math.min(right - left, box.height) >= 48,
      uncovered: element.contains(document.elementFromPoint(x, y)),
    };
  });
  expect(seen).toMatchObject({ inDock: true, low: true, large: true, uncovered: true });
  await target.page().touchscreen.tap(seen.x, seen.y);
};

/** As `thumb`, after scrolling the dock's list to the target. */
export const reach: Touch = async (target) => {
  await target.evaluate((element) => element.scrollIntoView({ block: 'nearest', inline: 'center' }));
  await thumb(target);
};
