import type { JSX } from 'preact';
import { at } from '../../../../engine/lists.ts';
import { Die } from '../../../../ui/kit/Die.tsx';
import { Icon } from '../../../../ui/kit/Icon.tsx';
import { capitalised } from '../../../../ui/language/phrases.ts';
import type { GameEvent } from '../../rules/events.ts';
import { isSolo, type Setup } from '../../rules/setup.ts';
import { ShipIcon } from '../chart/symbols.tsx';
import type { Controls } from '../controls.ts';
import { isNotable, newsBySeat, type SeatNews, sinceLastTurn } from '../driver/digest.ts';
import { peopleIn } from '../driver/present.ts';
import { SurprisePicture } from '../pictures/SurprisePicture.tsx';
import { clauseOf, describeEvent, eventTexts, seatOf } from '../texts/events.ts';
import { hintLine } from '../texts/hints.ts';
import { seatName, shipName } from '../texts/names.ts';
import { surpriseText } from '../texts/surprises.ts';
import { termOf } from '../texts/terms.ts';

const SOLO_LINES = 3;
/** More than a round of six players with two ships can take. */
const ROUND_ACTIONS = 120;
const SHOWN_ELSEWHERE: readonly GameEvent['type'][] = ['surprise', 'placed', 'loaded'];

function SurpriseNote({
  setup,
  event,
}: {
  setup: Setup;
  event: Extract<GameEvent, { type: 'surprise' }>;
}): JSX.Element {
  const { title, story, effect } = surpriseText(event.number);
  const owner = shipName(setup, { id: event.ship, seat: seatOf(setup, event) ?? 0 });
  return (
    <>
      <SurprisePicture number={event.number} />
      <span>
        <b>{owner ? `${owner}: ${title}` : title}.</b> <span class="story">{story}</span>{' '}
        <b class="warning">{capitalised(event.unpaid ? eventTexts.value.unpaid : effect)}</b>
      </span>
    </>
  );
}

function SeatLine({ setup, news: { seat, dice, events } }: { setup: Setup; news: SeatNews }): JSX.Element {
  return (
    <span class="seat-line">
      <ShipIcon colour={at(setup.seats, seat).colour} />
      {dice.map((face, index) => (
        <Die key={index} face={face} />
      ))}
      <span>
        <b>{seatName(setup, seat)}:</b> {events.map(clauseOf).join('; ')}
      </span>
    </span>
  );
}

/** What has just happened or, with several players, what has since this player's last turn. */
export function News({ controls: { play, setup, opener, explainer } }: { controls: Controls }): JSX.Element {
  const hint = play.hint.value;
  if (hint) {
    return (
      <p class="board-note">
        <Icon name="bulb" />
        {hintLine(hint.advice)}
      </p>
    );
  }
  const { seat } = play.view.value.turn;
  // For one person the recent events begin with their last Sail, which may be several rounds back.
  const recent =
    peopleIn({ setup }) === 1
      ? play.news.value
      : sinceLastTurn(play.history.value.slice(-ROUND_ACTIONS).flat(), seat);
  const seats = isSolo(setup) ? [] : newsBySeat(setup, recent, seat);
  // A computer captain's surprise gets its line, and no picture.
  const surprise = recent
    .filter((event) => event.type === 'surprise')
    .findLast((event) => !setup.seats[seatOf(setup, event) ?? 0]?.captain);
  const lines = recent.filter(
    (event) =>
      isNotable(event) &&
      (isSolo(setup) ? !SHOWN_ELSEWHERE.includes(event.type) : seatOf(setup, event) === null),
  );
  const explain = (events: readonly GameEvent[]): (() => void) => explainer(...events.map(termOf));
  return (
    <>
      {surprise && (
        <button type="button" class="board-note" onClick={explain([surprise])}>
          <SurpriseNote setup={setup} event={surprise} />
        </button>
      )}
      {lines.length > 0 && (
        <button type="button" class="board-note" onClick={explain(lines.slice(-SOLO_LINES))}>
          {[...new Set(lines.slice(-SOLO_LINES).map((event) => describeEvent(setup, event)))].join(' ')}
        </button>
      )}
      {seats.length > 0 && (
        <button type="button" class="board-note digest" onClick={opener({ kind: 'logbook' })}>
          {seats.map((news) => (
            <SeatLine key={news.seat} setup={setup} news={news} />
          ))}
        </button>
      )}
    </>
  );
}
