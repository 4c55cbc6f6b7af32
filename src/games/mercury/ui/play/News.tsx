import { signal } from '@preact/signals';
import type { JSX } from 'preact';
import { at } from '../../../../engine/lists.ts';
import { Die } from '../../../../ui/kit/Die.tsx';
import { Icon } from '../../../../ui/kit/Icon.tsx';
import { capitalised } from '../../../../ui/language/phrases.ts';
import { countdownOf } from '../../rules/countdown.ts';
import type { GameEvent } from '../../rules/events.ts';
import { isSolo, type Setup } from '../../rules/setup.ts';
import { SHIP_PAINT } from '../chart/shapes.ts';
import { PlayerMark } from '../chart/symbols.tsx';
import type { Controls } from '../controls.ts';
import { type Fact, factsOf, sinceLastTurn } from '../driver/digest.ts';
import { peopleIn } from '../driver/present.ts';
import { SurprisePicture } from '../pictures/SurprisePicture.tsx';
import { seatOf } from '../texts/events.ts';
import { hintLine } from '../texts/hints.ts';
import { seatName, shipName } from '../texts/names.ts';
import { describeCountdown, describeFact, rivalTexts } from '../texts/rivals.ts';
import { surpriseText } from '../texts/surprises.ts';
import { termOf } from '../texts/terms.ts';

/** More than a round of six players with two ships can take. */
const ROUND_ACTIONS = 120;
/** As many as one turn can bring. */
const MOST_PICTURES = 2;

/** Reading `innerHeight` in a render would lay the page out twice. */
const windowHeight = signal(innerHeight);
addEventListener('resize', () => {
  windowHeight.value = innerHeight;
});

type Surprise = Extract<GameEvent, { type: 'surprise' }>;

function SurpriseNote({ setup, event }: { setup: Setup; event: Surprise }): JSX.Element {
  const { title, story, effect } = surpriseText(event.number, event.unpaid);
  const seat = seatOf(setup, event) ?? 0;
  const owner = shipName(setup, { id: event.ship, seat });
  return (
    <>
      <SurprisePicture number={event.number} />
      <span>
        {!isSolo(setup) && <PlayerMark colour={at(setup.seats, seat).colour} />}{' '}
        {owner && <b class="story">{owner}: </b>}
        <b>{title}.</b> <span class="story">{story}</span> <b class="warning">{capitalised(effect)}</b>
      </span>
    </>
  );
}

/** The fact is never cut. The name, which the mark repeats, takes what room is left. */
function FactLine({ setup, fact }: { setup: Setup; fact: Fact }): JSX.Element {
  const { seat, event } = fact;
  const named = seat !== null && !isSolo(setup);
  return (
    <span class={event.type === 'delivered' && !event.counted ? 'fact' : `fact ${event.type}`}>
      {named && <PlayerMark colour={at(setup.seats, seat).colour} />}
      {event.type === 'sailed' && <Die face={event.die} />}
      <span>{describeFact(setup, fact)}</span>{' '}
      <small>
        {'ship' in event
          ? shipName(setup, { id: event.ship, seat: seat ?? 0 })
          : named && seatName(setup, seat)}
      </small>{' '}
    </span>
  );
}

/** What has just happened or, with several people, what has since this one's last turn. */
export function News({ controls }: { controls: Controls }): JSX.Element {
  const { play, setup, opener, explainer } = controls;
  const hint = play.hint.value;
  if (hint) {
    return (
      <p class="board-note">
        <Icon name="bulb" />
        {hintLine(hint.advice)}
      </p>
    );
  }
  const view = play.view.value;
  const { seat } = controls.ship.value;
  const company = peopleIn(view) > 1;
  // For one person the recent events begin with their last Sail, which may be several rounds back.
  const recent = company
    ? sinceLastTurn(play.history.value.slice(-ROUND_ACTIONS).flat(), seat)
    : play.news.value;
  const facts = factsOf(view, recent, seat);
  // A computer captain's surprise gets its line, and no picture.
  const pictured = facts
    .flatMap(({ event, seat: owner }) =>
      event.type === 'surprise' && !setup.seats[owner ?? 0]?.captain ? [event] : [],
    )
    .slice(0, MOST_PICTURES);
  const rest = facts.filter(({ event }) => !pictured.some((other) => other === event));
  const countdown = countdownOf(view);
  const handover = company && play.question.value && !view.turn.thrown;
  // The notes may take about a third of the chart, and the logbook has what does not fit.
  const room = Math.floor(windowHeight.value / 165) - pictured.length * 2 - (countdown ? 1 : 0);
  const lines = rest.filter(
    ({ event }, index) =>
      event.type === 'surprise' || index < (event.type === 'sailed' ? room - 1 : Math.max(room, 1)),
  );
  const untold = rest.slice(lines.length).filter(({ event }) => event.type !== 'sailed').length;
  const explain = explainer(...lines.map(({ event }) => termOf(event)));
  const { colour } = at(setup.seats, seat);
  return (
    <>
      {pictured.toReversed().map((event, index) => (
        <button key={index} type="button" class="board-note surprise" onClick={explainer(termOf(event))}>
          <SurpriseNote setup={setup} event={event} />
        </button>
      ))}
      {lines.length > 0 && (
        <button
          type="button"
          class="board-note digest"
          onClick={isSolo(setup) && !untold ? explain : opener({ kind: 'logbook' })}
        >
          {lines.map((fact, index) => (
            <FactLine key={index} setup={setup} fact={fact} />
          ))}
          {untold > 0 && <small class="muted">{rivalTexts.value.more(untold)}</small>}
        </button>
      )}
      {countdown && <p class="board-note countdown">{describeCountdown(countdown)}</p>}
      {handover && (
        <p key={seat} class="board-note handover" style={{ background: SHIP_PAINT[colour] }}>
          <PlayerMark colour={colour} />
          <span>{rivalTexts.value.yourTurn(seatName(setup, seat))}</span>
        </p>
      )}
    </>
  );
}
