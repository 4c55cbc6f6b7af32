import { isWholeNumber } from '../../../../engine/unchecked.ts';
import type { Action } from '../../rules/actions.ts';
import type { View } from '../../rules/view.ts';
import type { Question } from './questions.ts';

export const LESSONS = ['captain', 'play', 'fetch', 'duty', 'crowd', 'lead', 'load', 'seat', 'poop'] as const;

export type Lesson = (typeof LESSONS)[number];

/** The guide's note holds one bit for each lesson that has been read. */
export const ALL_READ = 2 ** LESSONS.length - 1;

/** By now the first boat has gone, and the guide says its last word. */
const LAST_LESSON_TURN = 11;

const BY_ORDER: Readonly<Partial<Record<Action['type'], Lesson>>> = {
  brief: 'captain',
  fetch: 'fetch',
  duty: 'duty',
  go: 'crowd',
  send: 'crowd',
  lead: 'lead',
  load: 'load',
  choose: 'seat',
};

/** The lessons read so far, or null if no guide is running. */
export function lessonsRead(note: unknown): number | null {
  return isWholeNumber(note, 0, ALL_READ - 1) ? note : null;
}

export function afterReading(read: number, lesson: Lesson): number {
  return lesson === 'poop' ? ALL_READ : read | (1 << LESSONS.indexOf(lesson));
}

export function countRead(read: number): number {
  return LESSONS.filter((_, index) => read & (1 << index)).length;
}

/** Each idea is told when it first matters. */
export function lessonFor(read: number, view: View, question: Question | null): Lesson | null {
  const isNew = (lesson: Lesson): boolean => !(read & (1 << LESSONS.indexOf(lesson)));
  const type = question?.options[0]?.actions[0]?.type;
  const hasThrown = view.boats.some((boat) => boat.plain.length > 0);
  const due: (Lesson | false | undefined)[] = [
    question ? type && BY_ORDER[type] : 'play',
    hasThrown && 'seat',
    view.turn >= LAST_LESSON_TURN && !question && 'poop',
  ];
  return due.find((lesson): lesson is Lesson => Boolean(lesson && isNew(lesson))) ?? null;
}
