import type { Certificate } from '../../data/certificates.ts';
import type { Condition } from '../draft.ts';
import type { Ship } from '../state.ts';

export function suits(ship: Pick<Ship, 'register'>, certificate: Pick<Certificate, 'colour'>): boolean {
  return ship.register === null || ship.register === certificate.colour;
}

/** M18. */
export const register: Condition = {
  sideBySide: true,
  suits,
  endingAfterRound({ piles, reservations, ships, setup }) {
    const inPlay = [...piles.flat(), ...reservations, ...ships.flatMap((ship) => ship.holds)];
    const colours = new Set(inPlay.map(({ certificate }) => certificate.colour));
    return colours.size < setup.colours.length ? 'colour-gone' : null;
  },
};
