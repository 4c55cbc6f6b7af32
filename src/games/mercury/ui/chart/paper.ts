import coastline from 'virtual:coastline';

import { nearestCopy, type Rectangle } from '../../../../ui/camera/view.ts';
import { grown, overlap } from './boxes.ts';
import { paintLettering, paintRoses } from './ornaments.ts';
import { PALETTES, type Palette } from './palette.ts';
import { type Pen, polylines, stroke } from './pen.ts';
import { project, WORLD } from './projection.ts';
import type { Look } from './props.ts';
import { outlineWithin, readShores } from './shores.ts';

export interface Printing extends Pick<Look, 'theme' | 'language'> {
  /** CSS pixels to a unit of the chart. */
  readonly scale: number;
  /** A tile's side in its own pixels. */
  readonly pixels: number;
}

export interface Tile extends Printing {
  readonly area: Rectangle;
}

/** Read when first needed: the chart's own worker loads this module too, and seldom prints. */
let shores: ReturnType<typeof readShores> | undefined;
const PARALLELS = [-75, -60, -45, -30, -15, 0, 15, 30, 45, 60, 75].map((latitude) => project(0, latitude).y);
const MERIDIAN_GAP = 15;

/** The shores that touch an area, from every copy of the world. */
function outlinesIn(area: Rectangle, grain: number): Path2D {
  const middle = nearestCopy(0, area.x + area.width / 2, WORLD.width);
  shores ??= readShores(coastline);
  const all = shores;
  const outlines = [middle - WORLD.width, middle, middle + WORLD.width].flatMap((shift) => {
    const home = { ...area, x: area.x - shift };
    return all
      .filter(({ box }) => overlap(box, home) && box.width + box.height > grain)
      .map((shore) => outlineWithin(shore, home, grain).map(({ x, y }) => ({ x: x + shift, y })));
  });
  return polylines(outlines.map((outline) => [...outline, ...outline.slice(0, 1)]));
}

/** Buff, paling into ice towards the poles. */
function landColour(pen: Pen, area: Rectangle, { land, ice }: Palette): string | CanvasGradient {
  if (area.y > -85 && area.y + area.height < 60) return land;
  const gradient = pen.createLinearGradient(0, -115, 0, 85);
  for (const [share, colour] of [
    [0, ice],
    [0.15, land],
    [0.875, land],
    [1, ice],
  ] as const)
    gradient.addColorStop(share, colour);
  return gradient;
}

function paintGraticule(pen: Pen, area: Rectangle, thickness: number): void {
  for (const y of PARALLELS) pen.fillRect(area.x, y, area.width, y === 0 ? 2 * thickness : thickness);
  for (let x = Math.floor(area.x / MERIDIAN_GAP) * MERIDIAN_GAP; x < area.x + area.width; x += MERIDIAN_GAP) {
    pen.fillRect(x, area.y, thickness, area.height);
  }
}

/** What never changes in a game, with a pen in the chart's units. */
function paintPaper(pen: Pen, area: Rectangle, printing: Printing): void {
  const palette = PALETTES[printing.theme];
  const pixel = 1 / printing.scale;
  const shading = Math.min(4 + printing.scale * 1.6, 18) * pixel;
  const surroundings = grown(area, shading);
  pen.fillStyle = palette.sea;
  pen.fillRect(surroundings.x, surroundings.y, surroundings.width, surroundings.height);
  pen.lineJoin = pen.lineCap = 'round';
  // Wide strokes are the dearest thing here, and need the least detail.
  const rough = outlinesIn(surroundings, shading / 2);
  stroke(pen, rough, palette.shelf, shading);
  stroke(pen, rough, palette.shallows, shading * 0.45);
  pen.fillStyle = pen.strokeStyle = palette.print;
  paintRoses(pen, area, pixel);
  const coast = outlinesIn(surroundings, 0.8 * pixel);
  pen.fillStyle = landColour(pen, area, palette);
  pen.fill(coast, 'evenodd');
  stroke(pen, coast, palette.coast, Math.min(0.4 + printing.scale * 0.06, 0.9) * pixel);
  pen.fillStyle = palette.print;
  pen.globalAlpha = 0.13;
  paintGraticule(pen, area, 0.6 * pixel);
  paintLettering(pen, area, printing.scale, printing.language);
}

export function printTile(canvas: HTMLCanvasElement | OffscreenCanvas, tile: Tile): void {
  // This option keeps the picture out of graphics memory, which a phone may wipe in the background.
  const pen = canvas.getContext('2d', { alpha: false, willReadFrequently: true }) as Pen | null;
  if (!pen) return;
  const zoom = tile.pixels / tile.area.width;
  pen.setTransform(zoom, 0, 0, zoom, -tile.area.x * zoom, -tile.area.y * zoom);
  paintPaper(pen, tile.area, tile);
}
