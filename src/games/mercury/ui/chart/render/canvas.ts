import type { Point } from '../../../../../ui/camera/view.ts';
import type { Layout } from '../layout.ts';
import type { Scene } from '../props.ts';
import type { Palette } from './palette.ts';

export type Context2D = OffscreenCanvasRenderingContext2D;

/** What each painter of the overlay is given. It paints `margin` pixels beyond the layout's view. */
export interface Overlay {
  readonly layout: Layout;
  readonly scene: Scene;
  readonly palette: Palette;
  readonly margin: number;
}

/** Finite: every one is a constant of the chart. */
const shapes = new Map<string, Path2D>();

export function shape(data: string): Path2D {
  const path = shapes.get(data) ?? new Path2D(data);
  shapes.set(data, path);
  return path;
}

export function polylines(lines: readonly (readonly Point[])[]): Path2D {
  const path = new Path2D();
  for (const line of lines) {
    for (const [index, { x, y }] of line.entries()) path[index === 0 ? 'moveTo' : 'lineTo'](x, y);
  }
  return path;
}

export function disc(radius: number, { x, y }: Point = { x: 0, y: 0 }): Path2D {
  const path = new Path2D();
  path.arc(x, y, radius, 0, 2 * Math.PI);
  return path;
}

export function roundedBox(x: number, y: number, width: number, height: number, radius: number): Path2D {
  const path = new Path2D();
  path.roundRect(x, y, width, height, radius);
  return path;
}

export function stroke(ctx: Context2D, path: Path2D, colour: string, width = 1, dashes: number[] = []): void {
  ctx.strokeStyle = colour;
  ctx.lineWidth = width;
  ctx.setLineDash(dashes);
  ctx.stroke(path);
}

export function fill(ctx: Context2D, path: Path2D, colour: string, edge?: string, width?: number): void {
  ctx.fillStyle = colour;
  ctx.fill(path);
  if (edge) stroke(ctx, path, edge, width);
}

/** Paints with the origin moved to a point, and `size` times as large. */
export function transformed(ctx: Context2D, { x, y }: Point, size: number, paint: () => void): void {
  ctx.save();
  ctx.translate(x, y);
  ctx.scale(size, size);
  paint();
  ctx.restore();
}

export function font(size: number, weight = 700): string {
  return `${weight} ${size}px system-ui, sans-serif`;
}

/** Centred on `x`, standing on `y`, in the context's present font. */
export function write(ctx: Context2D, text: string, { x, y }: Point, colour: string, halo?: string): void {
  if (halo) {
    ctx.strokeStyle = halo;
    ctx.lineWidth = 3.5;
    ctx.setLineDash([]);
    ctx.strokeText(text, x, y);
  }
  ctx.fillStyle = colour;
  ctx.fillText(text, x, y);
}
