import type { BoardHandlers } from './gestures.ts';
import {
  clamp,
  dragged,
  type Framing,
  framed,
  type Limits,
  limited,
  type Point,
  partWay,
  type Rectangle,
  type Size,
  type View,
} from './view.ts';

export interface Frame {
  readonly view: View;
  /** Where the present flight ends, or else `view`. */
  readonly goal: View;
  /** Whether a finger is dragging the board. */
  readonly held: boolean;
  readonly time: number;
}

export interface CameraOptions extends Limits {
  /** Called at most once a frame. Returning true asks for the next frame too. */
  draw(frame: Frame): boolean | undefined;
  /** `toBoard(view, pixel)` is the point tapped. */
  onTap(pixel: Point, view: View): void;
  /** Whether motion is reduced. */
  still(): boolean;
}

export interface Camera extends BoardHandlers {
  /** The rectangle stays framed through resizes, until the player moves the board. */
  flyTo(rectangle: Rectangle, framing?: Framing): void;
  redraw(): void;
  dispose(): void;
}

const FLIGHT_MILLISECONDS = 280;
/** A flight starts at three times its mean speed, so this carries a throw on at the finger's own. */
const THROW_MILLISECONDS = FLIGHT_MILLISECONDS / 3;

/** Keeps the view, and touches no DOM. `watchBoard` tells it of gestures, and drawing is the caller's. */
export function createCamera(options: CameraOptions): Camera {
  let view: View | null = null;
  let subject: { rectangle: Rectangle; framing: Framing } | null = { rectangle: options.bounds, framing: {} };
  let flight: { from: View; to: View; start: number } | null = null;
  let held = false;
  let request = 0;

  function redraw(): void {
    request ||= requestAnimationFrame(drawFrame);
  }

  function drawFrame(time: number): void {
    request = 0;
    if (!view) return;
    if (flight) {
      const share = clamp((time - flight.start) / FLIGHT_MILLISECONDS, 0, 1);
      view = share < 1 ? partWay(flight.from, flight.to, 1 - (1 - share) ** 3) : flight.to;
      if (share === 1) flight = null;
    }
    if (options.draw({ view, goal: flight?.to ?? view, held, time }) || flight) redraw();
  }

  function fly(from: View, to: View): void {
    const arrived = from.x === to.x && from.y === to.y && from.scale === to.scale;
    flight = arrived || options.still() ? null : { from, to, start: performance.now() };
    // A view that has not moved stays the same object, so that the caller has nothing to draw again.
    if (!flight && !arrived) view = to;
    redraw();
  }

  function resize({ width, height }: Size): void {
    if (width === 0 || height === 0) return;
    const resized = { x: 0, y: 0, scale: 0, ...view, width, height };
    const goal = subject
      ? framed(resized, subject.rectangle, subject.framing, options)
      : limited(resized, options);
    const first = view === null;
    view = first ? goal : limited(resized, options);
    fly(view, goal);
  }

  return {
    resize,
    redraw,
    drag(from: Point, to: Point, factor: number): void {
      view &&= dragged(view, from, to, factor, options);
      subject = flight = null;
      held = true;
      redraw();
    },
    release(speed: Point): void {
      held = false;
      if (!view) return;
      const carry = options.still() ? 0 : THROW_MILLISECONDS / view.scale;
      const thrown = { ...view, x: view.x - speed.x * carry, y: view.y - speed.y * carry };
      fly(
        view,
        subject ? framed(view, subject.rectangle, subject.framing, options) : limited(thrown, options),
      );
    },
    tap(pixel: Point): void {
      if (view) options.onTap(pixel, view);
    },
    flyTo(rectangle: Rectangle, framing: Framing = {}): void {
      subject = { rectangle, framing };
      // The board is never pulled from under a finger.
      if (view && !held) fly(view, framed(view, rectangle, framing, options));
    },
    dispose(): void {
      cancelAnimationFrame(request);
      view = null;
    },
  };
}
