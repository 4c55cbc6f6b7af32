import { isOneOf, isRecord, isWholeNumber } from '../../../../engine/unchecked.ts';
import { BOATS } from '../../data/boats.ts';
import { CARD_COUNT } from '../../data/cards.ts';
import { lessonsRead } from './guide.ts';
import type { Subject } from './questions.ts';

export interface Notes {
  /** The subject that the player opened, in place of what the dock would ask. */
  readonly opened: Subject | null;
  readonly dutyDeclined: boolean;
  /** The computer has given its orders since anything last changed. */
  readonly consulted: boolean;
  readonly guide: number | null;
}

function readSubject(given: unknown): Subject | null {
  if (!isRecord(given) || !Array.isArray(given.cards)) return null;
  const { type, boat } = given;
  const cards = given.cards.filter((id) => isWholeNumber(id, 0, CARD_COUNT - 1));
  if (type === 'launch') return isWholeNumber(boat, 0, BOATS.length - 1) ? { type, boat, cards: [] } : null;
  return isOneOf(type, ['orders', 'pick', 'hand'] as const) && cards.length > 0 ? { type, cards } : null;
}

export function readNotes(given: Readonly<Record<string, unknown>>): Notes {
  return {
    opened: readSubject(given.opened),
    dutyDeclined: given.dutyDeclined === true,
    consulted: given.consulted === true,
    guide: lessonsRead(given.guide),
  };
}
