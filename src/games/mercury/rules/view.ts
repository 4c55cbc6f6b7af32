import type { Certificate, Colour } from '../data/certificates.ts';
import type { Action } from './actions.ts';
import type { Position } from './draft.ts';
import { liesSideBySide } from './piles.ts';
import type { Table } from './state.ts';

export interface SeenCard {
  /** Null while the card is buried or face down. */
  readonly certificate: Certificate | null;
  /** Known for a hidden card too, where each colour has its own place or only one is laid out. */
  readonly colour: Colour | null;
  readonly onTop: boolean;
}

export interface View extends Table {
  /** By port, top card first. */
  readonly piles: readonly (readonly SeenCard[])[];
  readonly legal: readonly Action[];
}

export function viewOf(position: Position, legal: readonly Action[]): View {
  const { seed: _seed, throws: _throws, certificates: _certificates, piles, ...table } = position.state;
  const sideBySide = liesSideBySide(position);
  const coloursKnown = sideBySide || table.setup.colours.length === 1;
  return {
    ...table,
    piles: piles.map((pile) =>
      pile.map(({ certificate, faceUp }, depth) => ({
        certificate: faceUp ? certificate : null,
        colour: faceUp || coloursKnown ? certificate.colour : null,
        onTop: sideBySide || depth === 0,
      })),
    ),
    legal,
  };
}
