import { between, type Point, type Size, span } from './view.ts';

export interface BoardHandlers {
  resize(size: Size): void;
  /** What lay under `from` should now lie under `to`, `factor` times larger. */
  drag(from: Point, to: Point, factor: number): void;
  /** The last finger has left after a drag, at this speed in pixels a millisecond. */
  release(speed: Point): void;
  tap(pixel: Point): void;
}

const TAP_SLOP = 8;
/** A finger that has rested this many milliseconds throws nothing when it lifts. */
const REST = 60;
const STILL: Point = { x: 0, y: 0 };
const PIXELS_A_LINE = 32;

/** Turns fingers, the mouse and the wheel into drags and taps, and follows the size, until `signal` aborts. */
export function watchBoard(element: HTMLElement, signal: AbortSignal, handlers: BoardHandlers): void {
  const fingers = new Map<number, Point>();
  let corner: Point = STILL;
  let dragging = false;
  let speed = STILL;
  let movedAt = 0;
  let tapped: Point | null = null;

  const pixelOf = (event: MouseEvent): Point => ({
    x: event.clientX - corner.x,
    y: event.clientY - corner.y,
  });

  function press(event: PointerEvent): void {
    if (event.button !== 0) return;
    // The first finger of a gesture: forget any whose lifting the browser never told us of.
    if (event.isPrimary) fingers.clear();
    corner = element.getBoundingClientRect();
    fingers.set(event.pointerId, pixelOf(event));
    dragging = fingers.size > 1;
    tapped = null;
    speed = STILL;
    movedAt = event.timeStamp;
    element.setPointerCapture(event.pointerId);
  }

  function move(event: PointerEvent): void {
    const from = fingers.get(event.pointerId);
    const to = pixelOf(event);
    if (!from || (!dragging && span(from, to) < TAP_SLOP)) return;
    dragging = true;
    fingers.set(event.pointerId, to);
    const other = [...fingers].find(([id]) => id !== event.pointerId)?.[1];
    if (other) {
      const factor = Math.max(span(to, other), 1) / Math.max(span(from, other), 1);
      handlers.drag(between(from, other, 0.5), between(to, other, 0.5), factor);
      return;
    }
    const elapsed = Math.max(event.timeStamp - movedAt, 8);
    speed = between(speed, { x: (to.x - from.x) / elapsed, y: (to.y - from.y) / elapsed }, 0.6);
    movedAt = event.timeStamp;
    handlers.drag(from, to, 1);
  }

  function lift(event: PointerEvent): void {
    if (!fingers.delete(event.pointerId) || fingers.size > 0) return;
    const lifted = event.type === 'pointerup';
    if (dragging) handlers.release(lifted && event.timeStamp - movedAt < REST ? speed : STILL);
    else if (lifted) tapped = pixelOf(event);
  }

  /** A tap waits for its click, which would otherwise land on whatever the tap had opened. */
  function click(): void {
    if (tapped) handlers.tap(tapped);
    tapped = null;
  }

  function turnWheel(event: WheelEvent): void {
    event.preventDefault();
    corner = element.getBoundingClientRect();
    const pixels = event.deltaY * (event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? 1 : PIXELS_A_LINE);
    // A pinch on a trackpad arrives as small turns with the control key down.
    handlers.drag(pixelOf(event), pixelOf(event), 2 ** (-pixels / (event.ctrlKey ? 100 : 300)));
    handlers.release(STILL);
  }

  const observer = new ResizeObserver(([entry]) => {
    if (entry) handlers.resize({ width: entry.contentRect.width, height: entry.contentRect.height });
  });
  observer.observe(element);
  signal.addEventListener('abort', () => observer.disconnect());
  element.style.touchAction = 'none';
  element.addEventListener('pointerdown', press, { signal });
  element.addEventListener('pointermove', move, { signal });
  element.addEventListener('pointerup', lift, { signal });
  element.addEventListener('pointercancel', lift, { signal });
  element.addEventListener('click', click, { signal });
  // Or Chrome runs a fling of its own, unseen, and spends the next tap on stopping it.
  element.addEventListener('touchmove', (event) => dragging && event.preventDefault(), {
    signal,
    passive: false,
  });
  element.addEventListener('wheel', turnWheel, { signal, passive: false });
}
