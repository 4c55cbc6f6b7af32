import { batch, type ReadonlySignal, signal } from '@preact/signals';
import { afterPaint } from './after-paint.ts';

const waiting = signal<object | null>(null);

/** What has been touched, from the tap until its work is done. */
export const touched: ReadonlySignal<object | null> = waiting;

/** Lets a touch show in the very next frame, and does its work straight after, or before the next touch. */
export function showThen(work: () => void, what: object = work): void {
  const pending = new AbortController();
  function finish(): void {
    if (pending.signal.aborted) return;
    pending.abort();
    batch(() => {
      waiting.value = null;
      work();
    });
  }
  waiting.value = what;
  for (const type of ['pointerdown', 'keydown'])
    addEventListener(type, finish, { capture: true, signal: pending.signal });
  afterPaint(finish);
}
