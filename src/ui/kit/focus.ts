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
  let last: Element | null = null;
  root.addEventListener('focusin', (event) => {
    last = event.target as Element;
  });
  new MutationObserver(() => {
    if (!last || (last.isConnected && !last.matches(':disabled'))) return;
    const scope = [...root.querySelectorAll('dialog[open]')].at(-1) ?? root;
    for (const selector of HEIRS) {
      const heir = scope.querySelector<HTMLElement>(selector);
      if (heir) return heir.focus({ preventScroll: true });
    }
  }).observe(root, { childList: true, subtree: true, attributeFilter: ['disabled'] });
}
