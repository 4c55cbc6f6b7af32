import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import type { MultiPolygon, Position } from 'geojson';
import { feature } from 'topojson-client';
import { presimplify, simplify } from 'topojson-simplify';
import type { GeometryCollection, Topology } from 'topojson-specification';
import type { Plugin } from 'vite';
import { at } from '../engine/lists.ts';
import { isPort, NAMED_DOTS } from '../games/mercury/data/board.ts';
import { unbroken } from '../games/mercury/ui/chart/polylines.ts';
import { project, WORLD } from '../games/mercury/ui/chart/projection.ts';
import { writeShore } from '../games/mercury/ui/chart/shores.ts';
import { type Point, span } from '../ui/camera/view.ts';

const MODULE = 'virtual:coastline';
/** In square units of the chart, beside a port. Farther off, only larger details are kept. */
const SMALLEST_DETAIL = 0.015;
const SMALLEST_ISLAND = 0.035;
const SOUTHERN_EDGE = -84;

/** A junction counts as this much farther off than a port. */
const JUNCTION_REMOTENESS = 5;

const landmarks = NAMED_DOTS.map(({ lon, lat }) => project(lon, lat));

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
  const remoteness = Math.min(
    ...landmarks.map((landmark, dot) => span(landmark, first) + (isPort(dot) ? 0 : JUNCTION_REMOTENESS)),
  );
  // Mercator's projection swells the polar lands, where little happens.
  const polar = first.y < -100 || first.y > 72 ? 8 : 1;
  return Math.abs(twiceArea) / 2 / polar / (1 + (remoteness / 7.5) ** 2);
}

function outlineOf(ring: readonly Position[]): Point[] {
  const points = unbroken(ring.map(projected));
  const [start, end] = [at(points, 0).x, at(points, points.length - 1).x];
  if (Math.abs(end - start) < WORLD.width / 2) return points;
  // Antarctica's shore goes right round the world, so it is closed below the chart's edge.
  const below = project(0, SOUTHERN_EDGE).y;
  return [...points, { x: end, y: below }, { x: start, y: below }];
}

/** Natural Earth's 1:50m land, projected and thinned. */
export function traceCoastline(): string {
  const file = createRequire(import.meta.url).resolve('world-atlas/land-50m.json');
  const atlas: Topology<{ land: GeometryCollection }> = JSON.parse(readFileSync(file, 'utf8'));
  const weighed = presimplify(atlas, (triangle) => prominence(triangle.map(projected)));
  const thinned = simplify(weighed, SMALLEST_DETAIL);
  return feature(thinned, thinned.objects.land)
    .features.flatMap(({ geometry }) => (geometry as MultiPolygon).coordinates.flat())
    .map(outlineOf)
    .filter((ring) => prominence(ring) > SMALLEST_ISLAND)
    .map(writeShore)
    .join(' ');
}

export function coastline(): Plugin {
  return {
    name: 'coastline',
    resolveId: (id: string): string | null => (id === MODULE ? `\0${MODULE}` : null),
    load: (id: string): string | null =>
      id === `\0${MODULE}` ? `export default ${JSON.stringify(traceCoastline())};` : null,
  };
}
