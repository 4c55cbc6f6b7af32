import type { Frame } from '../../../../ui/camera/camera.ts';
import { type Point, span, stretch, toBoard, toScreen, type View } from '../../../../ui/camera/view.ts';
import type { Look, Printing } from './paper.ts';
import { hasRoom, orderTile } from './press.ts';
import { WORLD } from './projection.ts';

/** A tile's side in its own pixels. Each tile is a layer to the browser, so they should be few. */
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
const HIGHEST_DENSITY = 3;
/** While a pinch lasts, tiles are stretched up to this much instead of being painted again. */
const STRETCH = 1.7;

/** The chart's paper at one scale, as the tiles ordered so far. A tile joins the element once painted. */
interface Sheet {
  readonly printing: Printing;
  /** A tile's side in the chart's units. */
  readonly size: number;
  readonly element: HTMLElement;
  readonly tiles: Map<string, HTMLCanvasElement>;
}

/** Painted tiles waiting to join the page. Each is copied as it does, so only one joins in a frame. */
const painted: (() => void)[] = [];

function keyOf({ x, y }: Point): string {
  return `${x} ${y}`;
}

/** Column and row of the tiles under a view and `margin` pixels around it, from the middle outwards. */
function cellsUnder(view: View, sheet: Sheet, margin: number): Point[] {
  const { size } = sheet;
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

function addTile({ printing, size, element, tiles }: Sheet, cell: Point, onPainted: () => void): void {
  const area = { x: cell.x * size, y: cell.y * size, width: size, height: size };
  const canvas = document.createElement('canvas');
  canvas.width = canvas.height = PIXELS;
  canvas.style.left = `${cell.x * PIXELS}px`;
  canvas.style.top = `${cell.y * PIXELS}px`;
  const join = (): void => (tiles.get(keyOf(cell)) === canvas ? element.append(canvas) : release(canvas));
  function done(): void {
    painted.push(join);
    onPainted();
  }
  tiles.set(keyOf(cell), canvas);
  orderTile({ canvas, tile: { ...printing, area }, done });
}

/** Gives the memory back now: Safari counts a canvas against its limit until it is collected. */
function release(canvas: HTMLCanvasElement): void {
  canvas.width = canvas.height = 1;
  canvas.getContext('bitmaprenderer')?.transferFromImageBitmap(null);
}

function keepOnly(sheet: Sheet, cells: readonly Point[]): void {
  const kept = new Set(cells.map(keyOf));
  for (const [key, canvas] of sheet.tiles) {
    if (kept.has(key)) continue;
    if (canvas.parentElement) release(canvas);
    canvas.remove();
    sheet.tiles.delete(key);
  }
}

function discard(sheet: Sheet | undefined): void {
  if (!sheet) return;
  keepOnly(sheet, []);
  sheet.element.remove();
}

function position({ size, element }: Sheet, view: View): void {
  const { x, y } = toScreen(view, { x: 0, y: 0 });
  const snapped = (value: number): number => Math.round(value * devicePixelRatio) / devicePixelRatio;
  const zoom = (view.scale * size) / PIXELS;
  element.style.transform = `translate(${snapped(x)}px,${snapped(y)}px) scale(${zoom})`;
}

function covers(sheet: Sheet, view: View): boolean {
  return cellsUnder(view, sheet, 0).every((cell) => sheet.tiles.get(keyOf(cell))?.parentElement);
}

/** Orders the most central tile that is missing, as soon as the press has room. False if none is. */
function orderNext(sheet: Sheet, view: View, onPainted: () => void): boolean {
  const cell = cellsUnder(view, sheet, 0).find((cell) => !sheet.tiles.has(keyOf(cell)));
  if (cell && hasRoom()) addTile(sheet, cell, onPainted);
  return cell !== undefined;
}

export interface Tiles {
  /** Moves the paper and orders what is missing; in a `busy` frame no tile joins. True if work is left. */
  draw(frame: Frame, look: Look, busy: boolean): boolean;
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
    return {
      printing: { ...look, scale, pixels: PIXELS },
      size: PIXELS / density / scale,
      element,
      tiles: new Map(),
    };
  }

  function dispose(): void {
    for (const sheet of [backdrop, former, sharp]) discard(sheet);
    backdrop = former = sharp = undefined;
  }

  function sheetFor({ goal, held }: Frame, look: Look): Sheet {
    if (sharp && stretch(goal.scale, sharp.printing.scale) <= (held ? STRETCH : 1)) return sharp;
    const fuller = (sharp?.element.childElementCount ?? 0) >= (former?.element.childElementCount ?? 0);
    discard(fuller ? former : sharp);
    if (fuller) former = sharp;
    return addSheet(look, goal.scale, Math.min(devicePixelRatio, HIGHEST_DENSITY));
  }

  function draw(frame: Frame, look: Look, busy: boolean): boolean {
    const { view, goal } = frame;
    if (backdrop?.printing.theme !== look.theme || backdrop.printing.language !== look.language) dispose();
    backdrop ??= addSheet(look, BACKDROP_SCALE, BACKDROP_DENSITY);
    sharp = sheetFor(frame, look);
    const world = { ...BACKDROP_VIEW, x: goal.x };
    if (view === goal) {
      keepOnly(backdrop, cellsUnder(world, backdrop, 2 * KEPT));
      keepOnly(sharp, cellsUnder(view, sharp, KEPT));
    }
    if (!busy) painted.shift()?.();
    if (former && view === goal && covers(sharp, view)) {
      discard(former);
      former = undefined;
    }
    for (const sheet of [backdrop, former, sharp]) if (sheet) position(sheet, view);
    const wanted = orderNext(sharp, goal, onPainted) || orderNext(backdrop, world, onPainted);
    return wanted || painted.length > 0;
  }

  return { draw, dispose };
}
