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

/** Each about ten units across, around the origin. */
export const CARGO_SHAPES: Readonly<Record<Colour | 'unknown', string>> = {
  black: 'M-4.2-4.2h8.4v8.4h-8.4z',
  blue: 'M0-5.8 5.6 0 0 5.8-5.6 0z',
  green: 'M0-6 5.4 3.6h-10.8z',
  red: 'M-4.8 0a4.8 4.8 0 1 0 9.6 0 4.8 4.8 0 1 0-9.6 0',
  unknown: 'M-4.5-2h9v4h-9z',
};

/** Each colour's own mark, since not every eye tells the colours apart. None is a cargo's shape. */
export const SHIP_MARKS: Readonly<Record<ShipColour, string>> = {
  red: 'M0-5.6 1.5-1.9 5.4-1.6 2.4.9 3.3 4.7 0 2.6-3.3 4.7-2.4.9-5.4-1.6-1.5-1.9z',
  yellow: 'M2-5.6-4 1h3.3l-1.3 4.6L4-1H.7z',
  violet: 'M1.5-4.7a4.9 4.9 0 1 0 3 7A4.3 4.3 0 0 1 1.5-4.7z',
  teal: 'M-1.5-4.8h3v3.3h3.3v3H1.5v3.3h-3V1.5h-3.3v-3h3.3z',
  pink: 'M0 4.9-4.1.3A2.6 2.6 0 0 1 0-2.8 2.6 2.6 0 0 1 4.1.3z',
  white: 'M-4.4-3.8h8.8v2.7h-8.8zm0 4.9h8.8v2.7h-8.8z',
};
