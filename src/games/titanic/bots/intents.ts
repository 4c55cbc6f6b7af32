import { at } from '../../../engine/lists.ts';
import { compartmentOf } from '../data/liner.ts';
import { SQUARES } from '../data/night.ts';
import { type Action, decode } from '../rules/actions.ts';
import { columnOf, isAboard, isLeading } from '../rules/cards.ts';
import { type Draft, startDraft } from '../rules/draft.ts';
import { perform, refusalOf } from '../rules/handlers.ts';
import { moveEveryone } from '../rules/movement.ts';
import type { Card, Position } from '../rules/state.ts';
import { goalOf, isSafe, obstacleOf } from '../rules/walking.ts';

/**
 * The part of an order that the rules do not hold. It is carried out by ordinary actions as they fall
 * due, in play and in a forecast alike.
 */
export interface Intent {
  readonly card: number;
  /** `patient`, `round`, `shelter`, or the token of the order that the card takes up when it has none. */
  readonly does: string;
}

/** An officer stands for any turn on which walking would lose part of his column. */
export const PATIENT = 'patient';
/** A card goes round whatever blocks it. */
export const ROUND = 'round';
/** A card that is out of the waves' reach stands until the last has passed. */
export const SHELTER = 'shelter';

export type Manner = typeof PATIENT | typeof ROUND | typeof SHELTER;

export function isManner({ does }: Intent): boolean {
  return does === PATIENT || does === ROUND || does === SHELTER;
}

export function stay({ id, place }: Card): Action {
  return { type: 'move', card: id, to: place };
}

function attempt(draft: Draft, action: Action | null): Action[] {
  if (!action || refusalOf(draft.position, action)) return [];
  perform(draft, action);
  return [action];
}

/** Gives each card without an order its next one. Returns the actions, and the intents that still stand. */
export function takeUpOrders(
  draft: Draft,
  intents: readonly Intent[],
): { actions: Action[]; intents: readonly Intent[] } {
  const actions: Action[] = [];
  const cardOf = ({ card }: Intent): Card => at(draft.position.cards, card);
  const queued = intents.filter((intent) => {
    const card = cardOf(intent);
    if (isManner(intent) || card.status !== 'free' || card.order) return isAboard(card);
    actions.push(...attempt(draft, decode(intent.does)));
    return false;
  });
  const left = queued.filter((intent) => cardOf(intent).order || cardOf(intent).status === 'waiting');
  return { actions, intents: left.length === intents.length ? intents : left };
}

function shouldStand(position: Position, officer: Card): boolean {
  if (!isLeading(position, officer) || officer.moved || !isSafe(position, officer.place)) return false;
  const trial = startDraft(position);
  // Movement that breaks off has not come to him yet.
  if (!moveEveryone(trial)) return false;
  return columnOf(position, officer).some(({ id }) => at(trial.position.cards, id).status === 'lost');
}

function shouldGoRound(position: Position, card: Card): boolean {
  const obstacle = obstacleOf(position, card);
  const moves = (other: Card): boolean => other.status === 'column' || goalOf(position, other) !== null;
  return (
    obstacle !== null &&
    (card.blocked > 0 ||
      !position.cards.some((other) => obstacle.places.includes(other.place) && moves(other)))
  );
}

export function shouldShelter(position: Position, { place }: Card): boolean {
  return position.turn < SQUARES.secondWave && !compartmentOf(place).openDeck && isSafe(position, place);
}

/** What patience, going round and sheltering call for, just before movement. */
export function keepManners(draft: Draft, intents: readonly Intent[]): Action[] {
  const { position } = draft;
  return intents.flatMap(({ card: id, does }) => {
    const card = at(position.cards, id);
    if (does === PATIENT && shouldStand(position, card)) return attempt(draft, stay(card));
    if (does === SHELTER && shouldShelter(position, card)) return attempt(draft, stay(card));
    if (does === ROUND && shouldGoRound(position, card)) return attempt(draft, { type: 'round', card: id });
    return [];
  });
}
