import type { Point, Rectangle, Size } from '../../../../ui/camera/view.ts';

/** Pixels drawn beyond each side of the window, for a flight to bring into view. The style sheet agrees. */
export const BLEED = 100;

export function boxAround(points: readonly Point[]): Rectangle {
  let [left, top, right, bottom] = [Infinity, Infinity, -Infinity, -Infinity];
  for (const { x, y } of points) {
    left = Math.min(left, x);
    right = Math.max(right, x);
    top = Math.min(top, y);
    bottom = Math.max(bottom, y);
  }
  return { x: left, y: top, width: right - left, height: bottom - top };
}

export function boxAt(centre: Point, width: number, height: number = width): Rectangle {
  return { x: centre.x - width / 2, y: centre.y - height / 2, width, height };
}

export function grown(box: Rectangle, margin: number): Rectangle {
  return {
    x: box.x - margin,
    y: box.y - margin,
    width: box.width + 2 * margin,
    height: box.height + 2 * margin,
  };
}

export function overlap(one: Rectangle, other: Rectangle): boolean {
  return (
    one.x < other.x + other.width &&
    other.x < one.x + one.width &&
    one.y < other.y + other.height &&
    other.y < one.y + one.height
  );
}

export function inWindow({ x, y }: Point, size: Size, margin = 0): boolean {
  return x >= -margin && y >= -margin && x <= size.width + margin && y <= size.height + margin;
}
