import type { JSX } from 'preact';
import { at } from '../../../../engine/lists.ts';
import { MOST_STARS, starText } from '../../../../ui/ladder/ladder.ts';
import { number } from '../../../../ui/language/numbers.ts';
import { countdownOf } from '../../rules/countdown.ts';
import { voyageOf } from '../../rules/voyage.ts';
import { SHIP_PAINT } from '../chart/shapes.ts';
import { PlayerMark } from '../chart/symbols.tsx';
import type { Controls } from '../controls.ts';
import { describeMark } from '../ladder.ts';
import { dockTexts } from '../texts/dock.ts';
import { menuTexts } from '../texts/menu.ts';
import { seatName } from '../texts/names.ts';
import { rivalTexts } from '../texts/rivals.ts';
import './rivals.css';
import { leadersOf, scoreOf } from './scores.ts';

function Crown(): JSX.Element {
  return (
    <svg class="crown" viewBox="0 0 16 13" role="img" aria-label={rivalTexts.value.leader}>
      <path d="M2.5 12 1 3l4 3.5L8 1l3 5.5L15 3l-1.5 9z" />
    </svg>
  );
}

/** Seats keep their order, so that everyone knows where to look. */
export function Scores({ controls: { play, setup, ship } }: { controls: Controls }): JSX.Element {
  const view = play.view.value;
  const mover = ship.value.seat;
  const leaders = leadersOf(view);
  return (
    <span data-seats={setup.seats.length}>
      {setup.seats.map(({ colour }, seat) => {
        const score = scoreOf(setup, at(view.players, seat));
        return (
          <span
            key={seat}
            data-testid="standing"
            data-value={score}
            aria-current={seat === mover}
            style={{ '--ship': SHIP_PAINT[colour] }}
          >
            <span>
              <PlayerMark colour={colour} />
              <small>{seatName(setup, seat)}</small>
              {leaders.includes(seat) && <Crown />}
            </span>{' '}
            <b>{number(score)}</b>{' '}
          </span>
        );
      })}
    </span>
  );
}

/** The status of a game of several players. */
export function Scoreboard({ controls }: { controls: Controls }): JSX.Element {
  const { play, setup, opener } = controls;
  const view = play.view.value;
  const texts = menuTexts.value;
  // The turn may have passed while the ship still glides.
  const mover = controls.ship.value.seat;
  const round = view.round - (mover > view.turn.seat ? 1 : 0);
  const voyage = voyageOf(setup);
  const last = round === view.round && countdownOf(view)?.lastRound;
  return (
    <button type="button" class="scoreboard" onClick={opener({ kind: 'standings' })}>
      <span>
        <b class={last ? 'bad' : 'muted'} data-testid="move-count" data-value={round}>
          {last
            ? texts.lastRound
            : `${texts.round} ${round}${setup.roundLimit ? `/${setup.roundLimit}` : ''}`}
        </b>{' '}
        <b>
          {voyage
            ? `${starText(MOST_STARS)} ${describeMark(voyage)}`
            : dockTexts.value.turnOf(seatName(setup, mover))}
        </b>
      </span>{' '}
      <Scores controls={controls} />
    </button>
  );
}
