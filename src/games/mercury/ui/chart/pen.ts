import type { Point } from '../../../../ui/camera/view.ts';

export type Pen = CanvasRenderingContext2D | OffscreenCanvasRenderingContext2D;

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

export function plate(x: number, y: number, width: number, height: number, radius: number): Path2D {
  const path = new Path2D();
  path.roundRect(x, y, width, height, radius);
  return path;
}

export function stroke(pen: Pen, path: Path2D, colour: string, width = 1, dashes: number[] = []): void {
  pen.strokeStyle = colour;
  pen.lineWidth = width;
  pen.setLineDash(dashes);
  pen.stroke(path);
}

export function fill(pen: Pen, path: Path2D, colour: string, edge?: string, width?: number): void {
  pen.fillStyle = colour;
  pen.fill(path);
  if (edge) stroke(pen, path, edge, width);
}

/** Paints with the origin moved to a point, and `size` times as large. */
export function placed(pen: Pen, { x, y }: Point, size: number, paint: () => void): void {
  pen.save();
  pen.translate(x, y);
  pen.scale(size, size);
  paint();
  pen.restore();
}

export function font(size: number, weight = 700): string {
  return `${weight} ${size}px system-ui, sans-serif`;
}

/** Centred on `x`, standing on `y`, in the pen's present font. */
export function write(pen: Pen, text: string, { x, y }: Point, colour: string, halo?: string): void {
  if (halo) {
    pen.strokeStyle = halo;
    pen.lineWidth = 3.5;
    pen.setLineDash([]);
    pen.strokeText(text, x, y);
  }
  pen.fillStyle = colour;
  pen.fillText(text, x, y);
}
