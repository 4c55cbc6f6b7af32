import { at } from '../../../../engine/lists.ts';
import { nearestCopy, type Point } from '../../../../ui/camera/view.ts';
import bends from '../../data/bends.json';
import { type Dot, LANES, NAMED_DOTS } from '../../data/board.ts';
import { rounded, splitAt, unwrapped } from './polylines.ts';
import { project, WORLD } from './projection.ts';

/** Latitude and longitude of each bend, by the ids of the lane's two ends. */
const BENDS: Readonly<Record<string, readonly (readonly number[])[]>> = bends;

const places: Point[] = NAMED_DOTS.map(({ lon, lat }) => project(lon, lat));
/** The line drawn between each two neighbouring dots, both ways. */
const steps = new Map<string, readonly Point[]>();

export const LANE_LINES: readonly (readonly Point[])[] = LANES.map(({ dots }) => {
  const [from, to] = [at(dots, 0), at(dots, dots.length - 1)];
  const turns = BENDS[`${at(NAMED_DOTS, from).id} ${at(NAMED_DOTS, to).id}`] ?? [];
  const corners = [
    at(places, from),
    ...turns.map((turn) => project(at(turn, 1), at(turn, 0))),
    at(places, to),
  ];
  const line = rounded(rounded(unwrapped(corners)));
  let ahead = line;
  for (let index = 1; index < dots.length; index++) {
    const [step, rest] = splitAt(ahead, 1 / (dots.length - index));
    const [before, dot] = [at(dots, index - 1), at(dots, index)];
    places[dot] ??= at(rest, 0);
    steps.set(`${before} ${dot}`, step).set(`${dot} ${before}`, [...step].reverse());
    ahead = rest;
  }
  return line;
});

/** Where each dot lies on the chart. */
export const PLACES: readonly Point[] = places;

/** The line through these dots: along the lanes between neighbours, and straight between any others. */
export function lineThrough(dots: readonly Dot[]): Point[] {
  return unwrapped(dots.flatMap((dot, index) => steps.get(`${dots[index - 1]} ${dot}`) ?? [at(places, dot)]));
}

/** The dots' places, each on the copy of the world that puts them all closest together. */
export function closestCopies(dots: readonly Dot[]): Point[] {
  const points = dots
    .map((dot) => at(places, dot))
    .map(({ x, y }) => ({ x: nearestCopy(x, 0, WORLD.width), y }));
  const sorted = points.map(({ x }) => x).sort((one, other) => one - other);
  const gaps = sorted.map(
    (x, index) => x - (sorted[index - 1] ?? at(sorted, sorted.length - 1) - WORLD.width),
  );
  const west = sorted[gaps.indexOf(Math.max(...gaps))] ?? 0;
  return points.map(({ x, y }) => ({ x: x < west ? x + WORLD.width : x, y }));
}
