import { at } from '../../../../../engine/lists.ts';
import type { Point, Rectangle } from '../../../../../ui/camera/view.ts';
import { boxAround } from '../boxes.ts';
import { rounded } from '../polylines.ts';

/** The closed outline of an island, a continent or an inland sea. */
export interface Outline {
  readonly points: readonly Point[];
  readonly box: Rectangle;
}

/** Points are stored as whole steps, this many to a unit of the chart. */
const STEPS = 12;
/** The character for no step. Those after it stand for -1, 1, -2, 2 and so on. */
const ZERO = 35;

function characterOf(steps: number): string {
  return String.fromCharCode(ZERO + (steps < 0 ? -2 * steps - 1 : 2 * steps));
}

function stepsOf(text: string, index: number): number {
  const code = text.charCodeAt(index) - ZERO;
  return code % 2 === 0 ? code / 2 : -(code + 1) / 2;
}

/** Two characters a point: its steps east and south from the one before. Few kinds of character compress well. */
export function writeOutline(points: readonly Point[]): string {
  let text = '';
  let last = { x: 0, y: 0 };
  for (const point of points) {
    const next = { x: Math.round(point.x * STEPS), y: Math.round(point.y * STEPS) };
    if (next.x !== last.x || next.y !== last.y)
      text += characterOf(next.x - last.x) + characterOf(next.y - last.y);
    last = next;
  }
  return text;
}

/** Reads a written outline, without the points closer than `grain` to the one before. */
export function readOutline(text: string, grain = 0): Point[] {
  const points: Point[] = [];
  let x = 0;
  let y = 0;
  let last: Point | undefined;
  for (let index = 0; index < text.length; index += 2) {
    x += stepsOf(text, index) / STEPS;
    y += stepsOf(text, index + 1) / STEPS;
    if (last && Math.abs(x - last.x) + Math.abs(y - last.y) < grain) continue;
    last = { x, y };
    points.push(last);
  }
  return points;
}

/** Reads written shores, which are separated by spaces. */
export function readCoastline(coastline: string): Outline[] {
  return coastline.split(' ').map((text) => {
    const points = readOutline(text);
    return { points: rounded(points), box: boxAround(points) };
  });
}

/** One bit for each side of the area that the point lies beyond. */
function sidesBeyond({ x, y }: Point, area: Rectangle): number {
  return (
    (x < area.x ? 1 : x > area.x + area.width ? 2 : 0) | (y < area.y ? 4 : y > area.y + area.height ? 8 : 0)
  );
}

/** An outline that looks the same inside `area`, without the points far outside it or closer than `grain`. */
export function outlineWithin({ points }: Outline, area: Rectangle, grain: number): Point[] {
  let last = at(points, 0);
  const outline = [last];
  let shared = sidesBeyond(last, area);
  let previous = last;
  for (const point of points) {
    const sides = sidesBeyond(point, area);
    if (shared & sides) {
      shared &= sides;
    } else if (shared || sides || Math.abs(point.x - last.x) + Math.abs(point.y - last.y) >= grain) {
      if (shared && previous !== last) outline.push(previous);
      outline.push(point);
      last = point;
      shared = sides;
    }
    previous = point;
  }
  if (previous !== last) outline.push(previous);
  return outline;
}
