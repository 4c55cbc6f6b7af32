import { computed, type ReadonlySignal, signal } from '@preact/signals';
import { afterPaint } from '../kit/after-paint.ts';
import { inStages, screenBehind } from '../kit/stages.ts';
import { showThen, touchWaiting } from '../kit/touch.ts';

/** Long enough for a tap already on its way to land harmlessly. */
export const GUARD_MILLISECONDS = 350;
const FRAME_MILLISECONDS = 16;

type Guard = 'taps' | 'spot';

/** Paces a game that plays by itself, and tells the dock when to ignore taps. */
export interface Pacer {
  readonly running: ReadonlySignal<boolean>;
  /** Running, answering a touch, or guarding after a stop. */
  readonly busy: ReadonlySignal<boolean>;
  /** Whether a tap has come since the run began. Pauses end at once from then on. */
  readonly interrupted: () => boolean;
  /** True once the screen has gone: a run must then return without acting. */
  readonly disposed: () => boolean;
  /** Lets the touched button show the touch, and does the work straight after. Ignored while busy, a `spot` guard aside. */
  answer(button: Element, work: () => void): void;
  /** Plays `steps` unless a run is under way. */
  run(steps: () => Promise<void>): void;
  pause(milliseconds: number): Promise<void>;
  interrupt(): void;
  /** Call on an unexpected stop. With `spot`, only the dock's dropping of a double tap counts as busy. */
  guard(against?: Guard): void;
  dispose(): void;
}

export function createPacer(): Pacer {
  const running = signal(false);
  const guarding = signal<Guard | null>(null);
  const working = computed(() => running.value || screenBehind.value || touchWaiting.value);
  const busy = computed(() => working.value || guarding.value !== null);
  let interrupted = false;
  let disposed = false;
  let finishPause = (): void => {};
  let guardTimer: ReturnType<typeof setTimeout> | undefined;

  function interrupt(): void {
    interrupted = true;
    finishPause();
  }

  return {
    running,
    busy,
    interrupted: () => interrupted,
    disposed: () => disposed,
    answer(button, work) {
      if (!working.peek() && guarding.peek() !== 'taps') showThen(button, () => disposed || work());
    },
    run(steps) {
      if (running.peek() || disposed) return;
      interrupted = false;
      running.value = true;
      void steps().finally(() => {
        running.value = false;
      });
    },
    pause: (milliseconds) =>
      new Promise((resolve) => {
        const timer = interrupted
          ? setTimeout(resolve)
          : setTimeout(() => afterPaint(() => inStages(resolve)), milliseconds - FRAME_MILLISECONDS);
        finishPause = () => {
          clearTimeout(timer);
          resolve();
        };
      }),
    interrupt,
    guard(against = 'taps') {
      guarding.value = against;
      clearTimeout(guardTimer);
      guardTimer = setTimeout(() => {
        guarding.value = null;
      }, GUARD_MILLISECONDS);
    },
    dispose() {
      disposed = true;
      interrupt();
    },
  };
}
