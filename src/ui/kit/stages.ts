import { type ReadonlySignal, signal } from '@preact/signals';
import { options } from 'preact';

/** Ahead of timers and, unless one is overdue, of the next frame. */
const URGENT = { priority: 'user-blocking' } as const;

const holding = signal(false);
let render: (() => void) | undefined;

/** True while the screen has yet to show what the last work changed. */
export const screenBehind: ReadonlySignal<boolean> = holding;

function release(): void {
  options.debounceRendering = undefined;
  holding.value = false;
  render?.();
}

/**
 * Does work, its rendering and its layout as three tasks: as one, they would keep a slow phone deaf to touch.
 * Call it just after a paint, when no frame is overdue.
 */
export function inStages(work: () => void, withRendering?: () => void): void {
  if (!globalThis.scheduler) {
    withRendering?.();
    work();
    return;
  }
  options.debounceRendering = (renderQueued) => {
    render = renderQueued;
  };
  void scheduler.postTask(() => {
    withRendering?.();
    release();
  }, URGENT);
  void scheduler.postTask(() => document.body.offsetHeight, URGENT);
  // A tap must never meet buttons that are out of date.
  for (const type of ['pointerdown', 'keydown']) addEventListener(type, release, true);
  work();
  holding.value = true;
}
