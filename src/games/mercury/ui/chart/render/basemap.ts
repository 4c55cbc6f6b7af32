import coastline from 'virtual:coastline';

import { nearestCopy, type Rectangle } from '../../../../../ui/camera/view.ts';
import { areaOf, grown, overlap } from '../boxes.ts';
import { project, WORLD } from '../projection.ts';
import { type Context2D, polylines, stroke } from './canvas.ts';
import { outlineWithin, readCoastline } from './coastline.ts';
import { paintRoses, paintSeaNames } from './decorations.ts';
import { PALETTES, type Palette } from './palette.ts';
import type { RenderJob } from './render.ts';

/** Read when first needed, since the page loads this module too. */
let world: ReturnType<typeof readCoastline> | undefined;
const PARALLELS = [-60, -45, -30, -15, 0, 15, 30, 45, 60, 75].map((latitude) => project(0, latitude).y);
const MERIDIAN_GAP = 15;

/** The shores that touch an area, from every copy of the world. */
function outlinesIn(area: Rectangle, grain: number): Path2D {
  const middle = nearestCopy(0, area.x + area.width / 2, WORLD.width);
  const outlines = [middle - WORLD.width, middle, middle + WORLD.width].flatMap((shift) => {
    const home = { ...area, x: area.x - shift };
    world ??= readCoastline(coastline);
    return world
      .filter(({ box }) => overlap(box, home) && box.width + box.height > grain)
      .map((shore) => outlineWithin(shore, home, grain).map(({ x, y }) => ({ x: x + shift, y })));
  });
  return polylines(outlines.map((outline) => [...outline, ...outline.slice(0, 1)]));
}

/** Buff, paling into ice towards the north. */
function landColour(ctx: Context2D, { land, ice }: Palette): CanvasGradient {
  const gradient = ctx.createLinearGradient(0, -115, 0, -85);
  gradient.addColorStop(0, ice);
  gradient.addColorStop(1, land);
  return gradient;
}

/** The chart's border, chequered by degrees, which shows when the window is taller than the world. */
function paintBorder(ctx: Context2D, area: Rectangle, palette: Palette, pixel: number): void {
  const [top, bottom] = [WORLD.y, WORLD.y + WORLD.height];
  const ends = [nearestCopy(0, area.x, WORLD.width) - WORLD.width, area.x + area.width];
  const border = polylines([top, bottom].map((y) => ends.map((x) => ({ x, y }))));
  ctx.globalAlpha = 1;
  ctx.fillStyle = palette.blank;
  ctx.fillRect(area.x, top, area.width, -area.height);
  ctx.fillRect(area.x, bottom, area.width, area.height);
  ctx.lineCap = 'butt';
  stroke(ctx, border, palette.quiet, 4 * pixel);
  stroke(ctx, border, palette.blank, 2.4 * pixel, [MERIDIAN_GAP]);
}

function paintGraticule(ctx: Context2D, area: Rectangle, thickness: number): void {
  for (const y of PARALLELS) ctx.fillRect(area.x, y, area.width, y === 0 ? 2 * thickness : thickness);
  for (let x = Math.floor(area.x / MERIDIAN_GAP) * MERIDIAN_GAP; x < area.x + area.width; x += MERIDIAN_GAP) {
    ctx.fillRect(x, area.y, thickness, area.height);
  }
}

/** What never changes in a game: sea, land and their lettering. */
export function paintBasemap(ctx: Context2D, { view, margin, theme, language }: RenderJob): void {
  const palette = PALETTES[theme];
  const pixel = 1 / view.scale;
  const area = grown(areaOf(view), margin * pixel);
  ctx.scale(view.scale, view.scale);
  ctx.translate(-areaOf(view).x, -areaOf(view).y);
  const shading = Math.min(4 + view.scale * 1.6, 18) * pixel;
  const surroundings = grown(area, shading);
  ctx.fillStyle = palette.sea;
  ctx.fillRect(surroundings.x, surroundings.y, surroundings.width, surroundings.height);
  // Wide strokes are the dearest thing here, and need the least detail.
  const rough = outlinesIn(surroundings, shading / 2);
  stroke(ctx, rough, palette.shelf, shading);
  stroke(ctx, rough, palette.shallows, shading * 0.45);
  ctx.fillStyle = ctx.strokeStyle = palette.print;
  paintRoses(ctx, area, pixel);
  const coast = outlinesIn(surroundings, 0.8 * pixel);
  ctx.fillStyle = landColour(ctx, palette);
  ctx.fill(coast, 'evenodd');
  stroke(ctx, coast, palette.coast, Math.min(0.4 + view.scale * 0.06, 0.9) * pixel);
  ctx.fillStyle = palette.print;
  ctx.globalAlpha = 0.13;
  paintGraticule(ctx, area, 0.6 * pixel);
  paintSeaNames(ctx, area, view.scale, language);
  paintBorder(ctx, surroundings, palette, pixel);
}
