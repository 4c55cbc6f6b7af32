import type { Dot } from '../data/board.ts';
import type { Certificate, Colour } from '../data/certificates.ts';
import type { Setup } from './setup.ts';

/** Where a ship is before it has been placed. */
export const NOWHERE: Dot = -1;

export const HOLDS = 2;

export interface Cargo {
  readonly certificate: Certificate;
  /** Moves made since loading. Only Dispatcher counts them. */
  readonly age: number;
}

export interface Ship {
  /** Its index among all ships, seat by seat. */
  readonly id: number;
  readonly seat: number;
  readonly at: Dot;
  readonly holds: readonly Cargo[];
  readonly register: Colour | null;
  /** Moves it has still to miss. */
  readonly missed: number;
  /** It has taken the reward of event 7 and not delivered since (M17). */
  readonly rewarded: boolean;
}

export interface Player {
  readonly cash: number;
  /** M6: one for each ship in each turn. */
  readonly moves: number;
  readonly counted: number;
  /** Delivered, but too late to count (M19). */
  readonly uncounted: number;
  readonly sunk: number;
}

export interface PileCard {
  readonly certificate: Certificate;
  readonly faceUp: boolean;
}

export interface Reservation {
  readonly certificate: Certificate;
  readonly seat: number;
}

/** A surprise that waits for the player to choose a port. */
export interface Diversion {
  readonly ship: number;
  readonly surprise: number;
}

export interface Turn {
  readonly seat: number;
  readonly thrown: boolean;
  /** Ships declared to stay in port. */
  readonly staying: readonly number[];
  /** Dice thrown and not yet used, and the ships that have still to use them. */
  readonly dice: readonly number[];
  readonly toMove: readonly number[];
  readonly diversion: Diversion | null;
  /** The port where a broker's fee has been paid and its one pick is unused. */
  readonly pick: Dot | null;
}

export type Ending =
  'no-cargo' | 'target' | 'idle' | 'round-limit' | 'agreed' | 'colour-gone' | 'gave-up' | 'move-limit';

/** The part of the state that everyone sees. */
export interface Table {
  readonly setup: Setup;
  readonly placing: boolean;
  /** Counted from 1. */
  readonly round: number;
  readonly turn: Turn;
  readonly ships: readonly Ship[];
  readonly players: readonly Player[];
  readonly reservations: readonly Reservation[];
  /** Certificates in port, reserved or afloat. */
  readonly remaining: number;
  /** How often the set has been laid out (M12). */
  readonly layouts: number;
  /** The latest round with a loading or a delivery, or 0. */
  readonly lastBusyRound: number;
  readonly lastRoundAgreed: boolean;
  /** In a voyage, the start port and the ports entered since. */
  readonly calls: readonly Dot[];
  readonly ending: Ending | null;
}

export interface State extends Table {
  readonly seed: number;
  readonly throws: number;
  readonly certificates: readonly Certificate[];
  /** By port, top card first. Havens have an empty one. */
  readonly piles: readonly (readonly PileCard[])[];
}

export function newTurn(seat: number): Turn {
  return { seat, thrown: false, staying: [], dice: [], toMove: [], diversion: null, pick: null };
}

/** The ships of the player whose turn it is. */
export function activeShips(table: Table): Ship[] {
  return table.ships.filter((ship) => ship.seat === table.turn.seat);
}
