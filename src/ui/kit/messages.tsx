import { signal } from '@preact/signals';
import type { JSX } from 'preact';

interface ToastAction {
  readonly label: string;
  run(): void;
}

const shown = signal<{ text: string; action?: ToastAction } | null>(null);
const spoken = signal('');
/** A sheet makes the page behind it inert, so the topmost layer shows the messages. */
export const openSheets = signal(0);
let timer: ReturnType<typeof setTimeout> | undefined;

/** Says something to screen readers only. Say one summary a stop, not every event. */
export function announce(text: string): void {
  // The same words twice would not be read again.
  spoken.value = text === spoken.peek() ? `${text}\u00a0` : text;
}

export function dismissToast(): void {
  clearTimeout(timer);
  shown.value = null;
}

/** Shows and announces a passing message, for longer if it is long or has an action. */
export function toast(text: string, action?: ToastAction): void {
  clearTimeout(timer);
  shown.value = { text, action };
  announce(text);
  timer = setTimeout(dismissToast, action ? 10_000 : 2_000 + text.length * 45);
}

export function Messages({ layer }: { layer: number }): JSX.Element | null {
  if (layer !== openSheets.value) return null;
  const action = shown.value?.action;
  function run(): void {
    dismissToast();
    action?.run();
  }
  return (
    <div role="status">
      <span class="unseen">{spoken}</span>
      {shown.value && (
        <div class={action ? 'toast with-action' : 'toast'}>
          <span aria-hidden="true">{shown.value.text}</span>
          {action && (
            <button type="button" class="button" onClick={run}>
              {action.label}
            </button>
          )}
        </div>
      )}
    </div>
  );
}
