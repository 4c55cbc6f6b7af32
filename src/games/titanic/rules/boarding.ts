import { at, lowest } from '../../../engine/lists.ts';
import { BOATS } from '../data/boats.ts';
import { KINDS, type Kind } from '../data/cards.ts';
import { isFilled, stationOf } from './boats.ts';
import { cardsAt, classOfOfficer, hasActingCommander, isSuccessor } from './cards.ts';
import { idsOf, leaveLiner } from './changes.ts';
import { isDark } from './darkness.ts';
import { type Draft, throwFor } from './draft.ts';
import type { Picked } from './events.ts';
import type { Boat, Card, Position, Seat, Status } from './state.ts';

/** Of equal cards, those that cannot be steered sit first, and a column keeps its links longest. */
const SITTING_ORDER: readonly Status[] = ['lost', 'alone', 'free', 'column'];

interface Offer {
  readonly pick: Picked;
  readonly seat: Seat;
  readonly cards: readonly Card[];
}

/** One card stands for each kind, but the officers differ. */
function ofKinds(present: readonly Card[], kinds: readonly Kind[]): Card[] {
  return kinds.flatMap((kind) => {
    const cards = present.filter((card) => card.kind === kind);
    if (kind === 'officer') return cards;
    return lowest(cards, (card) => SITTING_ORDER.indexOf(card.status)) ?? [];
  });
}

export function boarders(position: Position, boat: Boat): Card[] {
  return cardsAt(position, stationOf(boat)).filter((card) => card.kind !== 'captain');
}

/** T20: who may take which seat on this throw. */
export function offerOf(
  position: Position,
  boat: Boat,
  die: number,
  present: readonly Card[] = boarders(position, boat),
): Offer {
  const face = at(KINDS, die - 1);
  const seat = face === 'officer' && boat.circle === null ? 'circle' : 'plain';
  const offer = (pick: Picked, kinds: readonly Kind[]): Offer => {
    const cards = ofKinds(present, kinds);
    return { pick: cards.length > 0 ? pick : 'absent', seat, cards };
  };
  if (seat === 'plain' && isFilled(boat)) return { pick: 'no-seat', seat, cards: [] };
  if (face === 'captain') {
    return hasActingCommander(position) ? { pick: 'no-captain', seat, cards: [] } : offer('anyone', KINDS);
  }
  if (face === 'officer') {
    const officers = present.filter((card) => card.kind === 'officer');
    if (officers.some((officer) => isSuccessor(position, officer))) return offer('anyone', KINDS);
    return offer('officer', [...officers.map((officer) => classOfOfficer(officer.id)), 'officer']);
  }
  if (face === 'sailor' || present.some((card) => card.kind === face)) return offer('face', [face]);
  return offer('substitute', [at(BOATS, boat.id).class]);
}

export function takeSeat(draft: Draft, boatId: number, card: number, seat: Seat): void {
  const boat = at(draft.position.boats, boatId);
  if (seat === 'circle') boat.circle = card;
  else boat.plain = [...boat.plain, card];
  draft.events.push({ type: 'seated', boat: boatId, card, seat });
  leaveLiner(draft, at(draft.position.cards, card), 'seated');
}

/** T19. The commander does not throw for an empty station. */
export function throwForSeat(draft: Draft): void {
  const { position } = draft;
  if (position.commander === null || position.loading === null || isDark(position.duty, position.turn))
    return;
  const boat = at(position.boats, position.loading);
  if (at(position.cards, position.commander).place !== stationOf(boat)) return;
  if (boarders(position, boat).length === 0) return;
  const die = throwFor(draft, 'boarding', position.turn);
  const { pick, seat, cards } = offerOf(position, boat, die);
  draft.events.push({ type: 'boarding', boat: boat.id, die, pick });
  if (cards.length > 1) position.choice = { type: 'seat', boat: boat.id, die, seat, cards: idsOf(cards) };
  else if (cards.length === 1) takeSeat(draft, boat.id, at(cards, 0).id, seat);
}
