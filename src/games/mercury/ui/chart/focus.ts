import { at } from '../../../../engine/lists.ts';
import type { Framing, Limits, Rectangle } from '../../../../ui/camera/view.ts';
import { boxAround } from './boxes.ts';
import { closestCopies } from './lanes.ts';
import { WORLD } from './projection.ts';
import type { ChartProps } from './props.ts';

export const LIMITS: Limits = { bounds: WORLD, wraps: true, largestScale: 26 };

/** From Murmansk to Cape Horn, about the middle of the ports. A window shows as much of either side as fits. */
const LATITUDES: Rectangle = { x: 2, y: -110, width: 0, height: 184 };

/** What the camera should frame, or null to stay. */
export function framingOf({
  focus,
  coveredBelow,
}: Pick<ChartProps, 'focus' | 'coveredBelow'>): [Rectangle, Framing] | null {
  if (focus === 'world') return [LATITUDES, {}];
  if (focus.length === 0) return null;
  const places = closestCopies(focus);
  // The tolerance keeps a voyage from zooming at every move.
  return [
    boxAround(places),
    { padding: { x: 54, y: 46 }, largestScale: 10, keep: at(places, 0), tolerance: 0.7, coveredBelow },
  ];
}
