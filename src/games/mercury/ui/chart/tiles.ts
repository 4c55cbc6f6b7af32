import type { Frame } from '../../../../ui/camera/camera.ts';
import { type Point, span, toBoard, toScreen, type View } from '../../../../ui/camera/view.ts';
import type { Look, Printing } from './paper.ts';
import { orderTile } from './press.ts';
import { WORLD } from './projection.ts';

/** A tile's side in CSS pixels. */
const SIDE = 128;
const BACKDROP_SCALE = 1.5;
const BACKDROP_DENSITY = 2;
const HIGHEST_DENSITY = 3;
/** While a pinch lasts, tiles are stretched up to this much instead of being painted again. */
const STRETCH = 1.7;

/** The chart's paper at one scale, as the tiles ordered so far. A tile joins the element once painted. */
interface Sheet {
  readonly printing: Printing;
  readonly element: HTMLElement;
  readonly tiles: Map<string, HTMLCanvasElement>;
}

function keyOf({ x, y }: Point): string {
  return `${x} ${y}`;
}

/** Column and row of the tiles under a view and `margin` pixels around it, from the middle outwards. */
function cellsUnder(view: View, sheet: Sheet, margin: number): Point[] {
  const size = SIDE / sheet.printing.scale;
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

/** Returns false if the tile must be asked for again later. */
function addTile({ printing, element, tiles }: Sheet, cell: Point, onPainted: () => void): boolean {
  const size = SIDE / printing.scale;
  const area = { x: cell.x * size, y: cell.y * size, width: size, height: size };
  const canvas = document.createElement('canvas');
  canvas.width = canvas.height = printing.pixels;
  canvas.style.left = `${cell.x * printing.pixels}px`;
  canvas.style.top = `${cell.y * printing.pixels}px`;
  function done(): void {
    if (tiles.get(keyOf(cell)) === canvas) element.append(canvas);
    else release(canvas);
    onPainted();
  }
  const ordered = orderTile({ canvas, tile: { ...printing, area }, done });
  if (ordered) tiles.set(keyOf(cell), canvas);
  return ordered;
}

/** Gives the memory back now: Safari counts a canvas against its limit until it is collected. */
function release(canvas: HTMLCanvasElement): void {
  if (canvas.parentElement) canvas.getContext('bitmaprenderer')?.transferFromImageBitmap(null);
  canvas.width = canvas.height = 1;
  canvas.remove();
}

function keepOnly(sheet: Sheet, cells: readonly Point[]): void {
  const kept = new Set(cells.map(keyOf));
  for (const [key, canvas] of sheet.tiles) {
    if (kept.has(key)) continue;
    release(canvas);
    sheet.tiles.delete(key);
  }
}

function discard(sheet: Sheet | undefined): void {
  if (!sheet) return;
  keepOnly(sheet, []);
  sheet.element.remove();
}

function position({ printing, element }: Sheet, view: View): void {
  const { x, y } = toScreen(view, { x: 0, y: 0 });
  const snapped = (value: number): number => Math.round(value * devicePixelRatio) / devicePixelRatio;
  const stretch = ((view.scale / printing.scale) * SIDE) / printing.pixels;
  element.style.transform = `translate(${snapped(x)}px,${snapped(y)}px) scale(${stretch})`;
}

function covers(sheet: Sheet, view: View): boolean {
  return cellsUnder(view, sheet, 0).every((cell) => sheet.tiles.get(keyOf(cell))?.parentElement);
}

export interface Tiles {
  /** Moves the paper, and orders what is missing. Returns true if some of that must wait for another frame. */
  draw(frame: Frame, look: Look): boolean;
  dispose(): void;
}

/**
 * Moving the paper is only a transform. Until the sharp sheet is whole, the one before shows through
 * its gaps, and under both lies a coarse backdrop.
 */
export function createTiles(parent: HTMLElement, onPainted: () => void): Tiles {
  let backdrop: Sheet | undefined;
  let former: Sheet | undefined;
  let sharp: Sheet | undefined;

  function addSheet(look: Look, scale: number, density: number): Sheet {
    const element = parent.appendChild(document.createElement('div'));
    return { printing: { ...look, scale, pixels: Math.round(SIDE * density) }, element, tiles: new Map() };
  }

  function dispose(): void {
    for (const sheet of [backdrop, former, sharp]) discard(sheet);
    backdrop = former = sharp = undefined;
  }

  function sheetFor({ goal, held }: Frame, look: Look): Sheet {
    const ratio = goal.scale / (sharp?.printing.scale ?? 0);
    if (sharp && Math.max(ratio, 1 / ratio) <= (held ? STRETCH : 1)) return sharp;
    const fuller = (sharp?.element.childElementCount ?? 0) >= (former?.element.childElementCount ?? 0);
    discard(fuller ? former : sharp);
    if (fuller) former = sharp;
    return addSheet(look, goal.scale, Math.min(devicePixelRatio, HIGHEST_DENSITY));
  }

  function fill(sheet: Sheet, view: View, margin: number): boolean {
    return cellsUnder(view, sheet, margin).every(
      (cell) => sheet.tiles.has(keyOf(cell)) || addTile(sheet, cell, onPainted),
    );
  }

  function draw(frame: Frame, look: Look): boolean {
    const { view, goal } = frame;
    if (backdrop?.printing.theme !== look.theme || backdrop.printing.language !== look.language) dispose();
    backdrop ??= addSheet(look, BACKDROP_SCALE, BACKDROP_DENSITY);
    sharp = sheetFor(frame, look);
    const whole = view === goal && covers(sharp, view);
    if (view === goal) {
      keepOnly(backdrop, cellsUnder(view, backdrop, 4 * SIDE));
      keepOnly(sharp, cellsUnder(view, sharp, SIDE / 2));
    }
    if (whole) {
      discard(former);
      former = undefined;
    }
    backdrop.element.hidden = whole;
    for (const sheet of [backdrop, former, sharp]) if (sheet) position(sheet, view);
    return !(fill(backdrop, view, 0) && fill(sharp, goal, 0) && fill(backdrop, view, SIDE));
  }

  return { draw, dispose };
}
