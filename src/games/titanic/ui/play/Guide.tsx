import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { GuideNote } from '../../../../ui/game/GameLayout.tsx';
import { guideTexts } from '../texts/guide.ts';
import { ALL_READ, afterReading, countRead, LESSONS, lessonFor } from './guide.ts';
import type { Table } from './table.ts';

/** The guided first game: one idea at a time, with the good player's choice marked. */
export function Guide({ table, read }: { table: Table; read: number }): JSX.Element | null {
  const { session, pacer } = table;
  const question = table.question.value;
  const { length } = table.match.value.actions;
  const lesson = pacer.running.value ? null : lessonFor(read, table.view.value, question);
  useLayoutEffect(() => {
    if (question) void table.hint();
  }, [length, question?.subject.type, question?.subject.cards.join()]);
  // A lesson counts as read once the player has acted on it.
  const shown = useRef({ lesson, length });
  useLayoutEffect(() => {
    const last = shown.current;
    shown.current = { lesson, length };
    if (last.lesson && length > last.length)
      session.change({ notes: { guide: afterReading(read, last.lesson) } });
  }, [lesson, length]);
  if (!lesson) return null;
  const step = lesson === 'poop' ? LESSONS.length : countRead(read) + 1;
  return (
    <GuideNote
      step={`${step}/${LESSONS.length}`}
      onSkip={() => session.change({ notes: { guide: ALL_READ } })}
    >
      {guideTexts.value[lesson]}
    </GuideNote>
  );
}
