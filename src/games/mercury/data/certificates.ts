import { type Dot, dotNamed } from './board.ts';
import certificates from './certificates.json' with { type: 'json' };

export const COLOURS = ['black', 'blue', 'green', 'red'] as const;

export type Colour = (typeof COLOURS)[number];

export const CERTIFICATES_PER_COLOUR = 30;

export interface Certificate {
  /** Unique within a game, and held by logs. */
  readonly id: number;
  readonly colour: Colour;
  readonly from: Dot;
  readonly to: Dot;
  readonly pay: number;
  /** The moves allowed after loading, under Dispatcher (M19). */
  readonly term: number;
}

/** Each colour has one certificate a port (M2), so the two name it. */
export function certificateId(colour: Colour, from: Dot): number {
  return COLOURS.indexOf(colour) * CERTIFICATES_PER_COLOUR + from;
}

export function bookCertificates(colour: Colour): Certificate[] {
  return certificates[colour].map(({ from, to, pay, term }) => ({
    id: certificateId(colour, dotNamed(from)),
    colour,
    from: dotNamed(from),
    to: dotNamed(to),
    pay,
    term,
  }));
}
