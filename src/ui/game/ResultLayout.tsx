import { useComputed } from '@preact/signals';
import type { ComponentChildren, JSX } from 'preact';
import { useContext } from 'preact/hooks';
import { Code } from '../code/Code.tsx';
import { CodeKinds } from '../code/kinds.ts';
import { openNewRun } from '../code/new-run.ts';
import { Bar, Button, Primary } from '../kit/Button.tsx';
import { guarding } from '../kit/TapGuard.tsx';
import { Title } from '../kit/Title.tsx';
import { kitTexts } from '../kit/texts.ts';
import { goHome, navigate } from '../routes.ts';
import { SaveNotice } from '../session/SaveNotice.tsx';
import type { Session } from '../session/session.ts';
import { startGame } from '../session/sessions.ts';
import '../kit/screen.css';
import './game.css';
import './result.css';
import { gameTexts } from './texts.ts';

export interface ResultLayoutProps {
  readonly session: Session;
  /** The set-up in words. */
  readonly subtitle: string;
  /** "161 moves" */
  readonly title: string;
  /** Above the title: a medal, or the board as it ended. */
  readonly picture?: ComponentChildren;
  readonly children: ComponentChildren;
  /** The game's own `Button`s, each with an icon and a word or two. */
  readonly actions?: ComponentChildren;
  /** The main button's label, in place of "Play again". */
  readonly again?: string;
  /** The notes that a game on the same dice starts with, such as the plan just played. */
  sameDiceNotes?(): Record<string, unknown>;
  /** What follows Home in the bar, in place of the records and the ways to play again. */
  readonly bar?: ComponentChildren;
  readonly night?: boolean;
}

export function ResultLayout(props: ResultLayoutProps): JSX.Element {
  const { session } = props;
  const texts = gameTexts.value;
  const { id, game, summary } = session.save.value;
  const kinds = useContext(CodeKinds);
  const saved = useComputed(() => String(session.saveStatus.value === 'saved'));
  const busy = useComputed(() => String(guarding.value));

  function playAgain(sameDice: boolean): void {
    const { rules, setup, seed } = session.match.peek();
    if (!sameDice) {
      void openNewRun(rules, kinds, { setup });
      return;
    }
    const next = startGame(rules, { setup, seed, practice: true, notes: props.sameDiceNotes?.() ?? {} });
    navigate(['game', next.save.peek().id], { replace: true });
  }

  return (
    <main
      class="screen result"
      data-testid="game"
      data-saved={saved}
      data-busy={busy}
      data-theme={props.night ? 'dark' : undefined}
    >
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a scrolling area must be reachable by keyboard */}
      <section class="screen-body" data-testid="result" tabIndex={0} aria-label={props.title}>
        <header>
          {props.picture}
          <Title>{props.title}</Title>
          <p class="muted" data-testid="move-count" data-value={summary.turn}>
            {props.subtitle}
          </p>
          <Code session={session} look="corner" />
        </header>
        {props.children}
      </section>
      <SaveNotice session={session} />
      <div class="dock" data-testid="dock">
        <div class="tiles">
          {props.actions}
          {summary.solo && !props.bar && (
            <Button icon="die" onPress={() => playAgain(true)}>
              {texts.sameDice}
            </Button>
          )}
          <Button icon="play" onPress={() => navigate(['replay', id])}>
            {texts.replay}
          </Button>
        </div>
        <Bar>
          <Button icon="home" label={kitTexts.value.home} onPress={goHome} />
          {props.bar ?? (
            <>
              <Button icon="cup" label={texts.records} onPress={() => navigate(['records', game])} />
              <Primary onPress={() => playAgain(false)}>{props.again ?? texts.again}</Primary>
            </>
          )}
        </Bar>
      </div>
    </main>
  );
}
