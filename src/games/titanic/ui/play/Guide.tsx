import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { GuideNote } from '../../../../ui/game/BoardNotes.tsx';
import { gameTexts } from '../../../../ui/game/texts.ts';
import { Button } from '../../../../ui/kit/Button.tsx';
import { navigate } from '../../../../ui/routes.ts';
import { afterReading, type Lesson, stepOf } from '../driver/guide.ts';
import type { Night } from '../driver/types.ts';
import { guideTexts } from '../texts/guide.ts';

interface Props {
  readonly play: Night;
  readonly read: number;
  readonly lesson: Lesson | null;
  readonly hidden: boolean;
}

/** The guided first game: one idea at a time, with the good player's choice marked. */
export function Guide({ play, read, lesson, hidden }: Props): JSX.Element | null {
  const question = play.question.value;
  const { length } = play.session.match.value.actions;
  const note = (guide: number | null): void => play.adjust({ guide });
  useLayoutEffect(() => {
    if (question && question.options.length > 0) play.askHint();
  }, [length, question?.subject.type, question?.subject.cards.join()]);
  // A lesson counts as read once the player has acted on it.
  const shown = useRef({ lesson, length });
  useLayoutEffect(() => {
    const last = shown.current;
    shown.current = { lesson, length };
    if (last.lesson && length > last.length) note(afterReading(read, last.lesson));
  }, [lesson, length]);
  if (!lesson || hidden) return null;
  return (
    <>
      <GuideNote
        step={stepOf(read, lesson)}
        onNext={lesson === 'pieces' ? () => note(afterReading(read, lesson)) : undefined}
        onSkip={() => note(null)}
      >
        {guideTexts.value[lesson]}
      </GuideNote>
      {lesson === 'away' && (
        <Button icon="flag" tone="strong" onPress={() => navigate(['quick', 'titanic'], { replace: true })}>
          {gameTexts.value.playForReal}
        </Button>
      )}
    </>
  );
}
