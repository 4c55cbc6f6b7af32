import { batch, type ReadonlySignal, signal } from '@preact/signals';
import { afterPaint } from './after-paint.ts';
import { inStages } from './stages.ts';

const waiting = signal<Element | null>(null);

/** The button that has been touched, from the tap until its work is done. */
export const touched: ReadonlySignal<Element | null> = waiting;

/** Lets a touch show in the very next frame, and does its work straight after, or before the next touch. */
export function showThen(button: Element, work: () => void): void {
  const pending = new AbortController();
  function finish(): void {
    pending.abort();
    button.removeAttribute('data-touched');
    batch(() => {
      waiting.value = null;
      work();
    });
  }
  button.setAttribute('data-touched', '');
  waiting.value = button;
  for (const type of ['pointerdown', 'keydown'])
    addEventListener(type, finish, { capture: true, signal: pending.signal });
  afterPaint(() => pending.signal.aborted || inStages(finish));
}
