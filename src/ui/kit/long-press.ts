const HOLD_MILLISECONDS = 500;

/** There is one press at a time, so a long list shares the handlers that end it. */
let timer = 0;
let answered = false;

const stop = (): void => clearTimeout(timer);

interface Handlers {
  onContextMenu(event: Event): void;
  onPointerDown(event: PointerEvent): void;
}

/** Props for an element that answers a long press or the context menu. iOS sends no `contextmenu` for a finger. */
export function longPress(onLongPress: () => void): Handlers {
  function answer(): void {
    stop();
    answered = true;
    onLongPress();
  }
  return {
    onContextMenu(event) {
      event.preventDefault();
      answer();
    },
    onPointerDown({ pointerType }) {
      stop();
      if (pointerType === 'touch') timer = window.setTimeout(answer, HOLD_MILLISECONDS);
    },
  };
}

/** Props for the list that holds such elements. */
export const LONG_PRESS_LIST = {
  onPointerDown(): void {
    answered = false;
  },
  onPointerUp: stop,
  onPointerCancel: stop,
  onTouchEnd(event: Event): void {
    // Or lifting the finger would be a tap as well.
    if (answered && event.cancelable) event.preventDefault();
  },
};
