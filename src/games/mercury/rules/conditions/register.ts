import type { Certificate, Colour } from '../../data/certificates.ts';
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
    const places = [...piles, reservations, ...ships.map((ship) => ship.holds)];
    const inPlay = (colour: Colour): boolean =>
      places.some((cards) => cards.some(({ certificate }) => certificate.colour === colour));
    return setup.colours.every(inPlay) ? null : 'colour-gone';
  },
};
