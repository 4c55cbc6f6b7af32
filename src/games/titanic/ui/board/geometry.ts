import { at, sum } from '../../../../engine/lists.ts';
import type { Point, Rectangle } from '../../../../ui/camera/view.ts';
import { COMPARTMENTS, type Compartment, PLACES, type Place, POOP } from '../../data/liner.ts';
import { SQUARES } from '../../data/night.ts';

/** The stations' columns are wider, since crowds gather there. */
const COLUMN_WIDTHS = [58, 58, 58, 78, 58, 78, 58, 78, 58, 58, 58];
const BOAT_DECK_HEIGHT = 68;
const DECK_HEIGHT = 42;

export const PIECE_RADIUS = 12.5;
export const LENGTH = sum(COLUMN_WIDTHS);
export const KEEL = deckTop(7);
/** The whole scene, from the mastheads to the boats in the foreground. */
export const SCENE: Rectangle = { x: -56, y: -128, width: LENGTH + 150, height: KEEL + 196 };

export function columnLeft(column: number): number {
  return sum(COLUMN_WIDTHS.slice(0, column - 1));
}

export function columnMiddle(column: number): number {
  return columnLeft(column) + at(COLUMN_WIDTHS, column - 1) / 2;
}

export function deckTop(deck: number): number {
  return deck === 0 ? 0 : BOAT_DECK_HEIGHT + (deck - 1) * DECK_HEIGHT;
}

const BOXES: readonly Rectangle[] = COMPARTMENTS.map(({ deck, column, places }) => ({
  x: columnLeft(column),
  y: deckTop(deck),
  width: columnLeft(column + (places.includes(POOP) ? 2 : 1)) - columnLeft(column),
  height: deckTop(deck + 1) - deckTop(deck),
}));

export function boxOf(compartment: Compartment): Rectangle {
  return at(BOXES, compartment.id);
}

export function boxOfPlace(place: Place): Rectangle {
  const { compartment, half } = at(PLACES, place);
  const box = boxOf(compartment);
  if (!half) return box;
  return { ...box, x: box.x + (half === 'aft' ? box.width / 2 : 0), width: box.width / 2 };
}

/** Where a lone card stands. */
export function footing(place: Place): Point {
  const { x, y, width, height } = boxOfPlace(place);
  return { x: x + width / 2, y: y + height - PIECE_RADIUS - 3.5 };
}

/** The points of a way. Between its ends it runs through the middle of each compartment, where the stairs are. */
export function pointsOf(way: readonly Place[]): Point[] {
  return way.map((place, index) => {
    const { x, y } = footing(place);
    const { compartment, half } = at(PLACES, place);
    return { x: half && index > 0 && index < way.length - 1 ? columnMiddle(compartment.column) : x, y };
  });
}

export function placeAt({ x, y }: Point): Place | null {
  const place = PLACES.findIndex((_, id) => {
    const box = boxOfPlace(id);
    return x >= box.x && x < box.x + box.width && y >= box.y && y < box.y + box.height;
  });
  return place < 0 ? null : place;
}

export function surrounding(boxes: readonly Rectangle[]): Rectangle {
  const x = Math.min(...boxes.map((box) => box.x));
  const y = Math.min(...boxes.map((box) => box.y));
  const width = Math.max(...boxes.map((box) => box.x + box.width)) - x;
  return { x, y, width, height: Math.max(...boxes.map((box) => box.y + box.height)) - y };
}

/** The liner turns about this point as she settles by the head. */
export const PIVOT: Point = { x: LENGTH * 0.55, y: KEEL / 2 };

export function trimDegrees(turn: number): number {
  return turn >= SQUARES.sinking ? 0 : -0.1 * (turn - 1);
}

/** From the scene into the tilted liner. */
export function toLiner({ x, y }: Point, turn: number): Point {
  const angle = (-trimDegrees(turn) * Math.PI) / 180;
  const [across, down] = [x - PIVOT.x, y - PIVOT.y];
  return {
    x: PIVOT.x + across * Math.cos(angle) - down * Math.sin(angle),
    y: PIVOT.y + across * Math.sin(angle) + down * Math.cos(angle),
  };
}

export function seaLevel(turn: number): number {
  const left = Math.max(0, SQUARES.sinking - turn) / (SQUARES.sinking - 1);
  return deckTop(2) + 30 + 132 * left * left;
}

export function translation({ x, y }: Point, scale = 1): string {
  return `translate(${x}px,${y}px) scale(${scale})`;
}
