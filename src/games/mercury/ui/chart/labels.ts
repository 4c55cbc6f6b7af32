import { clamp, type Point, type Rectangle, type Size } from '../../../../ui/camera/view.ts';
import type { Dot } from '../../data/board.ts';
import { grown, overlap } from './boxes.ts';

export interface LabelRequest extends Size {
  readonly dot: Dot;
  /** The middle of the port's marker, and all that the name must stand beside. */
  readonly anchor: Point;
  readonly marker: Rectangle;
  /** The way from the port's lane to the land, as a unit vector: names belong ashore. */
  readonly inland: Point;
  /** May stand far off, on a leader line, rather than be left out. */
  readonly required: boolean;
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
const GAP = 1;
const GAPS = [GAP, 9];
const FAR_GAPS = [...GAPS, 17, 26, 38, 54, 72];
const CLEARANCE = 4;
const EDGE = 3;

function beside(request: LabelRequest, side: Point, gap: number, window: Size): Rectangle {
  const { anchor, marker, width, height } = request;
  const along = (way: number, middle: number, start: number, length: number, own: number): number =>
    way === 0 ? middle - own / 2 : way > 0 ? start + length + gap : start - gap - own;
  // At a corner the name is tucked in, or it would seem to belong to nothing.
  const tuck = side.x * side.y === 0 ? 0 : side.y * height * 0.6;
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

/** The sides of a port, those facing inland first, and corners late. */
function sidesFor({ inland }: LabelRequest): Point[] {
  const score = ({ x, y }: Point): number =>
    (x * inland.x + y * inland.y) / Math.hypot(x, y) - Math.abs(x * y) * 0.7;
  return [...SIDES].sort((one, other) => score(other) - score(one));
}

function touches(box: Rectangle, others: readonly Rectangle[]): boolean {
  return others.some((other) => overlap(box, other));
}

/**
 * Places names in the order asked, inside the window and clear of `markers` and of each other, and
 * clear of `avoided` too where there is a choice. A name with no room within `farthest` pixels is left out.
 */
export function placeLabels(
  requests: readonly LabelRequest[],
  markers: readonly Rectangle[],
  avoided: readonly Rectangle[],
  window: Size,
  farthest: number,
): Label[] {
  const taken = [...markers];
  // A name close to another port would be read as that port's.
  const surroundings = requests.map(({ marker }) => grown(marker, CLEARANCE));
  return requests.flatMap((request, index) => {
    const sides = sidesFor(request);
    const foreign = surroundings.filter((_, other) => other !== index);
    for (const keptClear of request.required ? [foreign, []] : [foreign]) {
      for (const gap of request.required ? FAR_GAPS : GAPS) {
        if (gap > farthest) break;
        const free = sides
          .map((side) => beside(request, side, gap, window))
          .filter((box) => box.x >= 0 && box.y >= 0 && !touches(box, taken) && !touches(box, keptClear));
        const box = free.find((candidate) => !touches(candidate, avoided)) ?? free[0];
        if (!box) continue;
        taken.push(box);
        return { ...box, dot: request.dot, leader: gap > GAP ? request.anchor : null };
      }
    }
    return [];
  });
}
