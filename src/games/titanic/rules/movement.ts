import { at } from '../../../engine/lists.ts';
import { GOALS, POOP } from '../data/liner.ts';
import { directBystanders } from './bystanders.ts';
import { isLeading } from './cards.ts';
import { moveCard, setFree } from './changes.ts';
import { leadColumn, musterColumn } from './columns.ts';
import { briefOfficers } from './command.ts';
import { isDark } from './darkness.ts';
import type { Draft, DraftCard } from './draft.ts';
import { costFrom, type Field } from './paths.ts';
import type { Card, Position } from './state.ts';
import { fieldOf, nextStop } from './walking.ts';

/** Returns false if the card has a way to go and could not start on it. */
function tryWalk(draft: Draft, card: DraftCard, field: Field | null): boolean {
  if (card.moved || !field) return true;
  const to = nextStop(draft.position, card, field);
  if (to === card.place) return costFrom(field, to) === 0;
  moveCard(draft, card, to);
  return true;
}

function walk(draft: Draft, card: DraftCard, field = fieldOf(draft.position, card)): void {
  if (!tryWalk(draft, card, field)) card.blocked++;
}

function walkNearestFirst(draft: Draft, cards: readonly DraftCard[]): void {
  if (cards.length === 0) return;
  const walkers = [];
  for (const card of cards) {
    const field = card.moved ? null : fieldOf(draft.position, card);
    if (field) walkers.push({ card, field, cost: costFrom(field, card.place) });
  }
  walkers.sort((first, second) => first.cost - second.cost);
  for (const { card, field } of walkers) walk(draft, card, field);
}

function movesAsOfficer(position: Position, card: Card): boolean {
  return card.order?.type === 'fetch' || isLeading(position, card);
}

/** True if he gave an officer his order. */
function moveCommander(draft: Draft): boolean {
  const { position } = draft;
  if (position.commander === null) return false;
  const commander = at(position.cards, position.commander);
  if (commander.moved || movesAsOfficer(position, commander)) return false;
  walk(draft, commander);
  commander.moved = true;
  return briefOfficers(draft, commander);
}

function moveOthers(draft: Draft): void {
  const { position } = draft;
  const [officers, free, alone]: [DraftCard[], DraftCard[], DraftCard[]] = [[], [], []];
  let dutySailor: DraftCard | undefined;
  for (const card of position.cards) {
    if (card.status === 'alone') alone.push(card);
    if (card.status !== 'free') continue;
    if (card.kind === 'officer') officers.push(card);
    if (card.order?.type === 'go') free.push(card);
    else if (card.order?.type === 'duty') dutySailor ??= card;
  }
  if (dutySailor) tryWalk(draft, dutySailor, fieldOf(position, dutySailor));
  for (const officer of officers) {
    if (!movesAsOfficer(position, officer)) continue;
    if (isLeading(position, officer)) leadColumn(draft, officer);
    else walk(draft, officer);
    briefOfficers(draft, officer);
  }
  if (dutySailor) walk(draft, dutySailor);
  walkNearestFirst(draft, free);
  walkNearestFirst(draft, alone);
  for (const officer of officers) musterColumn(draft, officer);
  const arrived = position.cards.filter(
    ({ status, place }) =>
      (status === 'alone' && GOALS.includes(place)) || (status === 'leaving-watch' && place === POOP),
  );
  setFree(draft, arrived);
}

/**
 * T37. Returns false if it broke off after the commander's move: an officer who has just had his order,
 * and the sailors, may still move this turn, so the players need the chance to tell them where.
 */
export function moveEveryone(draft: Draft): boolean {
  const { position } = draft;
  if (isDark(position.duty, position.turn)) return true;
  if (position.setup.drill) directBystanders(position);
  for (const card of position.cards) if (card.status === 'leaving-watch') walk(draft, card);
  if (moveCommander(draft)) return false;
  moveOthers(draft);
  return true;
}
