import { at } from '../../../../engine/lists.ts';
import { type Point, type Rectangle, type Size, span, type View } from '../../../../ui/camera/view.ts';
import { type Dot, isPort, NAMED_DOTS, NEIGHBOURS, PORTS, surpriseAt } from '../../data/board.ts';
import { boxAt, inWindow, overlap } from './boxes.ts';
import { edgeMarkers, MARKER_SIZE } from './edge-markers.ts';
import { type Label, type LabelRequest, placeLabels } from './labels.ts';
import { lineThrough } from './lanes.ts';
import type { Scene } from './props.ts';
import {
  COUNTER,
  isDetailed,
  PILE_HEIGHT,
  placeShips,
  shipBox,
  spaceDots,
  symbolSize,
  YELLOW_DOT,
} from './spacing.ts';

/** How far a reservation's mark reaches above the middle of its counter. */
const RESERVATION = 18;
const MARK = 30;
/** With the whole world in view, a name further than this from its port lands on another continent. */
const WORLD_REACH = 17;
const CREDIT: Size = { width: 68, height: 15 };

/** Where everything lies in the window, in pixels. */
export interface Layout {
  readonly view: View;
  /** The share of their full size at which symbols are drawn, and likewise names. */
  readonly size: number;
  readonly nameSize: number;
  /** By dot. */
  readonly pixels: readonly Point[];
  /** In the order of the ships. */
  readonly shipPixels: readonly Point[];
  readonly labels: readonly Label[];
  /** All that a name must not cover. */
  readonly markers: readonly Rectangle[];
}

export const YELLOW_DOTS: readonly Dot[] = [...NAMED_DOTS.keys()].filter(surpriseAt);

const INLAND = PORTS.map(({ dot }) => {
  const line = lineThrough([dot, at(at(NEIGHBOURS, dot), 0)]);
  const [port, sea] = [at(line, 0), at(line, line.length - 1)];
  return { x: (port.x - sea.x) / span(port, sea), y: (port.y - sea.y) / span(port, sea) };
});

/** The ports whose names matter most, in order. */
function leadingPorts({ ships, marks, focus }: Scene): Dot[] {
  return [
    ...ships.filter((ship) => ship.active).map((ship) => ship.at),
    ...marks.filter((mark) => mark.selected).map((mark) => mark.dot),
    ...(focus === 'world' ? [] : focus),
    ...marks.map((mark) => mark.dot),
  ].filter(isPort);
}

/** The tag that carries a mark's label, at the upper right of its ring and never off the window's side. */
export function tagBox(pixel: Point, label: string, view: View): Rectangle {
  const width = 8.5 + label.length * 6.5;
  const offset = 7 * symbolSize(view);
  const fits = pixel.x + offset + width <= view.width;
  return {
    x: fits ? pixel.x + offset : pixel.x - offset - width,
    y: pixel.y - offset - 14,
    width,
    height: 15,
  };
}

/** A port's counter with its ring, its reservation's mark and the rest of its pile. */
function portBox(scene: Scene, view: View, dot: Dot, pixel: Point): Rectangle {
  const size = symbolSize(view);
  const waiting = scene.cargo[dot]?.length ?? 0;
  const marked = scene.marks.some((mark) => mark.dot === dot);
  const box = boxAt(pixel, (marked ? MARK : waiting > 0 ? COUNTER : COUNTER * 0.7) * size);
  const reserved = scene.cargo[dot]?.some((cargo) => cargo.reservedBy);
  const top = reserved ? pixel.y - RESERVATION * size : box.y;
  const foot =
    waiting > 1 && isDetailed(view) ? pixel.y + (COUNTER / 2 + PILE_HEIGHT) * size : box.y + box.height;
  return { ...box, y: top, height: foot - top };
}

/** `names` holds the size of each port's name as it is printed. */
export function layOut(scene: Scene, view: View, names: readonly Size[]): Layout {
  const size = symbolSize(view);
  const detailed = isDetailed(view);
  const nameSize = detailed ? 1 : 0.88;
  const pixels = spaceDots(view, scene);
  const shipPixels = placeShips(scene.ships, pixels, size);
  const ports = PORTS.map(({ dot }) => portBox(scene, view, dot, at(pixels, dot)));
  const ships = scene.ships.map((ship, index) => ({ ship, pixel: at(shipPixels, index) }));
  const markers = [
    ...edgeMarkers(ships, view, scene.coveredBelow).map(({ pixel }) => boxAt(pixel, MARKER_SIZE + 4)),
    ...ports,
    ...shipPixels.map((slot) => shipBox(slot, size)),
    ...(scene.surprises ? YELLOW_DOTS : []).map((dot) =>
      boxAt(at(pixels, dot), detailed ? YELLOW_DOT * size : 6),
    ),
    ...scene.marks.map(({ dot }) => boxAt(at(pixels, dot), MARK * size)),
    ...scene.marks.flatMap(({ dot, label }) => (label ? [tagBox(at(pixels, dot), label, view)] : [])),
    { x: view.width - CREDIT.width, y: 0, ...CREDIT },
  ].filter((box) => overlap(box, { ...view, x: 0, y: 0 }));
  const leading = leadingPorts(scene);
  const stocked = [...PORTS.keys()].filter((dot) => scene.cargo[dot]?.length);
  const requests = [...new Set([...leading, ...stocked, ...PORTS.keys()])]
    .filter((dot) => inWindow(at(pixels, dot), view))
    .map(
      (dot): LabelRequest => ({
        dot,
        width: at(names, dot).width * nameSize,
        height: at(names, dot).height * nameSize,
        anchor: at(pixels, dot),
        marker: at(ports, dot),
        inland: at(INLAND, dot),
        required: leading.includes(dot),
      }),
    );
  const seaDots = pixels
    .filter((pixel, dot) => detailed && !isPort(dot) && inWindow(pixel, view))
    .map((pixel) => boxAt(pixel, 7));
  return {
    view,
    size,
    nameSize,
    pixels,
    shipPixels,
    markers,
    labels: placeLabels(requests, markers, seaDots, view, scene.focus === 'world' ? WORLD_REACH : Infinity),
  };
}
