import { isOneOf, isRecord, isWholeNumber } from '../../../../engine/unchecked.ts';
import { type Intent, isManner } from '../../bots/intents.ts';
import { BOATS } from '../../data/boats.ts';
import { CARD_COUNT } from '../../data/cards.ts';
import { decode } from '../../rules/actions.ts';
import type { Opened } from './questions.ts';

export interface Notes {
  readonly opened: Opened | null;
  readonly intents: readonly Intent[];
  /** The keys of the warnings that the player has had. */
  readonly told: readonly string[];
  /** The computer has given its orders since anything last changed. */
  readonly consulted: boolean;
  /** The guide of the first two drills has not been sent away. */
  readonly guide: boolean;
}

const isCard = (id: unknown): id is number => isWholeNumber(id, 0, CARD_COUNT - 1);

function listOf(given: unknown): unknown[] {
  return Array.isArray(given) ? given : [];
}

function readOpened(given: unknown): Opened | null {
  if (!isRecord(given)) return null;
  const { type, boat } = given;
  const cards = [...new Set(listOf(given.cards).filter(isCard))];
  if (type === 'launch') return isWholeNumber(boat, 0, BOATS.length - 1) ? { type, boat, cards: [] } : null;
  if (type === 'roster') return { type, cards: [] };
  return isOneOf(type, ['orders', 'pick', 'hand'] as const) && cards.length > 0 ? { type, cards } : null;
}

function readIntent(given: unknown): Intent[] {
  if (!isRecord(given) || !isCard(given.card) || typeof given.does !== 'string') return [];
  const intent = { card: given.card, does: given.does };
  return isManner(intent) || isOneOf(decode(intent.does)?.type, ['fetch', 'lead', 'duty']) ? [intent] : [];
}

export function readNotes(given: Readonly<Record<string, unknown>>): Notes {
  return {
    opened: readOpened(given.opened),
    intents: listOf(given.intents).flatMap(readIntent),
    told: listOf(given.told).filter((key) => typeof key === 'string'),
    consulted: given.consulted === true,
    guide: given.guide !== false,
  };
}
