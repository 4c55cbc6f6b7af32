import type { JSX } from 'preact';
import { at } from '../../../../engine/lists.ts';
import type { Match } from '../../../../engine/match.ts';
import { Button } from '../../../../ui/kit/Button.tsx';
import type { Loaded } from '../../../../ui/kit/loading.tsx';
import { toast } from '../../../../ui/kit/messages.tsx';
import { navigate } from '../../../../ui/routes.ts';
import { startGame } from '../../../../ui/session/sessions.ts';
import type { Finding, NightLesson } from '../../bots/lesson.ts';
import type { Titanic } from '../../rules/titanic.ts';
import { resultTexts } from '../texts/result.ts';
import { describeFinding } from './describe-finding.ts';

function tryFrom({ rules, setup, seed, actions }: Match<Titanic>, { index }: Finding): void {
  const branch = startGame(rules, { setup, seed, actions: actions.slice(0, index), practice: true });
  navigate(['game', branch.save.peek().id]);
  toast(resultTexts.value.practice);
}

/** The decisions that cost most, and the dice's share apart from them. */
export function LessonOfTheNight({
  match,
  lesson,
}: {
  match: Match<Titanic>;
  lesson: Loaded<NightLesson>;
}): JSX.Element {
  const texts = resultTexts.value;
  if (lesson.status !== 'ready')
    return <p class="muted">{lesson.status === 'loading' ? texts.thinking : texts.noLesson}</p>;
  const { findings, luck } = lesson.value;
  return (
    <>
      {findings.length === 0 && <p>{texts.faultless}</p>}
      {findings.map(describeFinding).map(({ title, sentences }, index) => (
        <div key={title} class="panel liner-finding">
          <b>{title}</b>
          <p>{sentences.join(' ')}</p>
          <Button icon="undo" onPress={() => tryFrom(match, at(findings, index))}>
            {texts.tryFromHere}
          </Button>
        </div>
      ))}
      <p class="muted">{texts.luck(Math.round(luck))}</p>
    </>
  );
}
