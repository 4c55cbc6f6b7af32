import { signal } from '@preact/signals';
import type { JSX } from 'preact';
import { TapGuard } from './TapGuard.tsx';

interface ToastAction {
  readonly label: string;
  run(): void;
}

/** Each is read as it is added. A few are kept, so that one hard on another's heels does not silence it. */
const KEPT_ANNOUNCEMENTS = 2;

const shown = signal<{ text: string; action?: ToastAction } | null>(null);
const spoken = signal<readonly JSX.Element[]>([]);
/** A sheet makes the page behind it inert, so the topmost layer shows the messages. */
export const openSheets = signal(0);
let timer: ReturnType<typeof setTimeout> | undefined;
let announced = 0;

/** Says something to screen readers only. Say one summary a stop, not every event. */
export function announce(text: string): void {
  spoken.value = [...spoken.peek(), <p key={++announced}>{text}</p>].slice(-KEPT_ANNOUNCEMENTS);
}

function dismissToast(): void {
  clearTimeout(timer);
  shown.value = null;
}

/** Shows and announces a passing message, for longer if it is long or has an action. */
export function toast(text: string, action?: ToastAction): void {
  clearTimeout(timer);
  removeEventListener('pointerdown', dismissToast);
  shown.value = { text, action };
  announce(text);
  timer = setTimeout(dismissToast, action ? 10_000 : 2_000 + text.length * 45);
}

/** Says why a touch did nothing. It goes at the next touch, which may well have removed the cause. */
export function sayWhyNot(refusal: string): void {
  toast(refusal);
  addEventListener('pointerdown', dismissToast, { once: true });
}

export function Messages({ layer }: { layer: number }): JSX.Element | null {
  if (layer !== openSheets.value) return null;
  const action = shown.value?.action;
  function run(): void {
    dismissToast();
    action?.run();
  }
  return (
    <div role="status" aria-atomic="false">
      <div class="unseen">{spoken.value}</div>
      <TapGuard />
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
