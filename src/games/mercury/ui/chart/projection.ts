import type { Point, Rectangle } from '../../../../ui/camera/view.ts';

const RADIANS = Math.PI / 180;

/** Mercator's projection, as on any sea chart. A unit is a degree of longitude, and y grows southwards. */
export function project(longitude: number, latitude: number): Point {
  return { x: longitude, y: -Math.asinh(Math.tan(latitude * RADIANS)) / RADIANS };
}

/** From 80°N to 62°S: the lanes, and little beyond them. */
export const WORLD: Rectangle = { x: -180, y: -139, width: 360, height: 219 };
