import { useComputed } from '@preact/signals';
import type { JSX } from 'preact';
import { at } from '../../../../engine/lists.ts';
import { Figure } from '../../../../ui/game/GameLayout.tsx';
import { gameTexts } from '../../../../ui/game/texts.ts';
import { number } from '../../../../ui/language/numbers.ts';
import { rankColumn } from '../../rules/outcome.ts';
import { certificateCount, isSolo } from '../../rules/setup.ts';
import { bestOf, routeLength, voyageOf } from '../../rules/voyage.ts';
import type { Controls } from '../controls.ts';
import { PaceFigure, ProjectedFinish, RivalFigure } from '../pace/figures.tsx';
import { racingOf } from '../pace/racing.ts';
import { Scoreboard } from '../rivals/Scoreboard.tsx';
import { menuTexts } from '../texts/menu.ts';
import { voyageTexts } from '../texts/voyages.ts';
import { AimFigure } from '../voyages/AimFigure.tsx';

function Cash({
  controls: { opener },
  cash,
  label,
}: {
  controls: Controls;
  cash: number;
  label: string;
}): JSX.Element {
  return (
    <Figure label={label} onExplain={opener({ kind: 'ledger' })}>
      <span class={cash < 0 ? 'bad' : undefined}>{number(cash)}</span>
    </Figure>
  );
}

/** The race if there is one, and otherwise what the run is aiming at. */
function Aim({ controls }: { controls: Controls }): JSX.Element {
  const { play, setup, opener, explainer } = controls;
  const texts = menuTexts.value;
  const voyage = voyageOf(setup);
  if (voyage) return <AimFigure controls={controls} voyage={voyage} />;
  const racing = racingOf(play.session);
  const [source, pace] = [racing.source.value, racing.pace.value];
  const explainPace = opener({ kind: 'pace' });
  if (source && pace?.ghost)
    return <PaceFigure source={source} ghost={pace.ghost} move={pace.move} onExplain={explainPace} />;
  if (source === 'rival') return <RivalFigure session={play.session} onExplain={explainPace} />;
  const column = rankColumn(setup);
  const [label, value] =
    setup.target !== null
      ? [texts.target, number(setup.target)]
      : column
        ? [texts.topRank, `< ${column.under}`]
        : [texts.left, play.view.value.remaining];
  return (
    <Figure label={label} onExplain={explainer(setup.target === null && column ? 'rank' : setup.variant)}>
      {value}
    </Figure>
  );
}

function SoloStatus({ controls }: { controls: Controls }): JSX.Element {
  const { play, setup, explainer } = controls;
  const { turn, players, calls } = play.view.value;
  const { cash, counted, moves } = at(players, turn.seat);
  const texts = menuTexts.value;
  const isPractice = useComputed(() => play.session.save.value.practice);
  const { source, pace } = racingOf(play.session);
  const racing = useComputed(() => source.value === 'rival' || Boolean(pace.value?.ghost));
  const explainMove = explainer('move');

  const practice = isPractice.value && ` · ${gameTexts.value.practice.toLowerCase()}`;
  return (
    <>
      <Figure label={texts.move + (practice || '')} moveCount={moves} onExplain={explainMove}>
        {moves}
        <ProjectedFinish pace={pace} />
      </Figure>
      {setup.target === null ? (
        <Figure label={texts.delivered} onExplain={explainer('record')}>
          {counted} / {certificateCount(setup)}
        </Figure>
      ) : (
        <Cash
          controls={controls}
          cash={cash}
          label={racing.value || setup.voyage ? texts.cashOf(setup.target) : texts.cash}
        />
      )}
      {bestOf(setup) && (
        <Figure label={voyageTexts.value.route} onExplain={explainer('stars')}>
          {number(routeLength(calls))}
        </Figure>
      )}
      <Aim controls={controls} />
    </>
  );
}

export function Status({ controls }: { controls: Controls }): JSX.Element {
  return isSolo(controls.setup) ? <SoloStatus controls={controls} /> : <Scoreboard controls={controls} />;
}
