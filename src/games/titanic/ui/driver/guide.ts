import { isWholeNumber } from '../../../../engine/unchecked.ts';
import { type Place, placeNamed } from '../../data/liner.ts';
import type { Action } from '../../rules/actions.ts';
import type { View } from '../../rules/view.ts';
import type { HintWhy } from './hints.ts';
import type { OrderQuestion } from './questions.ts';
import type { Option } from './rows.ts';

/** The lesson proper, which ends once the first boat has gone. */
export const STEPS = [
  'pieces',
  'captain',
  'play',
  'fetch',
  'duty',
  'crowd',
  'lead',
  'load',
  'seat',
  'away',
] as const;

/** The rest are told when they come up. */
const LESSONS = [...STEPS, 'circle', 'poop', 'ahead'] as const;

export type Lesson = (typeof LESSONS)[number];

/** Passengers, an officer and a sailor, side by side. */
export const SAMPLE_OF_PIECES: readonly Place[] = ['C3', 'B5', 'B1'].map(placeNamed);

const BY_ADVICE: Readonly<Partial<Record<Action['type'], Lesson>>> = {
  brief: 'captain',
  fetch: 'fetch',
  duty: 'duty',
  go: 'crowd',
  lead: 'lead',
  load: 'load',
  launch: 'circle',
  hold: 'circle',
};

function bitOf(lesson: Lesson): number {
  return 1 << LESSONS.indexOf(lesson);
}

/** The guide's note holds one bit for each lesson that has been read. Null if no guide is running. */
export function lessonsRead(note: unknown): number | null {
  return isWholeNumber(note, 0, 2 ** LESSONS.length - 1) ? note : null;
}

export function afterReading(read: number, lesson: Lesson): number {
  return read | bitOf(lesson);
}

/** "3/10". Steps come in the order that the game calls for them, so they are counted as read. */
export function stepOf(read: number, lesson: Lesson): string {
  if (lesson === 'away') return `${STEPS.length}/${STEPS.length}`;
  if (read & bitOf('away') || LESSONS.indexOf(lesson) >= STEPS.length) return '';
  return `${STEPS.filter((step) => read & bitOf(step)).length + 1}/${STEPS.length}`;
}

/** Each idea is told beside the decision that it is about. */
export function lessonFor(
  read: number,
  view: View,
  { subject }: OrderQuestion,
  hint: { readonly advice: HintWhy; readonly option?: Option } | null,
): Lesson | null {
  const ready = subject.type === 'ready';
  const seating = ready ? view.boats.some(({ plain }) => plain.length > 0) : view.choice?.type === 'seat';
  const advised = hint?.option?.order?.type;
  const due: (Lesson | false | null | undefined)[] = [
    'pieces',
    seating && 'seat',
    view.boats.some(({ left }) => left !== null) && 'away',
    hint?.advice === 'place-in-water' && 'poop',
    ready ? 'play' : advised && BY_ADVICE[advised],
    (ready || subject.type === 'warning') && view.turn > 1 && 'ahead',
  ];
  return due.find((lesson): lesson is Lesson => Boolean(lesson && !(read & bitOf(lesson)))) ?? null;
}
