import { useRef } from 'preact/hooks';

const HOLD_MILLISECONDS = 500;

interface Handlers {
  onContextMenu(event: Event): void;
  onPointerDown(event: PointerEvent): void;
  onPointerUp(): void;
  onPointerCancel(): void;
  onTouchEnd(event: Event): void;
}

/** Props for an element that answers a long press or the context menu. iOS sends no `contextmenu` for a finger. */
export function useLongPress(onLongPress: () => void): Handlers {
  const press = useRef({ timer: 0, answered: false }).current;
  const stop = (): void => clearTimeout(press.timer);
  function answer(): void {
    stop();
    press.answered = true;
    onLongPress();
  }
  return {
    onContextMenu(event) {
      event.preventDefault();
      answer();
    },
    onPointerDown({ pointerType }) {
      stop();
      press.answered = false;
      if (pointerType === 'touch') press.timer = window.setTimeout(answer, HOLD_MILLISECONDS);
    },
    onPointerUp: stop,
    onPointerCancel: stop,
    onTouchEnd(event) {
      // Or lifting the finger would be a tap as well.
      if (press.answered && event.cancelable) event.preventDefault();
    },
  };
}
