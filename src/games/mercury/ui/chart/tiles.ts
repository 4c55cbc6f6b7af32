import type { Frame } from '../../../../ui/camera/camera.ts';
import { type Point, span, toBoard, toScreen, type View } from '../../../../ui/camera/view.ts';
import type { Look, Printing } from './paper.ts';
import { orderTile, roomForOrders } from './press.ts';
import { WORLD } from './projection.ts';

/** A tile's side in CSS pixels. */
const SIDE = 128;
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

/** Tiles ordered, and tiles released, in one frame. */
const PACE = 2;

/** The chart's paper at one scale, as the tiles ordered so far. A tile joins the element once painted. */
interface Sheet {
  readonly printing: Printing;
  readonly element: HTMLElement;
  readonly tiles: Map<string, HTMLCanvasElement>;
}

/** Tiles that have left the page and still hold their memory. */
const spent: HTMLCanvasElement[] = [];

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

function addTile({ printing, element, tiles }: Sheet, cell: Point, onPainted: () => void): void {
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
    if (canvas.parentElement) spent.push(canvas);
    canvas.remove();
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

function missing(sheet: Sheet, view: View): [Sheet, Point][] {
  return cellsUnder(view, sheet, 0)
    .filter((cell) => !sheet.tiles.has(keyOf(cell)))
    .map((cell) => [sheet, cell]);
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
  let awaited = 0;

  function addSheet(look: Look, scale: number, density: number): Sheet {
    const element = parent.appendChild(document.createElement('div'));
    return { printing: { ...look, scale, pixels: Math.round(SIDE * density) }, element, tiles: new Map() };
  }

  function dispose(): void {
    for (const sheet of [backdrop, former, sharp]) discard(sheet);
    backdrop = former = sharp = undefined;
    spent.splice(0).forEach(release);
  }

  function sheetFor({ goal, held }: Frame, look: Look): Sheet {
    const ratio = goal.scale / (sharp?.printing.scale ?? 0);
    if (sharp && Math.max(ratio, 1 / ratio) <= (held ? STRETCH : 1)) return sharp;
    const fuller = (sharp?.element.childElementCount ?? 0) >= (former?.element.childElementCount ?? 0);
    discard(fuller ? former : sharp);
    if (fuller) former = sharp;
    return addSheet(look, goal.scale, Math.min(devicePixelRatio, HIGHEST_DENSITY));
  }

  function draw(frame: Frame, look: Look): boolean {
    const { view, goal } = frame;
    if (backdrop?.printing.theme !== look.theme || backdrop.printing.language !== look.language) dispose();
    backdrop ??= addSheet(look, BACKDROP_SCALE, BACKDROP_DENSITY);
    sharp = sheetFor(frame, look);
    const world = { ...BACKDROP_VIEW, x: goal.x };
    if (view === goal) {
      keepOnly(backdrop, cellsUnder(world, backdrop, SIDE));
      keepOnly(sharp, cellsUnder(view, sharp, SIDE / 2));
    }
    if (former && view === goal && covers(sharp, view)) {
      discard(former);
      former = undefined;
    }
    for (const sheet of [backdrop, former, sharp]) if (sheet) position(sheet, view);
    const wanted = [...missing(sharp, goal), ...missing(backdrop, world)];
    for (const [sheet, cell] of wanted.slice(0, Math.min(PACE, roomForOrders()))) {
      awaited++;
      addTile(sheet, cell, () => {
        awaited--;
        onPainted();
      });
    }
    spent.splice(0, PACE).forEach(release);
    // A painted tile asks for a frame by itself.
    return spent.length > 0 || (wanted.length > 0 && (awaited === 0 || roomForOrders() > 0));
  }

  return { draw, dispose };
}
