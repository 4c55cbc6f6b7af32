import { at } from '../../../engine/lists.ts';
import type { Place } from '../data/liner.ts';
import { columnOf, speedOf } from './cards.ts';
import type { Draft, DraftCard } from './draft.ts';
import { type Loss, NOWHERE, type Order, type Rescue, type Status } from './state.ts';

/** T14: a lost passenger misses this many turns. */
const TURNS_MISSED = 2;

export function idsOf(cards: readonly { readonly id: number }[]): number[] {
  return cards.map((card) => card.id);
}

export function setOrder(card: DraftCard, order: Order | null): void {
  card.order = order;
  card.avoids = null;
  card.blocked = 0;
}

/** "Wait" holds only until something changes for the card. */
export function rouse(card: DraftCard): void {
  if (card.order?.type === 'wait') setOrder(card, null);
}

export function recordMove(draft: Draft, card: DraftCard, from: Place): void {
  card.moved = true;
  card.blocked = 0;
  if (from === card.place) return;
  const { gait } = speedOf(draft.position, card);
  draft.events.push({ type: 'moved', card: card.id, from, to: card.place, gait, turn: draft.position.turn });
}

export function moveCard(draft: Draft, card: DraftCard, to: Place): void {
  const from = card.place;
  card.place = to;
  recordMove(draft, card, from);
}

export function setFree(draft: Draft, cards: readonly DraftCard[]): void {
  if (cards.length === 0) return;
  for (const card of cards) {
    card.status = 'free';
    setOrder(card, null);
  }
  draft.events.push({ type: 'freed', cards: idsOf(cards) });
}

/** `firstMissed` is the first turn on which they would otherwise have moved. */
export function stray(draft: Draft, cards: readonly DraftCard[], firstMissed: number): void {
  if (cards.length === 0) return;
  for (const card of cards) {
    card.status = 'lost';
    card.setsOff = firstMissed + TURNS_MISSED;
  }
  draft.events.push({ type: 'strayed', cards: idsOf(cards) });
}

/** Takes a card off the liner, with all that hangs on it: its column (T14) and its command (T28). */
export function leaveLiner(draft: Draft, card: DraftCard, status: Status): void {
  const { position } = draft;
  card.place = NOWHERE;
  card.status = status;
  setOrder(card, null);
  if (card.id === position.commander) position.commander = null;
  // A seat is taken after the turn's movement, and every loss comes before it.
  stray(draft, columnOf(position, card), position.turn + (status === 'seated' ? 1 : 0));
}

export function remove(draft: Draft, cards: readonly DraftCard[], cause: Loss): void {
  if (cards.length === 0) return;
  draft.events.push({ type: 'gone', cause, cards: idsOf(cards) });
  for (const card of cards) {
    card.fate = { cause, turn: draft.position.turn, place: card.place, boat: null };
    card.status = 'gone';
  }
  for (const card of cards) leaveLiner(draft, card, 'gone');
}

export function save(draft: Draft, ids: readonly number[], cause: Rescue, boat: number | null): void {
  if (ids.length === 0) return;
  for (const id of ids) {
    const card = at(draft.position.cards, id);
    card.status = 'saved';
    card.fate = { cause, turn: draft.position.turn, place: NOWHERE, boat };
  }
  draft.events.push({ type: 'saved', cause, cards: ids });
}
