import { at } from '../../../../engine/lists.ts';
import type { Point, Rectangle } from '../../../../ui/camera/view.ts';
import { boxAround } from './boxes.ts';
import { rounded } from './polylines.ts';
import { COAST_STEPS } from './projection.ts';

/** The closed outline of an island, a continent or an inland sea. */
export interface Shore {
  readonly points: readonly Point[];
  readonly box: Rectangle;
}

export function readShores(rings: readonly (readonly number[])[]): Shore[] {
  return rings.map((steps) => {
    const points: Point[] = [];
    let x = 0;
    let y = 0;
    for (let index = 0; index < steps.length; index += 2) {
      x += at(steps, index) / COAST_STEPS;
      y += at(steps, index + 1) / COAST_STEPS;
      points.push({ x, y });
    }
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
export function outlineWithin({ points }: Shore, area: Rectangle, grain: number): Point[] {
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
