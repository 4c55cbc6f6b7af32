import { at } from '../../../../../engine/lists.ts';
import {
  between,
  clamp,
  nearestCopy,
  type Point,
  type Rectangle,
  span,
  toScreen,
  type View,
} from '../../../../../ui/camera/view.ts';
import { type Dot, isPort } from '../../../data/board.ts';
import { areaOf, boxAround, grown, inWindow, overlap } from '../boxes.ts';
import { LANE_LINES, lineThrough } from '../lanes.ts';
import { WORLD } from '../projection.ts';
import type { ChartCourse } from '../props.ts';
import { type Context2D, disc, fill, type Overlay, polylines, stroke } from './canvas.ts';

/** From the bottom up. */
const ORDER: readonly ChartCourse['kind'][] = ['played', 'better', 'queued', 'course'];
/** More than half the width of any line or dot, in pixels. */
const REACH = 6;
const LANE_BOXES = LANE_LINES.map(boxAround);

/** A line in pixels, once for each copy of the world in which the window shows it. */
export function visibleCopies(
  view: View,
  line: readonly Point[],
  margin = 0,
  box: Rectangle = boxAround(line),
): Point[][] {
  const seen = grown(areaOf(view), (margin + REACH) / view.scale);
  const nearest = nearestCopy(box.x, view.x, WORLD.width) - box.x;
  return [nearest - WORLD.width, nearest, nearest + WORLD.width]
    .filter((shift) => overlap({ ...box, x: box.x + shift }, seen))
    .map((shift) => line.map(({ x, y }) => toScreen(view, { x: x + shift, y })));
}

/** Dots at sea. Once they are large enough, each is a ring round an eye. */
function paintDots(
  ctx: Context2D,
  { layout: { view, pixels }, margin }: Overlay,
  dots: Iterable<Dot>,
  [colour, eye]: readonly [string, string],
  larger = 0,
): void {
  const radius = clamp(0.8 + view.scale * 0.375, 1.2, 4.5);
  for (const dot of dots) {
    const pixel = at(pixels, dot);
    if (isPort(dot) || !inWindow(pixel, view, margin + REACH)) continue;
    fill(ctx, disc(radius + larger, pixel), colour);
    if (radius > 2) fill(ctx, disc(radius - 1.2, pixel), eye);
  }
}

export function paintLanes(ctx: Context2D, overlay: Overlay): void {
  const { layout, palette, margin } = overlay;
  const { view } = layout;
  const lines = LANE_LINES.flatMap((line, lane) => visibleCopies(view, line, margin, LANE_BOXES[lane]));
  stroke(ctx, polylines(lines), palette.lane, clamp(0.5 + view.scale * 0.1, 0.6, 1.2));
  paintDots(ctx, overlay, layout.pixels.keys(), [palette.dot, palette.eye]);
}

export function paintCourses(ctx: Context2D, overlay: Overlay): void {
  const { layout, palette, scene } = overlay;
  const width = clamp(2.2 + layout.view.scale * 0.25, 2.4, 4);
  const styles: Record<ChartCourse['kind'], [colour: string, width: number, dashes?: number[]]> = {
    played: [palette.quiet, width],
    better: [palette.better, width, [width * 3, width * 2]],
    queued: [palette.course, width * 0.85, [width * 1.4, width * 1.5]],
    course: [palette.course, width],
  };
  for (const { kind, dots } of ORDER.flatMap((kind) => scene.courses.filter((one) => one.kind === kind))) {
    if (dots.length < 2) continue;
    const path = polylines(visibleCopies(layout.view, lineThrough(dots), overlay.margin));
    if (kind !== 'better') stroke(ctx, path, `${palette.blank}b3`, width + 2.5);
    stroke(ctx, path, ...styles[kind]);
    paintDots(ctx, overlay, dots, [styles[kind][0], palette.blank], 0.5);
  }
}

/** A curve that bows to one side, with a head that stops `clearance` short of its end. */
function arrowPath(from: Point, to: Point, clearance: number, head: number): string {
  const middle = between(from, to, 0.5);
  const bow = { x: middle.x + (to.y - from.y) * 0.2, y: middle.y - (to.x - from.x) * 0.2 };
  const tip = between(to, bow, Math.min(clearance / span(to, bow), 0.8));
  const [x, y] = [((bow.x - to.x) / span(to, bow)) * head, ((bow.y - to.y) / span(to, bow)) * head];
  return `M${from.x} ${from.y}Q${bow.x} ${bow.y} ${tip.x} ${tip.y}m${x + y / 2} ${y - x / 2}L${tip.x} ${tip.y}l${x - y / 2} ${y + x / 2}`;
}

/** Each goes the short way round, so it may leave by one side and come back by the other. */
export function paintArrows(
  ctx: Context2D,
  { layout: { view, pixels, size }, palette, scene }: Overlay,
): void {
  for (const { from, to, colour, strong } of scene.arrows) {
    if (from === to) continue;
    const [start, end] = [at(pixels, from), at(pixels, to)];
    const shift = nearestCopy(end.x, start.x, WORLD.width * view.scale) - end.x;
    const copies = [...new Set([0, shift])].map((back) =>
      arrowPath(
        { x: start.x - back, y: start.y },
        { x: end.x + shift - back, y: end.y },
        12 * size,
        strong ? 7 : 4.5,
      ),
    );
    const path = new Path2D(copies.join(''));
    if (strong) stroke(ctx, path, `${palette.blank}b3`, 4.5);
    stroke(ctx, path, palette.arrows[colour] + (strong ? '' : '99'), strong ? 1.8 : 1.1);
  }
}
