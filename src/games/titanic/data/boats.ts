import { at } from '../../../engine/lists.ts';
import type { PassengerClass } from './cards.ts';
import { type Place, STATIONS } from './liner.ts';

export interface BoatFacts {
  readonly station: Place;
  readonly class: PassengerClass;
  /** Every boat has a white circle besides these. */
  readonly plainSeats: number;
  readonly floods: number;
}

/** T18. A boat's number is its index plus one. */
export const BOATS: readonly BoatFacts[] = [
  { station: at(STATIONS, 0), class: 'first', plainSeats: 2, floods: 13 },
  { station: at(STATIONS, 0), class: 'third', plainSeats: 3, floods: 17 },
  { station: at(STATIONS, 1), class: 'first', plainSeats: 2, floods: 20 },
  { station: at(STATIONS, 1), class: 'second', plainSeats: 2, floods: 23 },
  { station: at(STATIONS, 2), class: 'second', plainSeats: 2, floods: 26 },
  { station: at(STATIONS, 2), class: 'third', plainSeats: 3, floods: 30 },
];

/** T22: a launched boat starts on this square and is afloat on square 0. */
export const LAUNCH_SQUARE = 2;
