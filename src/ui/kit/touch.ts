import { batch, type ReadonlySignal, signal } from '@preact/signals';
import { afterPaint } from './after-paint.ts';
import { inStages } from './stages.ts';

const shown = signal<Element | null>(null);
const waiting = signal(false);

/** The button that has been touched, from the tap until the screen shows the answer. */
export const touched: ReadonlySignal<Element | null> = shown;

/** True from a tap until its work begins. */
export const touchWaiting: ReadonlySignal<boolean> = waiting;

/** Lets a touch show in the very next frame, and does its work straight after, or before the next touch. */
export function showThen(button: Element, work: () => void): void {
  const pending = new AbortController();
  function begin(): void {
    pending.abort();
    batch(() => {
      waiting.value = false;
      work();
    });
  }
  function end(): void {
    button.removeAttribute('data-touched');
    shown.value = null;
  }
  function hurry(): void {
    end();
    begin();
  }
  button.setAttribute('data-touched', '');
  shown.value = button;
  waiting.value = true;
  for (const type of ['pointerdown', 'keydown'])
    addEventListener(type, hurry, { capture: true, signal: pending.signal });
  afterPaint(() => pending.signal.aborted || inStages(begin, end));
}
