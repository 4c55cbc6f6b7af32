import type { JSX } from 'preact';
import { Prompt } from '../../../../ui/game/GameLayout.tsx';
import { Die } from '../../../../ui/kit/Die.tsx';
import { joined } from '../../../../ui/language/phrases.ts';
import { distance } from '../../data/board.ts';
import type { Controls } from '../controls.ts';
import { dockTexts } from '../texts/dock.ts';
import { names, seatName } from '../texts/names.ts';

const EARLIER_DICE = 8;

/** The dock while the game plays by itself: the dice as they fall. A tap stops or hurries it. */
export function UnderWay({ controls }: { controls: Controls }): JSX.Element {
  const texts = dockTexts.value;
  const { play, setup } = controls;
  const ship = controls.ship.value;
  const { seat } = ship;
  const recent = play.news.value;
  const since = recent.findLastIndex((event) => event.type === 'thrown' && event.seat !== seat);
  const thrown = recent.slice(since + 1).flatMap((event) => (event.type === 'thrown' ? [event.dice] : []));
  const [port, ...later] = controls.tour.value;
  const { throws } = play.session.match.value.state;
  return (
    <>
      <Prompt>
        {port !== undefined
          ? texts.sailingTo(port)
          : !play.session.save.peek().summary.solo && texts.turnOf(seatName(setup, seat))}
      </Prompt>
      {/* biome-ignore lint/a11y: the main button does the same from a keyboard */}
      <div class="under-way" onClick={play.stop}>
        <div class="latest-dice">
          {thrown.at(-1)?.map((face, index) => (
            <Die key={`${throws} ${index}`} face={face} thrown decorative />
          ))}
        </div>
        <p class="earlier-dice">
          {thrown
            .slice(0, -1)
            .flat()
            .slice(-EARLIER_DICE)
            .map((face, index) => (
              <Die key={index} face={face} decorative />
            ))}
        </p>
        {port !== undefined && (
          <small>
            {joined(
              names.value.dots(distance(ship.at, port)),
              later.length > 0 && texts.queued(later.length),
            )}
          </small>
        )}
      </div>
    </>
  );
}
