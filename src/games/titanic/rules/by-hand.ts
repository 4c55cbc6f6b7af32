import { at } from '../../../engine/lists.ts';
import { OFFICERS } from '../data/cards.ts';
import { GOALS, type Place } from '../data/liner.ts';
import { hasRoom, isClass, isLeading, officerOf, speedOf } from './cards.ts';
import { moveCard, setFree } from './changes.ts';
import { canExchange, leadByHand } from './columns.ts';
import { briefOfficers } from './command.ts';
import { isDark } from './darkness.ts';
import type { Handler } from './draft.ts';
import { controlRefusal, freeCards } from './orders.ts';
import { withinReach } from './paths.ts';
import { reviewOrders } from './progress.ts';
import type { Card, Position } from './state.ts';

/** T10: the card's own place, then every dry one within its points, full or not. */
export function reachOf(position: Position, card: Card): Place[] {
  const { gait, points } = speedOf(position, card);
  return [card.place, ...withinReach(gait, position.turn, card.place, points)];
}

function inColumns(position: Position): Card[] {
  return position.cards.filter((card) => card.status === 'column');
}

export const move: Handler<'move'> = {
  candidates: (position) =>
    freeCards(position).flatMap((card) =>
      reachOf(position, card).map((to) => ({ type: 'move' as const, card: card.id, to })),
    ),
  refusal(position, action) {
    const card = at(position.cards, action.card);
    const refused = controlRefusal(card);
    if (refused) return refused;
    if (isDark(position.duty, position.turn)) return 'dark-turn';
    if (card.moved) return 'already-moved';
    if (!reachOf(position, card).includes(action.to)) return 'out-of-reach';
    return action.to === card.place || hasRoom(position, action.to) ? null : 'place-full';
  },
  apply(draft, action) {
    const card = at(draft.position.cards, action.card);
    if (isLeading(draft.position, card)) leadByHand(draft, card, action.to);
    else moveCard(draft, card, action.to);
    briefOfficers(draft, card);
    reviewOrders(draft);
  },
};

export const exchange: Handler<'exchange'> = {
  candidates: (position) => inColumns(position).map(({ id }) => ({ type: 'exchange', card: id })),
  refusal(position, { card }) {
    if (isDark(position.duty, position.turn)) return 'dark-turn';
    return canExchange(position, at(position.cards, card)) ? null : 'no-exchange';
  },
  apply(draft, { card }) {
    const partner = at(draft.position.cards, card);
    leadByHand(draft, at(draft.position.cards, OFFICERS[0]), partner.place, partner);
  },
};

/** T15 */
export const free: Handler<'free'> = {
  candidates: (position) => inColumns(position).map(({ id }) => ({ type: 'free', card: id })),
  refusal(position, { card }) {
    const { kind, status, place } = at(position.cards, card);
    if (status !== 'column' || !isClass(kind) || !GOALS.includes(place)) return 'not-with-officer';
    return at(position.cards, officerOf(kind)).place === place ? null : 'not-with-officer';
  },
  apply(draft, { card }) {
    setFree(draft, [at(draft.position.cards, card)]);
    reviewOrders(draft);
  },
};
