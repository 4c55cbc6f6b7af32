import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import type { MultiPolygon, Position } from 'geojson';
import { feature } from 'topojson-client';
import { presimplify, simplify } from 'topojson-simplify';
import type { GeometryCollection, Topology } from 'topojson-specification';
import { at } from '../../../engine/lists.ts';
import type { Point } from '../../../ui/camera/view.ts';
import { isPort, NAMED_DOTS } from '../data/board.ts';
import { unwrapped } from '../ui/chart/polylines.ts';
import { project, WORLD } from '../ui/chart/projection.ts';
import { writeOutline } from '../ui/chart/render/coastline.ts';

/** In square units of the chart, beside a port. Farther off, only larger details are kept. */
const SMALLEST_DETAIL = 0.015;
const SMALLEST_ISLAND = 0.035;
const SOUTHERN_EDGE = -84;

/** A junction counts as this much farther off than a port. */
const JUNCTION_REMOTENESS = 5;

const landmarks = NAMED_DOTS.map(({ lon, lat }, dot) => ({
  ...project(lon, lat),
  extra: isPort(dot) ? 0 : JUNCTION_REMOTENESS,
}));

function projected(position: Position): Point {
  return project(at(position, 0), Math.max(at(position, 1), SOUTHERN_EDGE));
}

/** A shape's area, counted for less the farther it is from where ships sail and players zoom in. */
function prominence(shape: readonly Point[]): number {
  const first = at(shape, 0);
  let twiceArea = 0;
  shape.forEach((point, index) => {
    const next = at(shape, (index + 1) % shape.length);
    twiceArea += point.x * next.y - next.x * point.y;
  });
  let remoteness = Infinity;
  for (const { x, y, extra } of landmarks)
    remoteness = Math.min(remoteness, Math.sqrt((x - first.x) ** 2 + (y - first.y) ** 2) + extra);
  // Mercator's projection swells the polar lands, where little happens.
  const polar = first.y < -100 ? 8 : 1;
  return Math.abs(twiceArea) / 2 / polar / (1 + (remoteness / 7.5) ** 2);
}

/** Natural Earth's 1:50m land, projected and thinned. */
export function traceCoastline(): string {
  const file = createRequire(import.meta.url).resolve('world-atlas/land-50m.json');
  const atlas: Topology<{ land: GeometryCollection }> = JSON.parse(readFileSync(file, 'utf8'));
  const weighed = presimplify(atlas, (triangle) => prominence(triangle.map(projected)));
  const thinned = simplify(weighed, SMALLEST_DETAIL);
  return feature(thinned, thinned.objects.land)
    .features.flatMap(({ geometry }) => (geometry as MultiPolygon).coordinates.flat())
    .map((ring) => unwrapped(ring.map(projected)))
    .filter((ring) => ring.some(({ y }) => y > WORLD.y && y < WORLD.y + WORLD.height))
    .filter((ring) => prominence(ring) > SMALLEST_ISLAND)
    .map(writeOutline)
    .join(' ');
}
