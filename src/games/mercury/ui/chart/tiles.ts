import type { Frame } from '../../../../ui/camera/camera.ts';
import { type Point, span, stretch, toBoard, toScreen, type View } from '../../../../ui/camera/view.ts';
import { PALETTES } from './palette.ts';
import type { Printing } from './paper.ts';
import type { Pen } from './pen.ts';
import { hasRoom, orderTile } from './press.ts';
import { WORLD } from './projection.ts';
import type { Look } from './props.ts';

/** A tile's side in its own pixels. */
const PIXELS = 448;
/** Tiles this many CSS pixels out of view are kept. */
const KEPT = 64;
const BACKDROP_SCALE = 1.5;
const BACKDROP_DENSITY = 2;
/** One whole world, which is kept centred under the camera. */
const BACKDROP_VIEW = {
  y: WORLD.y + WORLD.height / 2,
  scale: BACKDROP_SCALE,
  width: WORLD.width * BACKDROP_SCALE,
  height: WORLD.height * BACKDROP_SCALE,
};
/** While a pinch lasts, tiles are stretched up to this much instead of being printed again. */
const STRETCH = 1.7;

/** The chart's paper at one scale. */
interface Sheet {
  readonly printing: Printing;
  /** A tile's side in the chart's units. */
  readonly size: number;
  /** The tiles ordered so far: null until one is printed. */
  readonly tiles: Map<string, ImageBitmap | null>;
}

function keyOf({ x, y }: Point): string {
  return `${x} ${y}`;
}

function sheetOf({ theme, language }: Look, scale: number, density: number): Sheet {
  return {
    printing: { theme, language, scale, pixels: PIXELS },
    size: PIXELS / density / scale,
    tiles: new Map(),
  };
}

/** Column and row of the tiles under a view and `margin` pixels around it, from the middle outwards. */
function cellsUnder(view: View, { size }: Sheet, margin = 0): Point[] {
  const first = toBoard(view, { x: -margin, y: -margin });
  const last = toBoard(view, { x: view.width + margin, y: view.height + margin });
  const bottom = Math.min(last.y, WORLD.y + WORLD.height);
  const cells: Point[] = [];
  for (let x = Math.floor(first.x / size); x * size < last.x; x++) {
    for (let y = Math.floor(Math.max(first.y, WORLD.y) / size); y * size < bottom; y++) cells.push({ x, y });
  }
  const middle = { x: view.x / size - 0.5, y: view.y / size - 0.5 };
  return cells.sort((one, other) => span(one, middle) - span(other, middle));
}

function keepOnly(sheet: Sheet | undefined, cells: readonly Point[] = []): void {
  const kept = new Set(cells.map(keyOf));
  for (const [key, picture] of sheet?.tiles ?? []) {
    if (kept.has(key)) continue;
    picture?.close();
    sheet?.tiles.delete(key);
  }
}

function printedCount(sheet: Sheet | undefined): number {
  return [...(sheet?.tiles.values() ?? [])].filter(Boolean).length;
}

/** Orders the most central of the missing tiles, for as long as the press has room. */
function orderMissing(sheet: Sheet, view: View, onPrinted: () => void): void {
  const { printing, size, tiles } = sheet;
  for (const cell of cellsUnder(view, sheet)) {
    const key = keyOf(cell);
    if (tiles.has(key) || !hasRoom()) continue;
    const area = { x: cell.x * size, y: cell.y * size, width: size, height: size };
    tiles.set(key, null);
    orderTile({
      tile: { ...printing, area },
      done(picture) {
        if (tiles.get(key) === null) tiles.set(key, picture);
        else picture.close();
        onPrinted();
      },
    });
  }
}

/** Edges fall on whole pixels, so that no seam shows. */
function paintSheet(pen: Pen, sheet: Sheet, view: View, density: number): void {
  for (const cell of cellsUnder(view, sheet)) {
    const picture = sheet.tiles.get(keyOf(cell));
    const corner = (step: number): Point => {
      const { x, y } = toScreen(view, { x: (cell.x + step) * sheet.size, y: (cell.y + step) * sheet.size });
      return { x: Math.round(x * density), y: Math.round(y * density) };
    };
    const [first, last] = [corner(0), corner(1)];
    if (picture) pen.drawImage(picture, first.x, first.y, last.x - first.x, last.y - first.y);
  }
}

export interface Tiles {
  /** Paints the paper, with a pen in the canvas's own pixels, and orders what is missing. */
  draw(pen: Pen, frame: Frame, look: Look): void;
  dispose(): void;
}

/** Until the sharp sheet is whole, the one before shows through its gaps, and under both lies a coarse backdrop. */
export function createTiles(onPrinted: () => void): Tiles {
  let backdrop: Sheet | undefined;
  let former: Sheet | undefined;
  let sharp: Sheet | undefined;
  let printedFor = '';

  function dispose(): void {
    for (const sheet of [backdrop, former, sharp]) keepOnly(sheet);
    backdrop = former = sharp = undefined;
  }

  function sheetFor({ goal, held }: Frame, look: Look): Sheet {
    if (sharp && stretch(goal.scale, sharp.printing.scale) <= (held ? STRETCH : 1)) return sharp;
    const fuller = printedCount(sharp) >= printedCount(former);
    keepOnly(fuller ? former : sharp);
    if (fuller) former = sharp;
    return sheetOf(look, goal.scale, look.density);
  }

  function draw(pen: Pen, frame: Frame, look: Look): void {
    const { view, goal } = frame;
    const wanted = [look.theme, look.language, look.density].join();
    if (wanted !== printedFor) dispose();
    printedFor = wanted;
    backdrop ??= sheetOf(look, BACKDROP_SCALE, BACKDROP_DENSITY);
    sharp = sheetFor(frame, look);
    const { tiles } = sharp;
    const whole = cellsUnder(view, sharp).every((cell) => tiles.get(keyOf(cell)));
    const world = { ...BACKDROP_VIEW, x: goal.x };
    if (view === goal) {
      keepOnly(backdrop, cellsUnder(world, backdrop, 2 * KEPT));
      keepOnly(sharp, cellsUnder(view, sharp, KEPT));
      if (whole) keepOnly(former);
    }
    pen.fillStyle = PALETTES[look.theme].sea;
    pen.fillRect(0, 0, pen.canvas.width, pen.canvas.height);
    for (const sheet of whole ? [sharp] : [backdrop, former, sharp])
      if (sheet) paintSheet(pen, sheet, view, look.density);
    orderMissing(sharp, goal, onPrinted);
    orderMissing(backdrop, world, onPrinted);
  }

  return { draw, dispose };
}
