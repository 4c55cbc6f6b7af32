import type { JSX } from 'preact';
import { at } from '../../../../engine/lists.ts';
import { Die } from '../../../../ui/kit/Die.tsx';
import { Icon } from '../../../../ui/kit/Icon.tsx';
import type { GameEvent } from '../../rules/events.ts';
import { isSolo, type Setup } from '../../rules/setup.ts';
import { ShipIcon } from '../chart/symbols.tsx';
import { SurprisePicture } from '../pictures/SurprisePicture.tsx';
import { capitalised, clauseOf, describeEvent, eventTexts } from '../texts/events.ts';
import { seatName, shipName } from '../texts/names.ts';
import { surpriseText } from '../texts/surprises.ts';
import type { Controls } from './controls.ts';
import { isNotable, type SeatNews, sinceLastTurn } from './digest.ts';

const SOLO_LINES = 3;

function SurpriseNote({
  setup,
  event,
}: {
  setup: Setup;
  event: Extract<GameEvent, { type: 'surprise' }>;
}): JSX.Element {
  const { title, story, effect } = surpriseText(event.number);
  const owner = shipName(setup, { id: event.ship, seat: Math.floor(event.ship / setup.shipsEach) });
  return (
    <div class="board-note">
      <SurprisePicture number={event.number} />
      <p>
        <b>{owner ? `${owner}: ${title}` : title}.</b> {story}{' '}
        <b class="warning">{capitalised(event.unpaid ? eventTexts.value.unpaid : effect)}</b>
      </p>
    </div>
  );
}

function SeatLine({ setup, news: { seat, dice, events } }: { setup: Setup; news: SeatNews }): JSX.Element {
  const notable = events.filter(isNotable);
  return (
    <span class="seat-line">
      <ShipIcon colour={at(setup.seats, seat).colour} />
      {dice.map((face, index) => (
        <Die key={index} face={face} />
      ))}
      <span>
        <b>{seatName(setup, seat)}:</b>{' '}
        {(notable.length > 0 ? notable : events.slice(-1)).map(clauseOf).join('; ')}
      </span>
    </span>
  );
}

/** What has just happened or, with several players, what has since this player's last turn. */
export function News({ controls: { bridge, panels } }: { controls: Controls }): JSX.Element {
  const { setup } = bridge;
  const hint = bridge.hint.value;
  if (hint) {
    return (
      <p class="board-note" role="status">
        <Icon name="bulb" />
        {hint}
      </p>
    );
  }
  const recent = bridge.recent.value;
  const seats = isSolo(setup) ? [] : sinceLastTurn(setup, recent, bridge.view.value.turn.seat);
  // A computer captain's surprise gets its line, and no picture.
  const shown = isSolo(setup)
    ? recent
    : seats.slice(-2).flatMap(({ seat, events }) => (at(setup.seats, seat).captain ? [] : events));
  const surprise = shown.findLast((event) => event.type === 'surprise');
  const lines = isSolo(setup)
    ? recent.filter((event) => isNotable(event) && !['surprise', 'placed', 'loaded'].includes(event.type))
    : [];
  return (
    <>
      {surprise && <SurpriseNote setup={setup} event={surprise} />}
      {lines.length > 0 && (
        <p class="board-note">
          {[...new Set(lines.slice(-SOLO_LINES).map((event) => describeEvent(setup, event)))].join(' ')}
        </p>
      )}
      {seats.length > 0 && (
        <button type="button" class="board-note digest" onClick={panels.opener({ kind: 'logbook' })}>
          {seats.map((news, index) => (
            <SeatLine key={index} setup={setup} news={news} />
          ))}
        </button>
      )}
    </>
  );
}
