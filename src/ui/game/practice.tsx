import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { Button, Primary } from '../kit/Button.tsx';
import { Sheet } from '../kit/Sheet.tsx';
import type { Session } from '../session/session.ts';
import { gameTexts } from './texts.ts';

type Cause = 'undo' | 'hint';

export interface PracticeGate {
  /** Runs `action`, after one warning if that turns a ranked solo run into practice. */
  pass(cause: Cause, action: () => void): void;
  /** Render this: it is the warning while one is open. */
  readonly warning: JSX.Element | null;
}

export function usePracticeGate(session: Session): PracticeGate {
  const asked = useSignal<{ cause: Cause; action(): void } | null>(null);
  const texts = gameTexts.value;
  const question = asked.value;

  function close(): void {
    asked.value = null;
  }

  function agree(): void {
    close();
    session.change({ practice: true });
    question?.action();
  }

  return {
    pass(cause, action) {
      const { practice, summary } = session.save.peek();
      if (summary.solo && !practice) asked.value = { cause, action };
      else action();
    },
    warning: question && (
      <Sheet
        title={texts.practiceTitle}
        onClose={close}
        bar={
          <Primary testId={null} onPress={close}>
            {texts.practiceNo}
          </Primary>
        }
      >
        <p>
          {texts.practiceCause[question.cause]} {texts.practiceEffect}
        </p>
        <Button onPress={agree}>{texts.practiceYes[question.cause]}</Button>
      </Sheet>
    ),
  };
}
