import { at } from '../../../../engine/lists.ts';
import type { Framing, Limits, Rectangle } from '../../../../ui/camera/view.ts';
import { PORTS } from '../../data/board.ts';
import { boxAround } from './boxes.ts';
import { gathered } from './lanes.ts';
import { WORLD } from './projection.ts';
import type { ChartProps } from './props.ts';

export const LIMITS: Limits = { bounds: WORLD, wraps: true, largestScale: 26 };

/** What the camera should frame, or null to stay. The whole world means every port and every ship. */
export function framingOf({
  focus,
  ships,
  coveredBelow,
}: Pick<ChartProps, 'focus' | 'ships' | 'coveredBelow'>): [Rectangle, Framing] | null {
  if (focus === 'world') {
    return [
      boxAround(gathered([...PORTS.keys(), ...ships.map((ship) => ship.at)])),
      { padding: { x: 16, y: 20 }, coveredBelow },
    ];
  }
  if (focus.length === 0) return null;
  const places = gathered(focus);
  // The tolerance keeps a voyage from zooming at every move.
  return [
    boxAround(places),
    { padding: { x: 54, y: 46 }, largestScale: 10, keep: at(places, 0), tolerance: 0.7, coveredBelow },
  ];
}
