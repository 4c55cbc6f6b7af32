import type { Point, Rectangle, Size, View } from '../../../../ui/camera/view.ts';

export function boxAround(points: readonly Point[]): Rectangle {
  const [across, down] = [points.map(({ x }) => x), points.map(({ y }) => y)];
  const [x, y] = [Math.min(...across), Math.min(...down)];
  return { x, y, width: Math.max(...across) - x, height: Math.max(...down) - y };
}

export function boxAt(centre: Point, width: number, height: number = width): Rectangle {
  return { x: centre.x - width / 2, y: centre.y - height / 2, width, height };
}

/** What a view shows, in the chart's units. */
export function areaOf(view: View): Rectangle {
  return boxAt(view, view.width / view.scale, view.height / view.scale);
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
