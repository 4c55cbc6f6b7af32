import { at } from '../../../engine/lists.ts';
import { CAPTAIN, ROLE_OF_KIND, type Role } from '../data/cards.ts';
import { isBystander } from './bystanders.ts';
import { classOfOfficer } from './cards.ts';
import { isIdle } from './progress.ts';
import { COMPUTER_SEAT, peopleOf } from './setup.ts';
import type { Card, Position } from './state.ts';

/** T1 */
export function roleOf(card: Card): Role {
  return ROLE_OF_KIND[card.kind === 'officer' ? classOfOfficer(card.id) : card.kind];
}

export function seatOf(position: Position, card: Card): number {
  return isBystander(position, card) ? COMPUTER_SEAT : (position.setup.roles[roleOf(card)] ?? COMPUTER_SEAT);
}

export function isPersons(position: Position, card: Card): boolean {
  return seatOf(position, card) !== COMPUTER_SEAT;
}

/** T2: the commander's player if that is a person, otherwise the first person. */
export function sharedSeat(position: Position): number {
  const seat = seatOf(position, at(position.cards, position.commander ?? CAPTAIN));
  return seat === COMPUTER_SEAT ? (peopleOf(position.setup.roles)[0] ?? seat) : seat;
}

/** Whose decision it is: the owner of the choice, or else of the first card that needs an order. */
export function actorOf(position: Position): number | null {
  const { choice, cards } = position;
  if (position.over) return null;
  if (choice?.type === 'loss' && choice.cause === 'trapped')
    return seatOf(position, at(cards, at(choice.cards, 0)));
  const idle = choice ? undefined : cards.find((card) => isIdle(position, card));
  return idle ? seatOf(position, idle) : sharedSeat(position);
}
