import { computed, type ReadonlySignal, signal } from '@preact/signals';
import type { JSX } from 'preact';

/** Longer than the gap in a double tap, and shorter than anyone takes to read a new button. */
const MILLISECONDS = 300;
/** How far a second tap may stray from the first. */
const STRAY_PIXELS = 20;

type Box = Readonly<Record<'left' | 'top' | 'width' | 'height', string>>;

const covered = signal<Box | null>(null);
let lastTap: Box | null = null;
let timer: ReturnType<typeof setTimeout> | undefined;

export const guarding: ReadonlySignal<boolean> = computed(() => covered.value !== null);

/** Covers the place of the last tap for a moment, so that another on its way there presses nothing. */
export function guardLastTap(): void {
  covered.value = lastTap;
  clearTimeout(timer);
  timer = setTimeout(() => {
    covered.value = null;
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
  lastTap = {
    left: `${from}px`,
    top: `${above}px`,
    width: `${Math.max(right, x + STRAY_PIXELS) - from}px`,
    height: `${Math.max(bottom, y + STRAY_PIXELS) - above}px`,
  };
  guardLastTap();
}

export function TapGuard(): JSX.Element | null {
  return covered.value && <div class="tap-guard" style={covered.value} />;
}
