import { at } from '../../../../../engine/lists.ts';
import { PORTS } from '../../../data/board.ts';
import { inWindow } from '../boxes.ts';
import type { ChartCargo } from '../props.ts';
import { CARGO_PAINT, CARGO_SHAPES, INK, SHIP_MARKS, SHIP_PAINT } from '../shapes.ts';
import { COUNTER, isDetailed, PILE_HEIGHT } from '../spacing.ts';
import {
  type Context2D,
  disc,
  fill,
  font,
  type Overlay,
  roundedBox,
  shape,
  stroke,
  transformed,
  write,
} from './canvas.ts';

const RADIUS = COUNTER / 2 - 0.5;
const MOST_SHOWN_BENEATH = 3;
const PIP = 7;

function paintCargo(ctx: Context2D, { colour }: ChartCargo, x: number, y: number, size: number): void {
  transformed(ctx, { x, y }, size, () =>
    fill(ctx, shape(CARGO_SHAPES[colour ?? 'unknown']), CARGO_PAINT[colour ?? 'unknown']),
  );
}

/** The top cargo on a counter, and the rest in a row under it. An emptied port is a plain ring. */
function paintPile(ctx: Context2D, { layout, palette }: Overlay, pile: readonly ChartCargo[]): void {
  const [top] = pile;
  if (!top) {
    fill(ctx, disc(5), palette.blank, palette.quiet, 2.4);
    return;
  }
  const counter = (path: Path2D): void => fill(ctx, path, palette.counter, palette.counterEdge, 1.1);
  const rest = pile.slice(1, 1 + MOST_SHOWN_BENEATH);
  const reservedBy = pile.find((cargo) => cargo.reservedBy)?.reservedBy;
  if (rest.length > 0 && isDetailed(layout.view)) {
    const row = rest.length * PIP + 3;
    counter(roundedBox(-row / 2, RADIUS - 1, row, PILE_HEIGHT + 1, 4));
    for (const [index, cargo] of rest.entries())
      paintCargo(ctx, cargo, (index + 0.5 - rest.length / 2) * PIP, RADIUS + 3.8, 0.52);
  } else if (rest.length > 0) counter(disc(RADIUS, { x: 0, y: 4 }));
  counter(disc(RADIUS));
  if (reservedBy) stroke(ctx, disc(RADIUS - 1.6), SHIP_PAINT[reservedBy], 2.4);
  paintCargo(ctx, top, 0, 0, 1.12);
  if (!reservedBy) return;
  transformed(ctx, { x: -8, y: -11 }, 0.95, () => {
    fill(ctx, disc(7), SHIP_PAINT[reservedBy], INK);
    fill(ctx, shape(SHIP_MARKS[reservedBy]), INK);
  });
}

export function paintPorts(ctx: Context2D, overlay: Overlay): void {
  const { view, pixels, size } = overlay.layout;
  for (const { dot } of PORTS) {
    if (!inWindow(at(pixels, dot), view, overlay.margin + COUNTER)) continue;
    transformed(ctx, at(pixels, dot), size, () => paintPile(ctx, overlay, overlay.scene.cargo[dot] ?? []));
  }
}

export function paintNames(ctx: Context2D, { layout, scene, palette }: Overlay): void {
  for (const { dot, x, y, width, height } of layout.labels) {
    const stocked = scene.cargo[dot]?.length;
    ctx.font = font(scene.textSize * layout.nameSize, stocked ? 700 : 500);
    write(
      ctx,
      at(PORTS, dot)[scene.language],
      { x: x + width / 2, y: y + height * 0.76 },
      stocked ? palette.ink : palette.quiet,
      `${palette.blank}d9`,
    );
  }
}
