import { afterPaint } from './after-paint.ts';

/** Where focus goes when its element has gone, best first. */
const HEIRS = [
  '[data-testid="load"]',
  '.choice[aria-pressed="true"]',
  '.choice',
  '.primary:enabled',
  'h1[tabindex]',
  'button',
];

/** Hands focus on whenever the focused control is removed or disabled, so that it is never lost. */
export function keepFocus(root: HTMLElement): void {
  let last = document.activeElement;
  root.addEventListener('focusin', (event) => {
    last = event.target as Element;
  });
  let touching = false;
  for (const type of ['pointerdown', 'keydown']) {
    root.addEventListener(type, () => {
      touching = type === 'pointerdown';
    });
  }
  const isLost = (): boolean => last !== null && (!last.isConnected || last.matches(':disabled'));
  function handOn(): void {
    if (!isLost()) return;
    const scope = [...root.querySelectorAll('dialog[open]')].at(-1) ?? root;
    const heir = HEIRS.find((selector) => scope.querySelector(selector));
    if (heir) scope.querySelector<HTMLElement>(heir)?.focus({ preventScroll: true });
  }
  new MutationObserver(() => {
    // Focusing forces a layout, so after a touch it waits for the paint.
    if (!touching) handOn();
    else if (isLost()) afterPaint(handOn);
  }).observe(root, { childList: true, subtree: true, attributeFilter: ['disabled'] });
}
