import { clamp, type Point, type Rectangle, type Size } from '../../../../ui/camera/view.ts';
import type { Dot } from '../../data/board.ts';
import { overlap } from './boxes.ts';

export interface LabelRequest extends Size {
  readonly dot: Dot;
  /** The middle of the port's marker, and all that the name must stand beside. */
  readonly anchor: Point;
  readonly marker: Rectangle;
  /** The way from the port's lane to the land, as a unit vector: names belong ashore. */
  readonly inland: Point;
  /** May stand farther off, on a leader line, rather than be left out. */
  readonly insistent: boolean;
}

export interface Label extends Rectangle {
  readonly dot: Dot;
  /** The marker that a line should lead to, if the name stands far from it. */
  readonly leader: Point | null;
}

const SIDES: readonly Point[] = [
  { x: 1, y: 0 },
  { x: -1, y: 0 },
  { x: 0, y: -1 },
  { x: 0, y: 1 },
  { x: 1, y: -1 },
  { x: -1, y: -1 },
  { x: 1, y: 1 },
  { x: -1, y: 1 },
];
const NEAR = [2];
const NEAR_OR_FAR = [2, 12, 24, 38, 54, 72];
const EDGE = 3;

function beside(request: LabelRequest, side: Point, gap: number, window: Size): Rectangle {
  const { anchor, marker, width, height } = request;
  const along = (way: number, middle: number, start: number, length: number, own: number): number =>
    way === 0 ? middle - own / 2 : way > 0 ? start + length + gap : start - gap - own;
  // At a corner the name is tucked in, or it would seem to belong to nothing.
  const tuck = side.x * side.y === 0 ? 0 : side.y * height * 0.45;
  return {
    x: clamp(along(side.x, anchor.x, marker.x, marker.width, width), EDGE, window.width - EDGE - width),
    y: clamp(
      along(side.y, anchor.y, marker.y, marker.height, height) - tuck,
      EDGE,
      window.height - EDGE - height,
    ),
    width,
    height,
  };
}

function placeLabel(
  request: LabelRequest,
  taken: readonly Rectangle[],
  avoided: readonly Rectangle[],
  window: Size,
): Label | null {
  const { dot, inland, anchor } = request;
  const merit = ({ x, y }: Point): number =>
    (x * inland.x + y * inland.y) / Math.hypot(x, y) - Math.abs(x * y) * 0.7;
  const sides = [...SIDES].sort((one, other) => merit(other) - merit(one));
  for (const gap of request.insistent ? NEAR_OR_FAR : NEAR) {
    const free = sides
      .map((side) => beside(request, side, gap, window))
      .filter((box) => box.x >= 0 && box.y >= 0 && !taken.some((other) => overlap(box, other)));
    const box = free.find((candidate) => !avoided.some((other) => overlap(candidate, other))) ?? free[0];
    if (box) return { ...box, dot, leader: NEAR.includes(gap) ? null : anchor };
  }
  return null;
}

/**
 * Places names in the order asked, inside the window and clear of `markers` and of each other, and
 * clear of `avoided` too where there is a choice. A name with no room is left out.
 */
export function placeLabels(
  requests: readonly LabelRequest[],
  markers: readonly Rectangle[],
  avoided: readonly Rectangle[],
  window: Size,
): Label[] {
  const taken = [...markers];
  return requests.flatMap((request) => {
    const label = placeLabel(request, taken, avoided, window);
    if (label) taken.push(label);
    return label ?? [];
  });
}
