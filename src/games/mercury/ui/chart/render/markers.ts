import { at } from '../../../../../engine/lists.ts';
import { clamp } from '../../../../../ui/camera/view.ts';
import { canalFeeAt, NAMED_DOTS, PORTS, surpriseAt } from '../../../data/board.ts';
import { inWindow } from '../boxes.ts';
import { PLACES } from '../lanes.ts';
import { tagBox, YELLOW_DOTS } from '../layout.ts';
import type { ChartMark } from '../props.ts';
import { INK } from '../shapes.ts';
import { isDetailed, pixelOf, YELLOW_DOT } from '../spacing.ts';
import {
  type Context2D,
  disc,
  fill,
  font,
  type Overlay,
  polylines,
  roundedBox,
  shape,
  stroke,
  transformed,
  write,
} from './canvas.ts';

const CANALS = [...NAMED_DOTS.keys()].filter(canalFeeAt);
const BANKS = 'M-14-9l3 3v12l-3 3M14-9l-3 3v12l3 3';

/** Each kind has an outline of its own, so colour is not the only signal. */
const MARK_SHAPES: Readonly<Record<ChartMark['kind'], string>> = {
  landing: 'M-12 0a12 12 0 1 0 24 0 12 12 0 1 0-24 0',
  stop: 'M-13.5 0a13.5 13.5 0 1 0 27 0 13.5 13.5 0 1 0-27 0M0-14v-3M0 14v3M-14 0h-3M14 0h3',
  delivery: 'M-13-6v-7h7M6-13h7v7M13 6v7h-7M-6 13h-7v-7',
};

/** Canals, with a bank on either side, and the yellow dots. */
export function paintSpecialDots(
  ctx: Context2D,
  { layout: { view, pixels, size }, scene, palette }: Overlay,
): void {
  const detailed = isDetailed(view);
  for (const dot of CANALS) {
    transformed(ctx, at(pixels, dot), scene.surprises && detailed ? size : size * 0.65, () =>
      stroke(ctx, shape(BANKS), palette.ink, 1.6),
    );
  }
  ctx.font = font(9.5);
  for (const dot of scene.surprises ? YELLOW_DOTS : []) {
    const pixel = at(pixels, dot);
    fill(ctx, disc(detailed ? (YELLOW_DOT / 2) * size : 3, pixel), '#ffcf33', '#6b4e00');
    if (detailed) write(ctx, String(surpriseAt(dot)), { ...pixel, y: pixel.y + 3.3 }, INK);
  }
}

export function paintMarks(ctx: Context2D, { layout: { pixels, size }, scene, palette }: Overlay): void {
  for (const { dot, kind, selected } of scene.marks) {
    const outline = shape(MARK_SHAPES[kind]);
    transformed(ctx, at(pixels, dot), size, () => {
      stroke(ctx, outline, `${palette.blank}b3`, 5);
      if (selected) fill(ctx, outline, `${palette.course}38`);
      stroke(ctx, outline, kind === 'delivery' ? palette.better : palette.course, selected ? 3 : 1.8);
    });
  }
}

export function paintTags(ctx: Context2D, { layout: { view, pixels }, scene, palette }: Overlay): void {
  ctx.font = font(10.5);
  for (const { dot, label, selected } of scene.marks) {
    if (!label || !inWindow(at(pixels, dot), view)) continue;
    const { x, y, width, height } = tagBox(at(pixels, dot), label, view);
    fill(
      ctx,
      roundedBox(x, y, width, height, height / 2),
      selected ? palette.course : palette.ink,
      palette.blank,
    );
    write(ctx, label, { x: x + width / 2, y: y + 11.3 }, palette.blank);
  }
}

/** Lines from the ports, names and ships that had to step aside to where they belong. */
export function paintLeaders(ctx: Context2D, { layout, scene, palette }: Overlay): void {
  const { view, pixels, labels, shipPixels } = layout;
  const ports = PORTS.filter(({ dot }) => inWindow(at(pixels, dot), view)).map(({ dot }) => [
    pixelOf(view, at(PLACES, dot)),
    at(pixels, dot),
  ]);
  const names = labels.map(({ leader, x, y, width, height }) =>
    leader ? [leader, { x: clamp(leader.x, x, x + width), y: clamp(leader.y, y, y + height) }] : [],
  );
  const ships = scene.ships.map((ship, index) => [at(pixels, ship.at), at(shipPixels, index)]);
  stroke(ctx, polylines(ports), palette.lane);
  stroke(ctx, polylines([...names, ...ships]), palette.ink);
}
