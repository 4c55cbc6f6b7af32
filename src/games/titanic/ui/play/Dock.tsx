import type { JSX } from 'preact';
import { Prompt } from '../../../../ui/game/GameLayout.tsx';
import { gameTexts } from '../../../../ui/game/texts.ts';
import { Button } from '../../../../ui/kit/Button.tsx';
import { SQUARES } from '../../data/night.ts';
import { askedOf, type Night } from '../driver/types.ts';
import { describeOrders, describeStops } from './describe-stop.ts';
import { thingBehind } from './describe-thing.ts';
import { Lines, linesOf, warningLines } from './News.tsx';
import { Offers } from './Offers.tsx';
import { Roster } from './Roster.tsx';
import type { Opened } from './Sheets.tsx';
import { promptOf } from './wording.ts';

const NEWS_LINES = 4;

interface Props {
  readonly play: Night;
  onOpen(opened: Opened): void;
}

function LastNews({ play, onOpen }: Props): JSX.Element {
  const view = play.view.value;
  const stops = play.running.value
    ? []
    : [...describeStops(view).map((text) => ({ text })), ...warningLines(view)];
  const lines = [...linesOf(view, play.news.value), ...stops];
  const shown = lines.length > 0 ? lines : describeOrders(view).map((text) => ({ text }));
  return (
    <button type="button" class="liner-news" onClick={() => onOpen('log')}>
      <span class="unseen">{gameTexts.value.log}:</span>
      <Lines lines={shown.slice(-NEWS_LINES)} first={Math.max(0, shown.length - NEWS_LINES)} />
    </button>
  );
}

/** The dock's rows above the bar. */
export function Dock({ play, onOpen }: Props): JSX.Element {
  const view = play.view.value;
  const question = askedOf(play);
  const hint = <Button class="liner-hint" icon="bulb" label={gameTexts.value.hint} onPress={play.askHint} />;
  return (
    <>
      <Roster play={play} />
      <Prompt aside={view.turn < SQUARES.sinking && hint}>{promptOf(play)}</Prompt>
      {question ? (
        <Offers play={play} question={question} onExplain={(action) => onOpen(thingBehind(view, action))} />
      ) : (
        <LastNews play={play} onOpen={onOpen} />
      )}
    </>
  );
}
