import { useComputed } from '@preact/signals';
import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { Bar, Button, Primary } from '../kit/Button.tsx';
import { Die } from '../kit/Die.tsx';
import { announce, openSheets, sayWhyNot } from '../kit/messages.tsx';
import { Sheet } from '../kit/Sheet.tsx';
import { guardLastTap } from '../kit/TapGuard.tsx';
import type { Driver, EventsOf, PlayTypes } from '../loop/driver.ts';
import { createPlay } from '../loop/loop.ts';
import type { Play } from '../loop/play.ts';
import type { Session } from '../session/session.ts';
import { reducedMotion } from '../theme.ts';
import { feedback } from './feedback.ts';
import { GameLayout, type GameLayoutProps } from './GameLayout.tsx';
import { gameTexts } from './texts.ts';
import { useWakeLock } from './wake-lock.ts';

/** With motion reduced, each step is only just seen. */
const STILL_MILLISECONDS = 50;

/** A game's words for what the shared screen says. */
export interface Wording<T extends PlayTypes> {
  /** The main button's label, and why it waits if a choice is owed. */
  main(play: Play<T>): { readonly label: string; readonly owed: string; readonly die?: boolean };
  /** One summary of a stop, for a screen reader. */
  stop(play: Play<T>, events: EventsOf<T>): string;
  hint(play: Play<T>, advice: T['advice']): string;
  refusal(reason: string): string;
}

/** The loop on this device's clock, speaker and screen reader. */
export function startPlay<T extends PlayTypes>(
  session: Session<T['game']>,
  driver: Driver<T>,
  wording: Wording<T>,
): Play<T> {
  const play: Play<T> = createPlay(session, driver, {
    after(milliseconds, work) {
      let frame = 0;
      // A hidden page has no frames, so the game rests until it is back.
      const whenSeen = (): void => {
        if (document.hidden) frame = requestAnimationFrame(work);
        else work();
      };
      const timer = setTimeout(whenSeen, reducedMotion.peek() ? STILL_MILLISECONDS : milliseconds);
      return () => {
        clearTimeout(timer);
        cancelAnimationFrame(frame);
      };
    },
    cue: feedback,
    refuse: (reason) => sayWhyNot(wording.refusal(reason)),
    stopped(events, waited) {
      if (waited) guardLastTap();
      announce(wording.stop(play, events));
    },
  });
  return play;
}

interface Props<T extends PlayTypes> {
  readonly play: Play<T>;
  readonly wording: Wording<T>;
}

function MainButton<T extends PlayTypes>({ play, wording }: Props<T>): JSX.Element {
  const texts = gameTexts.value;
  const running = play.running.value;
  useWakeLock(running);
  if (running) return <Primary onPress={play.stop}>{play.going.value ? texts.stop : texts.hurry}</Primary>;
  const { label, owed, die } = wording.main(play);
  return (
    <Primary refusal={play.decision.value ? null : owed} onPress={play.commit}>
      {die && <Die face={5} decorative />}
      {label}
    </Primary>
  );
}

function UndoButton<T extends PlayTypes>({ play }: Pick<Props<T>, 'play'>): JSX.Element {
  const texts = gameTexts.value;
  const barred = useComputed(() => {
    const { nothingToUndo, undoBlocked } = gameTexts.value;
    return { nothing: nothingToUndo, blocked: undoBlocked, free: null, practice: null }[play.canUndo.value];
  });
  return <Button icon="undo" label={texts.undo} refusal={barred.value} onPress={play.undo} />;
}

function PracticeWarning<T extends PlayTypes>({ play }: Pick<Props<T>, 'play'>): JSX.Element | null {
  const texts = gameTexts.value;
  const cause = play.warning.value;
  const decline = (): void => play.answerWarning(false);
  const keep = (
    <Primary testId={null} onPress={decline}>
      {texts.practiceNo}
    </Primary>
  );
  return (
    cause && (
      <Sheet title={texts.practiceTitle} onClose={decline} bar={keep}>
        <p>
          {texts.practiceCause[cause]} {texts.practiceEffect}
        </p>
        <Button onPress={() => play.answerWarning(true)}>{texts.practiceYes[cause]}</Button>
      </Sheet>
    )
  );
}

interface PlayScreenProps<T extends PlayTypes> extends Props<T>, Omit<GameLayoutProps, 'session' | 'busy'> {
  /** The bar's third button. */
  readonly tool: ComponentChildren;
  readonly sheets: ComponentChildren;
  readonly result: JSX.Element;
  onMenu(): void;
}

/** The screen of any game in play. The children are the dock's rows above the bar. */
export function PlayScreen<T extends PlayTypes>(props: PlayScreenProps<T>): JSX.Element {
  const { play, wording, tool, sheets, result, onMenu, children, ...layout } = props;
  useLayoutEffect(() => {
    const unsubscribe = openSheets.subscribe((count) => play.hold(count > 0));
    return () => {
      unsubscribe();
      play.hold(true);
    };
  }, []);
  useLayoutEffect(() => play.hint.subscribe((hint) => hint && announce(wording.hint(play, hint.advice))), []);
  if (play.failure.value) throw play.failure.value;
  if (play.over.value) return result;
  return (
    <>
      <GameLayout {...layout} session={play.session} busy={play.running}>
        {children}
        <Bar>
          <Button icon="menu" label={gameTexts.value.menu} onPress={onMenu} />
          <UndoButton play={play} />
          {tool}
          <MainButton play={play} wording={wording} />
        </Bar>
      </GameLayout>
      {sheets}
      <PracticeWarning play={play} />
    </>
  );
}
