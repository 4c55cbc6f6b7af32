import { at } from '../../../../engine/lists.ts';
import {
  clamp,
  nearestCopy,
  type Point,
  type Rectangle,
  type Size,
  span,
  toScreen,
  type View,
} from '../../../../ui/camera/view.ts';
import { type Dot, isPort, NAMED_DOTS, NEIGHBOURS, PORTS, surpriseAt } from '../../data/board.ts';
import { boxAround, boxAt, inWindow, overlap } from './boxes.ts';
import { type Label, type LabelRequest, placeLabels } from './labels.ts';
import { lineThrough, PLACES } from './lanes.ts';
import { WORLD } from './projection.ts';
import type { ChartProps, ChartShip } from './props.ts';

/** Sizes in pixels at full size; `Layout.size` shrinks them as the chart zooms out. */
export const PLAQUE = 18;
export const PILE_HEIGHT = 8;
const YELLOW_DOT = 17;
const MARK = 28;
const SHIP: Size = { width: 36, height: 23 };
/** How far a ship's picture is centred above the middle of its hull. */
const SHIP_RISE = 4;
/** Where ships that would hide each other go, in ship's lengths and heights. */
const BERTHS = [0, -1, 1, -2, 2]
  .flatMap((y) => [0, 1, -1, 2, -2].map((x) => ({ x, y })))
  .sort((one, other) => Math.hypot(one.x * 1.2, one.y) - Math.hypot(other.x * 1.2, other.y));
const CREDIT: Size = { width: 84, height: 15 };

/** Where everything lies in the window, in pixels. */
export interface Layout {
  readonly view: View;
  /** The share of their full size at which symbols are drawn. */
  readonly size: number;
  /** By dot. */
  readonly pixels: readonly Point[];
  /** The middle of each ship's hull, in the order of the ships. */
  readonly berths: readonly Point[];
  readonly labels: readonly Label[];
  /** All that a name must not cover. */
  readonly markers: readonly Rectangle[];
}

export type Scene = Pick<ChartProps, 'ships' | 'cargo' | 'marks' | 'surprises' | 'focus'>;

export const YELLOW_DOTS: readonly Dot[] = NAMED_DOTS.flatMap((_, dot) => (surpriseAt(dot) ? [dot] : []));

/** Zoomed far out, a port shows only its top cargo and a yellow dot has no number. */
export function isDetailed(view: View): boolean {
  return view.scale >= 2.6;
}

export function pixelOf(view: View, { x, y }: Point): Point {
  return toScreen(view, { x: nearestCopy(x, view.x, WORLD.width), y });
}

const INLAND = PORTS.map(({ dot }) => {
  const line = lineThrough([dot, at(at(NEIGHBOURS, dot), 0)]);
  const [port, sea] = [at(line, 0), at(line, line.length - 1)];
  return { x: (port.x - sea.x) / span(port, sea), y: (port.y - sea.y) / span(port, sea) };
});

/** Pushes apart the ports that would touch, as London, Rotterdam and Hamburg do on the whole world. */
function spreadPorts(pixels: Point[], gap: number): void {
  for (let pass = 0, moved = true; moved && pass < 12; pass++) {
    moved = false;
    for (let dot = 1; dot < PORTS.length; dot++) {
      for (let other = 0; other < dot; other++) {
        const [one, two] = [at(pixels, dot), at(pixels, other)];
        const apart = Math.max(Math.abs(one.x - two.x), Math.abs(one.y - two.y));
        if (apart > gap - 0.1) continue;
        const push = (gap / apart - 1) / 2;
        const [x, y] = [(one.x - two.x) * push, (one.y - two.y) * push];
        pixels[dot] = { x: one.x + x, y: one.y + y };
        pixels[other] = { x: two.x - x, y: two.y - y };
        moved = true;
      }
    }
  }
}

export function shipSize(size: number): number {
  return Math.max(size, 0.8);
}

/** How far above its dot a lone ship lies: in port it stands clear of the cargo. */
export function mooring(dot: Dot, size: number): number {
  return isPort(dot) ? (PLAQUE / 2) * size + 7 * shipSize(size) : 0;
}

function shipBox({ x, y }: Point, size: number): Rectangle {
  const scale = shipSize(size);
  return boxAt({ x, y: y - SHIP_RISE * scale }, SHIP.width * scale, SHIP.height * scale);
}

/** The active ship has first pick, so that it is the one lying exactly on its dot. */
function berthShips(ships: readonly ChartShip[], pixels: readonly Point[], size: number): Point[] {
  const rank = (ship: ChartShip): number => (ship.ghost ? 2 : ship.active ? 0 : 1);
  const berths = new Map<ChartShip, Point>();
  const taken = ships
    .filter((ship) => isPort(ship.at))
    .map((ship) => boxAt(at(pixels, ship.at), PLAQUE * size - 4));
  for (const ship of [...ships].sort((one, other) => rank(one) - rank(other))) {
    const dot = at(pixels, ship.at);
    const offered = BERTHS.map(({ x, y }) => ({
      x: dot.x + x * (SHIP.width + 0.1) * shipSize(size),
      y: dot.y + y * (SHIP.height + 0.1) * shipSize(size) - mooring(ship.at, size),
    }));
    const free = (berth: Point): boolean => !taken.some((box) => overlap(box, shipBox(berth, size)));
    const berth = (berths.size > 0 && offered.find(free)) || at(offered, 0);
    berths.set(ship, berth);
    taken.push(shipBox(berth, size));
  }
  return ships.map((ship) => berths.get(ship) ?? at(pixels, ship.at));
}

/** The ports whose names matter most, in order. */
function leadingPorts({ ships, marks, focus }: Scene): Dot[] {
  return [
    ...ships.filter((ship) => ship.active).map((ship) => ship.at),
    ...marks.filter((mark) => mark.selected).map((mark) => mark.dot),
    ...(focus === 'world' ? [] : focus),
    ...marks.map((mark) => mark.dot),
  ].filter(isPort);
}

/** The tag that carries a mark's label, at the upper right of its ring. */
export function tagBox(pixel: Point, label: string, size: number): Rectangle {
  const width = 8 + label.length * 6.5;
  return { x: pixel.x + 7 * size, y: pixel.y - 7 * size - 14, width, height: 15 };
}

/** `names` holds the size of each port's name as it is printed. */
export function layOut(scene: Scene, view: View, names: readonly Size[]): Layout {
  const size = clamp(0.55 + view.scale * 0.075, 0.62, 1);
  const pixels = PLACES.map((place) => pixelOf(view, place));
  spreadPorts(pixels, (PLAQUE + 2) * size);
  const berths = berthShips(scene.ships, pixels, size);
  const ports = PORTS.map(({ dot }) => {
    const box = boxAt(at(pixels, dot), PLAQUE * size);
    const piled = isDetailed(view) && (scene.cargo[dot]?.length ?? 0) > 1;
    const ringed = scene.marks.some((mark) => mark.dot === dot) ? boxAt(at(pixels, dot), MARK * size) : box;
    const foot = { x: box.x, y: box.y + box.height + (piled ? PILE_HEIGHT * size : 0) };
    return boxAround([ringed, { x: ringed.x + ringed.width, y: ringed.y + ringed.height }, foot]);
  });
  const yellow = scene.surprises ? YELLOW_DOTS : [];
  const markers = [
    ...ports,
    ...berths.map((berth) => shipBox(berth, size)),
    ...yellow.map((dot) => boxAt(at(pixels, dot), isDetailed(view) ? YELLOW_DOT * size : 6)),
    ...scene.marks.map(({ dot }) => boxAt(at(pixels, dot), MARK * size)),
    ...scene.marks.flatMap(({ dot, label }) => (label ? [tagBox(at(pixels, dot), label, size)] : [])),
    { x: view.width - CREDIT.width, y: view.height - CREDIT.height, ...CREDIT },
  ].filter((box) => inWindow(box, view, 80));
  const leading = leadingPorts(scene);
  const stocked = PORTS.flatMap(({ dot }) => (scene.cargo[dot]?.length ? [dot] : []));
  const requests = [...new Set([...leading, ...stocked, ...PORTS.keys()])]
    .filter((dot) => inWindow(at(pixels, dot), view))
    .map((dot): LabelRequest => {
      const visited = scene.ships.some((ship) => ship.at === dot);
      const port = at(ports, dot);
      return {
        ...at(names, dot),
        dot,
        anchor: at(pixels, dot),
        marker: visited
          ? {
              ...port,
              y: port.y - SHIP.height * shipSize(size),
              height: port.height + SHIP.height * shipSize(size),
            }
          : port,
        inland: at(INLAND, dot),
        insistent: leading.includes(dot),
      };
    });
  const seaDots = isDetailed(view) ? pixels.slice(PORTS.length).filter((pixel) => inWindow(pixel, view)) : [];
  const labels = placeLabels(
    requests,
    markers,
    seaDots.map((pixel) => boxAt(pixel, 7)),
    view,
  );
  return { view, size, pixels, berths, labels, markers };
}

const FINGERTIP = 24;
/** A mark or a port wins over a plain dot that is nearer by up to this many pixels. */
const MARK_PULL = 18;
const PORT_PULL = 12;

/** The dot that a tap means. A port's name counts as the port. */
export function dotTapped(layout: Layout, scene: Scene, tap: Point): Dot | null {
  let tapped: Dot | null = null;
  let best = Infinity;
  for (const [dot, pixel] of layout.pixels.entries()) {
    const named = layout.labels.some((label) => label.dot === dot && overlap(label, boxAt(tap, 4)));
    const away = Math.min(span(pixel, tap), named ? FINGERTIP / 2 : Infinity);
    const pull = scene.marks.some((mark) => mark.dot === dot) ? MARK_PULL : isPort(dot) ? PORT_PULL : 0;
    // A tap right on a dot always means that dot.
    const cost = away < 5 ? away - FINGERTIP : away - pull;
    if (away <= FINGERTIP && cost < best) [tapped, best] = [dot, cost];
  }
  return tapped;
}
