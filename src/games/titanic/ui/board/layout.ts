import { at } from '../../../../engine/lists.ts';
import type { Point } from '../../../../ui/camera/view.ts';
import { BOATS } from '../../data/boats.ts';
import { compartmentOf, GOALS, type Place, POOP } from '../../data/liner.ts';
import { CARPATHIA_NEEDS, SQUARES } from '../../data/night.ts';
import { cardsAt, isAboard } from '../../rules/cards.ts';
import { inWater } from '../../rules/sinking.ts';
import { type Boat, type Card, NOWHERE, type Position } from '../../rules/state.ts';
import { boxOfPlace, columnMiddle, deckTop, footing, KEEL, LENGTH, PIVOT, seaLevel } from './geometry.ts';

export interface Spot extends Point {
  readonly scale: number;
}

export interface CardSpot extends Spot {
  /** How many cards its piece stands for. With 0 it is hidden. */
  readonly count: number;
}

const SEAT_PITCH = 12.5;
const SEATED_SCALE = 0.5;
export const DAVIT_HEIGHT = -19;

export function davitOf(boat: number): number {
  return columnMiddle(compartmentOf(at(BOATS, boat).station).column) + (boat % 2 === 0 ? -28 : 28);
}

export function boatSpot({ id, status, square }: Boat, turn: number): Spot {
  if (status === 'lowering') return { x: davitOf(id), y: deckTop(square === 2 ? 2 : 4) - 4, scale: 1 };
  if (status !== 'afloat') return { x: davitOf(id), y: DAVIT_HEIGHT, scale: 1 };
  if (turn < SQUARES.sinking) return { x: 150 + id * 84, y: KEEL + 36 + (id % 2) * 5, scale: 1.15 };
  return {
    x: PIVOT.x - 40 + Math.floor(id / 2) * 125 + (id % 2) * 40,
    y: seaLevel(turn) + 105 + (id % 2) * 48,
    scale: 1.55,
  };
}

/** Seats run from the bow, and the white circle is the last. */
export function seatOffset(boat: number, seat: number): number {
  return (seat - at(BOATS, boat).plainSeats / 2) * SEAT_PITCH;
}

export function carpathiaSpot({ carpathia, turn }: Position): Spot {
  const share = carpathia / CARPATHIA_NEEDS.length;
  if (turn < SQUARES.sinking)
    return { x: LENGTH + 78 - 14 * share, y: seaLevel(turn), scale: 0.12 + 0.26 * share };
  return { x: LENGTH + 30 - 80 * share ** 2, y: seaLevel(turn) + 2, scale: 0.3 + 0.95 * share ** 2 };
}

function seatSpot(position: Position, card: Card): CardSpot | null {
  const boat = position.boats.find(({ plain, circle }) => circle === card.id || plain.includes(card.id));
  if (!boat) return null;
  const seat = boat.circle === card.id ? at(BOATS, boat.id).plainSeats : boat.plain.indexOf(card.id);
  const { x, y, scale } = boatSpot(boat, position.turn);
  return {
    x: x + seatOffset(boat.id, seat) * scale,
    y: y - 6 * scale,
    scale: SEATED_SCALE * scale,
    count: 1,
  };
}

/** Passengers and sailors of a kind share one piece where crowds gather. */
function stackKey(card: Card): string {
  return card.kind === 'officer' ? String(card.id) : card.kind;
}

function crowdSpot(place: Place, present: readonly Card[], card: Card): CardSpot {
  const keys = [...new Set(present.map(stackKey))];
  const stack = present.filter((other) => stackKey(other) === stackKey(card));
  const perRow = place === POOP ? keys.length : Math.max(3, Math.ceil(keys.length / 2));
  const index = keys.indexOf(stackKey(card));
  const row = Math.floor(index / perRow);
  const inRow = Math.min(perRow, keys.length - row * perRow);
  const pitch = Math.min(27, (boxOfPlace(place).width + 8) / perRow);
  const { x, y } = footing(place);
  const count = stack[0] === card ? stack.length : 0;
  return {
    x: x + ((index % perRow) - (inRow - 1) / 2) * pitch,
    y: y - row * 27,
    scale: Math.min(1, pitch / 25),
    count,
  };
}

function waterSpot(position: Position, card: Card): CardSpot {
  const swimmers = inWater(position);
  const index = swimmers.includes(card) ? swimmers.indexOf(card) : card.id % 8;
  const y = seaLevel(position.turn) + 22 + Math.floor(index / 8) * 30 + (index % 2) * 7;
  return { x: PIVOT.x - 30 + (index % 8) * 33, y, scale: 1.1, count: card.status === 'water' ? 1 : 0 };
}

export function cardSpot(position: Position, card: Card): CardSpot {
  if (isAboard(card)) {
    const present = cardsAt(position, card.place);
    if (GOALS.includes(card.place)) return crowdSpot(card.place, present, card);
    const { x, y } = footing(card.place);
    const pitch = present.length > 2 ? 17 : 28;
    return { x: x + (present.indexOf(card) - (present.length - 1) / 2) * pitch, y, scale: 1, count: 1 };
  }
  if (card.fate?.cause === 'carpathia') {
    const aboard = position.cards.filter((other) => other.fate?.cause === 'carpathia');
    const { x, y, scale } = carpathiaSpot(position);
    return {
      x: x + (aboard.indexOf(card) - (aboard.length - 1) / 2) * 20,
      y: y - 11 * scale,
      scale: 0.75,
      count: 1,
    };
  }
  if (card.fate && card.fate.place !== NOWHERE) return { ...footing(card.fate.place), scale: 1, count: 0 };
  return seatSpot(position, card) ?? waterSpot(position, card);
}
