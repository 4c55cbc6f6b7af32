import { number } from '../../../../ui/language/numbers.ts';
import { distance, isPort } from '../../data/board.ts';
import type { Bridge } from '../play/bridge.ts';
import { dockTexts } from '../texts/dock.ts';
import { names, seatName, shipName, shipNumber } from '../texts/names.ts';

/** What the dock asks. `spoken` adds what a sighted player gets from the cards and the status. */
export function questionOf({ stage, setup }: Bridge, spoken = false): string {
  const now = stage.value;
  const { ship } = now;
  const texts = dockTexts.value;
  const subject = spoken
    ? shipName(setup, ship)
    : setup.shipsEach > 1 && names.value.ship(shipNumber(setup, ship.id));
  const about = (question: string): string => (subject ? `${subject}. ${question}` : question);
  switch (now.kind) {
    case 'place':
      return about(texts.whereStart);
    case 'divert':
      return about(now.surprise === 5 ? texts.whereNewShip : texts.whereSent);
    case 'load': {
      const { from, to, pay } = now.certificate;
      const offer = about(now.reserved ? texts.reservedOffer(from) : texts.offer(from));
      return spoken
        ? `${offer}: ${names.value.to(to)}, ${names.value.dots(distance(from, to))}, ${number(pay)}.`
        : offer;
    }
    case 'course':
      return about(isPort(ship.at) ? texts.whereNext(ship.at) : texts.atSea);
    case 'landing':
      return about(texts.whereStop(now.die));
    case 'computer':
      return texts.turnOf(seatName(setup, ship.seat));
    default:
      return '';
  }
}
