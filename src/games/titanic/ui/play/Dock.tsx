import type { JSX } from 'preact';
import { Prompt } from '../../../../ui/game/GameLayout.tsx';
import { gameTexts } from '../../../../ui/game/texts.ts';
import { SQUARES } from '../../data/night.ts';
import type { Night } from '../driver/types.ts';
import type { Ahead } from './ahead.ts';
import { describeCutOff, describeOdds, describeOrders } from './describe-stop.ts';
import { thingBehind } from './describe-thing.ts';
import { Lines, linesOf } from './News.tsx';
import { Offers } from './Offers.tsx';
import { Roster } from './Roster.tsx';
import type { NightSheet } from './Sheets.tsx';
import { Strip } from './Strip.tsx';
import { promptOf } from './wording.ts';

const NEWS_LINES = 4;

interface Props {
  readonly play: Night;
  onOpen(opened: NightSheet): void;
}

function LastNews({ play, onOpen }: Props): JSX.Element {
  const view = play.view.value;
  const all = linesOf(view, play.news.value);
  // In the water the dice have the dock to themselves, and the rest is told over the sea.
  const told = view.turn > SQUARES.sinking ? all.filter(({ die }) => die) : all;
  const lines = [...told, ...describeCutOff(view).map((text) => ({ text }))];
  const shown = lines.length > 0 ? lines : describeOrders(view).map((text) => ({ text }));
  return (
    <button
      type="button"
      class={view.turn < SQUARES.sinking ? 'liner-news' : 'liner-news in-water'}
      onClick={() => onOpen('log')}
    >
      <span class="unseen">{gameTexts.value.log}:</span>
      <Lines lines={shown.slice(-NEWS_LINES)} first={Math.max(0, shown.length - NEWS_LINES)} />
    </button>
  );
}

/** What hangs on the next throws for those in the water. */
function Odds({ play }: Pick<Props, 'play'>): JSX.Element {
  return (
    <ul class="liner-odds">
      {describeOdds(play.view.value).map(({ text, value }) => (
        <li key={text}>
          <span>{text}</span> <b>{value}</b>
        </li>
      ))}
    </ul>
  );
}

/** The dock's rows above the bar. */
export function Dock({ play, ahead, onOpen }: Props & { ahead: Ahead }): JSX.Element {
  const view = play.view.value;
  const question = play.question.value;
  const afloat = view.turn < SQUARES.sinking && !view.over;
  const asks = question && !['ready', 'roster', 'throw'].includes(question.subject.type);
  return (
    <>
      {afloat ? <Strip play={play} ahead={ahead} /> : <LastNews play={play} onOpen={onOpen} />}
      <Prompt>{promptOf(play)}</Prompt>
      {asks && (
        <Offers play={play} question={question} onExplain={(action) => onOpen(thingBehind(view, action))} />
      )}
      {!asks && afloat && <Roster play={play} />}
      {!asks && (afloat ? <LastNews play={play} onOpen={onOpen} /> : !view.over && <Odds play={play} />)}
    </>
  );
}
