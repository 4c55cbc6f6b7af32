/** What the newest syntax and functions in the code need. `src/build/browsers.ts` has the versions. */
export function isNewEnough(): boolean {
  return (
    ['toReversed', 'toSorted', 'toSpliced', 'with', 'findLast'].every((name) => name in []) &&
    CSS.supports('selector(:has(a))') &&
    CSS.supports('color: color-mix(in srgb, red, red)') &&
    matchMedia('(width >= 0px)').matches
  );
}

/** Twice the usual size, which every screen is checked at. An iPhone's setting goes up to 53 px. */
const LARGEST_PHONE_TEXT = 32;

export function limitTextSize(): void {
  const root = document.documentElement;
  const limit = Math.max(LARGEST_PHONE_TEXT, Math.min(screen.width, screen.height) / 14);
  root.style.fontSize = '';
  if (Number.parseFloat(getComputedStyle(root).fontSize) > limit) root.style.fontSize = `${limit}px`;
}
