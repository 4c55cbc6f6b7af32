import { at } from '../../../../engine/lists.ts';
import {
  between,
  clamp,
  nearestCopy,
  type Point,
  type Rectangle,
  type Size,
  span,
  toScreen,
  type View,
} from '../../../../ui/camera/view.ts';
import { type Dot, isPort, PORTS, surpriseAt } from '../../data/board.ts';
import { boxAt, overlap } from './boxes.ts';
import { PLACES } from './lanes.ts';
import { WORLD } from './projection.ts';
import type { ChartProps, ChartShip } from './props.ts';

/** Sizes in pixels, before `symbolSize` shrinks them. */
export const COUNTER = 20;
export const YELLOW_DOT = 17;
/** How far the rest of a pile reaches below its counter. */
export const PILE_HEIGHT = 8;
const SEA_DOT = 7;
const SHIP: Size = { width: 36, height: 23 };
/** How far a ship's picture is centred above the middle of its hull. */
const SHIP_RISE = 4;

/** Where ships that would hide each other go, in ship's lengths and heights, best first. */
const SHIP_SLOTS = [0, -1, 1, -2, 2]
  .flatMap((y) => [0, 1, -1, 2, -2].map((x) => ({ x, y })))
  .sort((one, other) => Math.hypot(one.x, one.y) - Math.hypot(other.x, other.y));

/** By port: the dots near enough to crowd it at some zoom. */
const NEAR_DOTS = PORTS.map(({ dot }) =>
  [...PLACES.keys()].filter(
    (other) => other !== dot && span(at(PLACES, dot), at(PLACES, other)) < (isPort(other) ? 30 : 10),
  ),
);

/** The share of their full size at which symbols are drawn. */
export function symbolSize(view: View): number {
  return clamp(0.56 + view.scale * 0.075, 0.64, 1);
}

export function shipSize(size: number): number {
  return Math.max(size, 0.8);
}

/** Zoomed far out, a port shows only its top cargo and a yellow dot has no number. */
export function isDetailed(view: View): boolean {
  return view.scale >= 2.6;
}

export function pixelOf(view: View, { x, y }: Point): Point {
  return toScreen(view, { x: nearestCopy(x, view.x, WORLD.width), y });
}

/** Each dot's pixel. Ports step aside from each other and, as the chart zooms in, from the dots at sea. */
export function spaceDots(
  view: View,
  { cargo, surprises }: Pick<ChartProps, 'cargo' | 'surprises'>,
): Point[] {
  const pixels = PLACES.map((place) => pixelOf(view, place));
  const size = symbolSize(view);
  const seaClearance = clamp(view.scale - 2.6, 0, 1);
  const room = (dot: Dot): number =>
    isPort(dot)
      ? COUNTER + 1
      : (seaClearance * (COUNTER + (surprises && surpriseAt(dot) ? YELLOW_DOT : SEA_DOT) + 2)) / 2;
  for (let pass = 0; pass < 6; pass++) {
    for (const [port, near] of NEAR_DOTS.entries()) {
      for (const dot of near) {
        const own = at(pixels, port);
        let other = at(pixels, dot);
        // A pile hangs below its counter, so to it a dot down there is that much nearer.
        if (!isPort(dot) && (cargo[port]?.length ?? 0) > 1) {
          other = { x: other.x, y: other.y - clamp((other.y - own.y) / 2, 0, PILE_HEIGHT * size) };
        }
        const lack = (room(dot) * size) / span(own, other) - 1;
        if (lack <= 0) continue;
        pixels[port] = between(own, other, isPort(dot) ? -lack / 2 : -lack);
        if (isPort(dot)) pixels[dot] = between(other, own, -lack / 2);
      }
    }
  }
  return pixels;
}

/** How far above its dot a lone ship lies: in port it stands clear of the cargo. */
export function liftAt(dot: Dot, size: number): number {
  return isPort(dot) ? (COUNTER / 2) * size + 6 * shipSize(size) : 0;
}

export function shipBox({ x, y }: Point, size: number): Rectangle {
  const scale = shipSize(size);
  return boxAt({ x, y: y - SHIP_RISE * scale }, SHIP.width * scale, SHIP.height * scale);
}

/** The middle of each ship's hull. The active ship has first pick, so it is the one right on its dot. */
export function placeShips(ships: readonly ChartShip[], pixels: readonly Point[], size: number): Point[] {
  const rank = (ship: ChartShip): number => (ship.ghost ? 2 : ship.active ? 0 : 1);
  const shipPixels = new Map<ChartShip, Point>();
  const taken = ships
    .filter((ship) => isPort(ship.at))
    .map((ship) => boxAt(at(pixels, ship.at), COUNTER * size - 6));
  const free = (slot: Point): boolean => !taken.some((box) => overlap(box, shipBox(slot, size)));
  for (const ship of [...ships].sort((one, other) => rank(one) - rank(other))) {
    const dot = at(pixels, ship.at);
    const offered = SHIP_SLOTS.map(({ x, y }) => ({
      x: dot.x + x * (SHIP.width + 0.1) * shipSize(size),
      y: dot.y + y * (SHIP.height + 0.1) * shipSize(size) - liftAt(ship.at, size),
    }));
    const slot = (shipPixels.size > 0 && offered.find(free)) || at(offered, 0);
    shipPixels.set(ship, slot);
    taken.push(shipBox(slot, size));
  }
  return ships.map((ship) => shipPixels.get(ship) ?? at(pixels, ship.at));
}
