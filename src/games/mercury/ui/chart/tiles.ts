import type { Frame } from '../../../../ui/camera/camera.ts';
import { type Point, span, toBoard, toScreen, type View } from '../../../../ui/camera/view.ts';
import { type Printing, paintPaper } from './paper.ts';
import { WORLD } from './projection.ts';

/** A tile's side in CSS pixels: small enough for any one to be painted well within a frame. */
const SIDE = 128;
/** Painting allowed in a frame, in points of coastline. A tile of open sea counts as `BLANK_COST`. */
const BUDGET = 500;
const BLANK_COST = 130;
const BACKDROP_SCALE = 1.5;
/** While a pinch lasts, tiles are stretched up to this much instead of being painted again. */
const STRETCH = 1.7;

/** The chart's paper at one scale, as the tiles painted so far. */
interface Sheet extends Printing {
  readonly element: HTMLElement;
  /** A tile's side in its own pixels. */
  readonly pixels: number;
  readonly tiles: Map<string, HTMLCanvasElement>;
}

function keyOf({ x, y }: Point): string {
  return `${x} ${y}`;
}

/** Column and row of the tiles under a view and `margin` pixels around it, from the middle outwards. */
function cellsUnder(view: View, sheet: Sheet, margin: number): Point[] {
  const size = SIDE / sheet.scale;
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

function paintTile(sheet: Sheet, cell: Point): number {
  const { pixels } = sheet;
  const canvas = document.createElement('canvas');
  canvas.width = canvas.height = pixels;
  canvas.style.left = `${cell.x * pixels}px`;
  canvas.style.top = `${cell.y * pixels}px`;
  sheet.tiles.set(keyOf(cell), canvas);
  const pen = canvas.getContext('2d', { alpha: false });
  if (!pen) return BLANK_COST;
  sheet.element.append(canvas);
  const size = SIDE / sheet.scale;
  const area = { x: cell.x * size, y: cell.y * size, width: size, height: size };
  function paint(on: CanvasRenderingContext2D): number {
    on.setTransform(pixels / size, 0, 0, pixels / size, -cell.x * pixels, -cell.y * pixels);
    return paintPaper(on, area, sheet);
  }
  // A phone may wipe its canvases while the app is in the background.
  canvas.addEventListener('contextrestored', () => paint(pen));
  return BLANK_COST + paint(pen);
}

function keepOnly(sheet: Sheet, cells: readonly Point[]): void {
  const kept = new Set(cells.map(keyOf));
  for (const [key, canvas] of sheet.tiles) {
    if (kept.has(key)) continue;
    // Safari counts a canvas against its memory limit until it is shrunk.
    canvas.width = canvas.height = 0;
    canvas.remove();
    sheet.tiles.delete(key);
  }
}

function discard(sheet: Sheet | undefined): void {
  if (!sheet) return;
  keepOnly(sheet, []);
  sheet.element.remove();
}

function position(sheet: Sheet, view: View): void {
  const { x, y } = toScreen(view, { x: 0, y: 0 });
  const snapped = (value: number): number => Math.round(value * devicePixelRatio) / devicePixelRatio;
  const stretch = ((view.scale / sheet.scale) * SIDE) / sheet.pixels;
  sheet.element.style.transform = `translate(${snapped(x)}px,${snapped(y)}px) scale(${stretch})`;
}

export interface Tiles {
  /** Moves the paper, and paints a little of what is missing. Returns true while more is. */
  draw(frame: Frame, look: Omit<Printing, 'scale'>): boolean;
  dispose(): void;
}

/**
 * Moving the paper is only a transform. Until the sharp sheet is whole, the one before shows through
 * its gaps, and under both lies a coarse backdrop.
 */
export function createTiles(parent: HTMLElement): Tiles {
  let backdrop: Sheet | undefined;
  let former: Sheet | undefined;
  let sharp: Sheet | undefined;

  function addSheet(printing: Printing, density: number): Sheet {
    const element = parent.appendChild(document.createElement('div'));
    return { ...printing, element, pixels: Math.round(SIDE * density), tiles: new Map() };
  }

  function dispose(): void {
    for (const sheet of [backdrop, former, sharp]) discard(sheet);
    backdrop = former = sharp = undefined;
  }

  function draw({ view, goal, held }: Frame, look: Omit<Printing, 'scale'>): boolean {
    if (backdrop?.theme !== look.theme || backdrop.language !== look.language) dispose();
    backdrop ??= addSheet({ ...look, scale: BACKDROP_SCALE }, 2);
    const stretch = sharp ? Math.max(goal.scale / sharp.scale, sharp.scale / goal.scale) : Infinity;
    if (!sharp || stretch > (held ? STRETCH : 1)) {
      const fuller = (sharp?.tiles.size ?? 0) >= (former?.tiles.size ?? 0);
      discard(fuller ? former : sharp);
      if (fuller) former = sharp;
      sharp = addSheet({ ...look, scale: goal.scale }, Math.min(devicePixelRatio, 3));
    }
    let spent = 0;
    let whole = true;
    for (const [sheet, shown] of [
      [backdrop, view],
      [sharp, goal],
    ] as const) {
      if (view === goal) keepOnly(sheet, cellsUnder(view, sheet, sheet === sharp ? SIDE / 2 : 4 * SIDE));
      for (const cell of cellsUnder(shown, sheet, 0)) {
        if (sheet.tiles.has(keyOf(cell))) continue;
        if (spent < BUDGET) spent += paintTile(sheet, cell);
        else whole = false;
      }
    }
    if (whole && view === goal) {
      discard(former);
      former = undefined;
    }
    for (const sheet of [backdrop, former, sharp]) if (sheet) position(sheet, view);
    return !whole;
  }

  return { draw, dispose };
}
