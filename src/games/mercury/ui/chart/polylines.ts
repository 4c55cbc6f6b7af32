import { at } from '../../../../engine/lists.ts';
import { between, nearestCopy, type Point, span } from '../../../../ui/camera/view.ts';

import { WORLD } from './projection.ts';

/** Shifts each point by whole worlds, so that the line crosses the date line without a jump. */
export function unwrapped(points: readonly Point[]): Point[] {
  let x = points[0]?.x ?? 0;
  return points.map((point) => {
    x = nearestCopy(point.x, x, WORLD.width);
    return { x, y: point.y };
  });
}

/** Cuts every corner by the same length on both sides, so that a short leg keeps a turn tight. */
export function rounded(line: readonly Point[]): Point[] {
  return line.flatMap((corner, index) => {
    const [before, after] = [line[index - 1], line[index + 1]];
    if (!before || !after) return [corner];
    const cut = Math.min(span(before, corner), span(corner, after)) / 4;
    return [before, after].map((end) => between(corner, end, cut / span(corner, end)));
  });
}

/** The part of a line up to `share` of its length, and the rest. */
export function splitAt(line: readonly Point[], share: number): [Point[], Point[]] {
  const legs = line.slice(1).map((point, index) => span(at(line, index), point));
  let left = legs.reduce((total, leg) => total + leg, 0) * share;
  for (const [index, leg] of legs.entries()) {
    if (left < leg) {
      const cut = between(at(line, index), at(line, index + 1), left / leg);
      return [
        [...line.slice(0, index + 1), cut],
        [cut, ...line.slice(index + 1)],
      ];
    }
    left -= leg;
  }
  return [[...line], line.slice(-1)];
}
