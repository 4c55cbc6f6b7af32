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

const HULL = 'M-16-3h8l1 1.5h15l2-3h7.5q-2.5 7-6.5 10.5h-24q-3-3-3-9z';
const HOUSE = 'M-13.5-2v-8.5h8.5v2h-1v7z';
const FUNNEL_AND_LOAD = 'M-11.7-10.5l-.6-4.5h4l.6 4.5zM-3.5-1.5v-4.5h10v4.5z';
const FITTINGS = 'M-11.5-7.5h.6m2.2 0h.6M1.5-6v4.5M12-4.5v-6m-1.5 2h3M-12-14.3h3.4M-13.2 5h24.4';

type Part = readonly [path: string, fill: string, stroke: string, width: number];

/** A freighter heading east, 34 by 22 units, with the middle of its hull at the origin. */
export function shipParts(colour: ShipColour): Part[] {
  return [
    [HULL + HOUSE + FUNNEL_AND_LOAD, INK, IVORY, 3.4],
    [FUNNEL_AND_LOAD, SHIP_PAINT[colour], INK, 1],
    [HOUSE, IVORY, INK, 1],
    [HULL, SHIP_PAINT[colour], INK, 1.2],
    [FITTINGS, INK, INK, 1],
  ];
}
