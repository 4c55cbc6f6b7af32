import { computed, type ReadonlySignal, signal } from '@preact/signals';
import type { JSX } from 'preact';

/** Longer than the gap in a double tap, and shorter than anyone takes to read a new button. */
const MILLISECONDS = 300;
/** How far a second tap may stray from the first. */
const STRAY_PIXELS = 20;

/** The style that places the cover, or nothing. */
const covered = signal('');
let lastTap = '';
let timer: ReturnType<typeof setTimeout> | undefined;

export const guarding: ReadonlySignal<boolean> = computed(() => covered.value !== '');
const look = computed(() => (guarding.value ? 'tap-guard' : ''));

/** Covers the place of the last tap for a moment, so that another on its way there presses nothing. */
export function guardLastTap(): void {
  covered.value = lastTap;
  clearTimeout(timer);
  timer = setTimeout(() => {
    covered.value = '';
  }, MILLISECONDS);
}

/** For every click in the app. A control that is harmless to press twice carries `data-repeats`. */
export function guardTap({ target, detail, x, y }: MouseEvent): void {
  const tapped = target as Element;
  const control = tapped.closest('button, label');
  if (detail === 0 || tapped.closest('[data-repeats], input, textarea')) return;
  if (!control && !tapped.matches('dialog')) return;
  const { left, top, right, bottom } = control?.getBoundingClientRect() ?? new DOMRect(x, y);
  const [from, above] = [Math.min(left, x - STRAY_PIXELS), Math.min(top, y - STRAY_PIXELS)];
  const [width, height] = [
    Math.max(right, x + STRAY_PIXELS) - from,
    Math.max(bottom, y + STRAY_PIXELS) - above,
  ];
  lastTap = `left:${from}px;top:${above}px;width:${width}px;height:${height}px`;
  guardLastTap();
}

/** The signals set its attributes themselves, so that a tap renders nothing for it. */
export function TapGuard(): JSX.Element {
  return <div class={look} style={covered} />;
}
