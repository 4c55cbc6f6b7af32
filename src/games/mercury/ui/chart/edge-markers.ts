import { range } from '../../../../engine/lists.ts';
import { clamp, type Point, type Size, span } from '../../../../ui/camera/view.ts';
import { inWindow } from './boxes.ts';
import type { ChartShip } from './props.ts';

export const MARKER_SIZE = 24;
/** From the window's edge to a marker's middle, which leaves room for its pointer. */
const INSET = 19;
/** 0, 1, −1, 2, −2 and so on. */
const SIDESTEPS = range(25).map((step) => Math.ceil(step / 2) * (step % 2 ? 1 : -1));

interface Placed {
  readonly ship: ChartShip;
  readonly pixel: Point;
}

export interface EdgeMarker extends Placed {
  /** Towards the ship, in radians clockwise from east. */
  readonly angle: number;
}

/** A marker at the nearest edge for each ship that is out of sight. They step aside along it for each other. */
export function edgeMarkers(
  ships: readonly Placed[],
  { width, height }: Size,
  coveredBelow = 0,
): EdgeMarker[] {
  const window = { width, height: Math.max(height - coveredBelow, height / 2) };
  const inside = (x: number, y: number): Point => ({
    x: clamp(x, INSET, width - INSET),
    y: clamp(y, INSET, window.height - INSET),
  });
  const markers: EdgeMarker[] = [];
  for (const { ship, pixel: far } of ships) {
    if (ship.ghost || inWindow(far, window)) continue;
    const { x, y } = inside(far.x, far.y);
    const steps = SIDESTEPS.map((step) => step * MARKER_SIZE);
    const [down, across] = [
      steps.map((step) => inside(x, y + step)),
      steps.map((step) => inside(x + step, y)),
    ];
    const offered = x === far.x ? [...across, ...down] : [...down, ...across];
    const pixel = offered.find((spot) =>
      markers.every((other) => span(spot, other.pixel) > MARKER_SIZE - 1),
    ) ?? { x, y };
    markers.push({ ship, pixel, angle: Math.atan2(far.y - pixel.y, far.x - pixel.x) });
  }
  return markers;
}
