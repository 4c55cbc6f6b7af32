import type { Certificate, Colour } from '../../data/certificates.ts';
import type { Condition } from '../draft.ts';
import type { Ship, Table } from '../state.ts';

export function suits(ship: Pick<Ship, 'register'>, certificate: Pick<Certificate, 'colour'>): boolean {
  return ship.register === null || ship.register === certificate.colour;
}

/** In port, reserved or afloat. `piled` holds the colour of each card in the piles. */
export function leftOfColour(table: Table, piled: readonly (Colour | null)[], colour: Colour): number {
  const taken = [...table.reservations, ...table.ships.flatMap((ship) => ship.holds)];
  return [...piled, ...taken.map(({ certificate }) => certificate.colour)].filter((each) => each === colour)
    .length;
}

/** M18. */
export const register: Condition = {
  sideBySide: true,
  suits,
  endingAfterRound(state) {
    const piled = state.piles.flat().map(({ certificate }) => certificate.colour);
    return state.setup.colours.some((colour) => leftOfColour(state, piled, colour) === 0)
      ? 'colour-gone'
      : null;
  },
};
