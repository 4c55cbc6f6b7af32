import { isRecord, isWholeNumber } from '../../engine/unchecked.ts';
import type { OptionKey } from './driver.ts';

/** Every save carries the journal, so it stays short. Earlier decisions are found from the log alone. */
const DECISIONS_KEPT = 60;

interface Place {
  readonly chosen: OptionKey | null;
  /** The news is the events of the actions from this one on. */
  readonly newsFrom: number;
}

/** How things stood when a decision began. */
export interface Mark extends Place {
  /** The length of the log. */
  readonly at: number;
  /** The earlier value of each note that has changed since, up to the next mark. */
  readonly notes: Readonly<Record<string, unknown>>;
}

/** The loop's own notes, stored with the game so that a reload changes nothing. */
export interface Journal extends Place {
  readonly marks: readonly Mark[];
}

function readPlace({ chosen, newsFrom }: Record<string, unknown>, length: number): Place {
  return {
    chosen: typeof chosen === 'string' || typeof chosen === 'number' ? chosen : null,
    newsFrom: isWholeNumber(newsFrom, 0, length) ? newsFrom : Math.max(0, length - 1),
  };
}

export function markAt(at: number, given: Record<string, unknown> = {}): Mark {
  return { at, ...readPlace(given, at), notes: isRecord(given.notes) ? given.notes : {} };
}

export function readJournal(unchecked: unknown, length: number): Journal {
  const given = isRecord(unchecked) ? unchecked : {};
  const marks = (Array.isArray(given.marks) ? given.marks : [])
    .filter(isRecord)
    .flatMap((mark) => (isWholeNumber(mark.at, 0, length) ? [markAt(mark.at, mark)] : []));
  return { ...readPlace(given, length), marks };
}

export function withMark({ marks, chosen, newsFrom }: Journal, at: number): Journal {
  const mark = { at, chosen, newsFrom, notes: {} };
  return { marks: [...marks, mark].slice(-DECISIONS_KEPT), chosen: null, newsFrom };
}

/** Records the values that notes are about to lose, unless the last mark has earlier ones. */
export function withEarlierNotes(journal: Journal, earlier: Mark['notes']): Journal {
  const last = journal.marks.at(-1);
  if (!last) return journal;
  return { ...journal, marks: journal.marks.with(-1, { ...last, notes: { ...earlier, ...last.notes } }) };
}

/** Makes the last decision a part of the one before. */
export function withoutLastMark(journal: Journal): Journal {
  const earlier = journal.marks.at(-1)?.notes ?? {};
  return withEarlierNotes({ ...journal, marks: journal.marks.slice(0, -1) }, earlier);
}
