import type { Colour } from '../../data/certificates.ts';
import type { ShipColour } from '../../rules/setup.ts';

/** The same by day and by night. `INK` reads on each of them. */
export const SHIP_PAINT: Readonly<Record<ShipColour, string>> = {
  red: '#f4604c',
  yellow: '#ffc93c',
  violet: '#a98bf5',
  teal: '#25c2b2',
  pink: '#ff9ccb',
  white: '#f6f8fa',
};

/** The same by day and by night. White reads on each of them. */
export const CARGO_PAINT: Readonly<Record<Colour | 'unknown', string>> = {
  black: '#28313d',
  blue: '#1c62cf',
  green: '#17803f',
  red: '#cf2f2a',
  unknown: '#68727e',
};

export const INK = '#1d2733';
export const IVORY = '#fffdf6';
