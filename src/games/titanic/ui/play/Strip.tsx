import type { JSX, TargetedKeyboardEvent, TargetedPointerEvent } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { at, range } from '../../../../engine/lists.ts';
import { clamp } from '../../../../ui/camera/view.ts';
import { Row, Rows } from '../../../../ui/kit/fields.tsx';
import { capitalised } from '../../../../ui/language/phrases.ts';
import { navigate } from '../../../../ui/routes.ts';
import { forecast, horizonOf, TURNS_AHEAD } from '../../bots/forecast.ts';
import { SQUARES } from '../../data/night.ts';
import type { Night } from '../driver/types.ts';
import { inDanger } from '../driver/warnings.ts';
import { names } from '../texts/names.ts';
import { timelineTexts } from '../texts/timeline.ts';
import type { Ahead } from './ahead.ts';
import { describeTurn, entriesOf } from './describe-turn.ts';

const KEY_STEPS: Readonly<Record<string, number>> = {
  ArrowRight: 1,
  ArrowUp: 1,
  ArrowLeft: -1,
  ArrowDown: -1,
  End: 99,
  Home: -99,
};

/** The coming turns. The board shows the one under the finger, and letting go returns to now. */
export function Strip({ play, ahead }: { play: Night; ahead: Ahead }): JSX.Element {
  const texts = timelineTexts.value;
  const view = play.view.value;
  const [night, until, looked] = [ahead.forecast.value, ahead.until.value, ahead.turn.value];
  const turns = range(until - view.turn + 1).map((index) => view.turn + index);
  const losses = inDanger(view, night, until).map((id) => at(night.courses, id).lost?.turn);
  const arrives = play.chosen.value?.outcome.arrives;

  function look(turn: number | null): void {
    ahead.turn.value = turn === null ? null : clamp(turn, view.turn, until);
  }
  const back = (): void => look(null);
  useLayoutEffect(back, [view]);

  function follow({ currentTarget, clientX }: TargetedPointerEvent<HTMLElement>): void {
    const { left, width } = currentTarget.getBoundingClientRect();
    look(view.turn + Math.floor(((clientX - left) / width) * turns.length));
  }

  function press(event: TargetedPointerEvent<HTMLElement>): void {
    if (play.running.peek()) play.stop();
    else {
      event.currentTarget.setPointerCapture(event.pointerId);
      follow(event);
    }
  }

  function step(event: TargetedKeyboardEvent<HTMLElement>): void {
    const by = KEY_STEPS[event.key];
    if (by) event.preventDefault();
    if (by) look((looked ?? view.turn) + by);
    else if (event.key === 'Escape') back();
  }

  return (
    <div
      class={turns.length > TURNS_AHEAD + 2 ? 'liner-strip long' : 'liner-strip'}
      role="slider"
      tabIndex={0}
      aria-label={texts.strip}
      aria-valuemin={view.turn}
      aria-valuemax={until}
      aria-valuenow={looked ?? view.turn}
      aria-valuetext={
        looked === null
          ? texts.now
          : `${capitalised(names.value.turn(looked))}. ${describeTurn(view, night, looked)}`
      }
      data-repeats=""
      onPointerDown={press}
      onPointerMove={(event) => event.currentTarget.hasPointerCapture(event.pointerId) && follow(event)}
      onLostPointerCapture={back}
      onKeyDown={step}
      onBlur={back}
    >
      {turns.map((turn, index) => {
        const lost = losses.filter((one) => one === turn).length;
        const word = index === 0 ? texts.now : entriesOf(view, night, turn)[0]?.words[0];
        return (
          <span key={index} class={turn === looked ? 'looked' : turn === arrives ? 'arrives' : undefined}>
            <b>{turn}</b>
            <small class={lost > 0 ? 'warning' : undefined}>
              {lost > 0 ? `⚠︎${lost}` : (word ?? (turn === arrives && '✓'))}
            </small>
          </span>
        );
      })}
    </div>
  );
}

/** The strip's text equivalent, which runs on to the end of the night. */
export function NightInWords({ play }: { play: Night }): JSX.Element {
  const view = play.view.value;
  const night = forecast(
    view,
    play.chosen.value?.orders ?? { actions: [], intents: play.notes.value.intents },
    { least: horizonOf(view) },
  );
  const turns = range(SQUARES.last + 1).filter(
    (turn) => turn >= view.turn && (turn <= night.end.turn || entriesOf(view, night, turn).length > 0),
  );
  return (
    <>
      <p class="muted">{timelineTexts.value.note}</p>
      <Rows>
        {turns.map((turn) => (
          <Row
            key={turn}
            picture={<b class="turn-number">{turn} </b>}
            title={describeTurn(view, night, turn)}
            onPress={() => navigate(['rules', 'titanic', entriesOf(view, night, turn)[0]?.topic ?? 'turn'])}
          />
        ))}
      </Rows>
    </>
  );
}
