import { at } from '../../../../engine/lists.ts';
import { PORTS } from '../../data/board.ts';
import { inWindow } from './boxes.ts';
import type { Picture } from './layout.ts';
import { disc, fill, font, type Pen, placed, plate, shape, stroke, write } from './pen.ts';
import type { ChartCargo } from './props.ts';
import { CARGO_PAINT, CARGO_SHAPES, INK, SHIP_PAINT } from './shapes.ts';
import { COUNTER, isDetailed, PILE_HEIGHT } from './spacing.ts';

const RADIUS = COUNTER / 2 - 0.5;
const MOST_SHOWN_BENEATH = 3;
const PIP = 7;
const PENNANT = 'M-9-2v-16l11 3.5-11 3.5';

function paintCargo(pen: Pen, { colour }: ChartCargo, x: number, y: number, size: number): void {
  placed(pen, { x, y }, size, () =>
    fill(pen, shape(CARGO_SHAPES[colour ?? 'unknown']), CARGO_PAINT[colour ?? 'unknown']),
  );
}

/** The top cargo on a counter, and the rest in a row under it. An emptied port is a plain ring. */
function paintPile(pen: Pen, { layout, palette }: Picture, pile: readonly ChartCargo[]): void {
  const [top] = pile;
  if (!top) {
    fill(pen, disc(5), palette.blank, palette.quiet, 2.4);
    return;
  }
  const counter = (path: Path2D): void => fill(pen, path, palette.counter, palette.counterEdge, 1.1);
  const rest = pile.slice(1, 1 + MOST_SHOWN_BENEATH);
  const reservedBy = pile.find((cargo) => cargo.reservedBy)?.reservedBy;
  if (reservedBy) fill(pen, shape(PENNANT), SHIP_PAINT[reservedBy], INK);
  if (rest.length > 0 && isDetailed(layout.view)) {
    const row = rest.length * PIP + 3;
    counter(plate(-row / 2, RADIUS - 1, row, PILE_HEIGHT + 1, 4));
    for (const [index, cargo] of rest.entries())
      paintCargo(pen, cargo, (index + 0.5 - rest.length / 2) * PIP, RADIUS + 3.8, 0.52);
  } else if (rest.length > 0) counter(disc(RADIUS, { x: 0, y: 4 }));
  counter(disc(RADIUS));
  if (reservedBy) stroke(pen, disc(RADIUS - 1.6), SHIP_PAINT[reservedBy], 2.4);
  paintCargo(pen, top, 0, 0, 1.12);
}

export function paintPorts(pen: Pen, picture: Picture): void {
  const { view, pixels, size } = picture.layout;
  for (const { dot } of PORTS) {
    if (!inWindow(at(pixels, dot), view, COUNTER)) continue;
    placed(pen, at(pixels, dot), size, () => paintPile(pen, picture, picture.scene.cargo[dot] ?? []));
  }
}

export function paintNames(pen: Pen, { layout, scene, palette }: Picture): void {
  for (const { dot, x, y, width, height } of layout.labels) {
    const stocked = scene.cargo[dot]?.length;
    pen.font = font(scene.textSize * layout.nameSize, stocked ? 700 : 500);
    write(
      pen,
      at(PORTS, dot)[scene.language],
      { x: x + width / 2, y: y + height * 0.76 },
      stocked ? palette.ink : palette.quiet,
      `${palette.blank}d9`,
    );
  }
}
