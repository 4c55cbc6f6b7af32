import { type ReadonlySignal, useComputed } from '@preact/signals';
import type { JSX } from 'preact';
import { at } from '../../../../engine/lists.ts';
import { Figure } from '../../../../ui/game/GameLayout.tsx';
import { gameTexts } from '../../../../ui/game/texts.ts';
import { number } from '../../../../ui/language/numbers.ts';
import { rankColumn } from '../../rules/outcome.ts';
import { certificateCount, isSolo } from '../../rules/setup.ts';
import { ShipIcon } from '../chart/symbols.tsx';
import type { Controls } from '../controls.ts';
import { menuTexts } from '../texts/menu.ts';
import { seatName } from '../texts/names.ts';
import type { Ghost } from './ghost.ts';

interface StatusProps {
  readonly controls: Controls;
  readonly ghost: ReadonlySignal<Ghost | null>;
}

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
function Aim({ controls: { play, setup, opener, explainer }, ghost }: StatusProps): JSX.Element {
  const texts = menuTexts.value;
  if (ghost.value) {
    const { lead, source } = ghost.value;
    return (
      <Figure label={texts.against[source]} onExplain={opener({ kind: 'ghost' })}>
        <span class={lead > 0 ? 'good' : undefined}>
          {lead > 0 ? texts.ahead(lead) : lead < 0 ? texts.behind(-lead) : texts.level}
        </span>
      </Figure>
    );
  }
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

export function Status({ controls, ghost }: StatusProps): JSX.Element {
  const { play, setup, opener, explainer } = controls;
  const { turn, players, round, lastRoundAgreed } = play.view.value;
  const { cash, counted, moves } = at(players, turn.seat);
  const texts = menuTexts.value;
  const isPractice = useComputed(() => play.session.save.value.practice);
  const explainMove = explainer('move');

  if (isSolo(setup)) {
    const practice = isPractice.value && ` · ${gameTexts.value.practice.toLowerCase()}`;
    return (
      <>
        <Figure label={texts.move + (practice || '')} moveCount={moves} onExplain={explainMove}>
          {moves}
        </Figure>
        {setup.target === null ? (
          <Figure label={texts.delivered} onExplain={explainer('record')}>
            {counted} / {certificateCount(setup)}
          </Figure>
        ) : (
          <Cash
            controls={controls}
            cash={cash}
            label={ghost.value ? texts.cashOf(setup.target) : texts.cash}
          />
        )}
        <Aim controls={controls} ghost={ghost} />
      </>
    );
  }
  const standings = opener({ kind: 'standings' });
  return (
    <>
      <Figure
        label={lastRoundAgreed ? texts.lastRound : texts.round}
        moveCount={round}
        onExplain={explainMove}
      >
        {setup.roundLimit ? `${round}/${setup.roundLimit}` : round}
      </Figure>
      <Figure label={texts.turn} onExplain={standings}>
        <span class="whose-turn">
          <ShipIcon colour={at(setup.seats, turn.seat).colour} />
          <span>{seatName(setup, turn.seat)}</span>
        </span>
      </Figure>
      {setup.variant === 'business' ? (
        <Cash controls={controls} cash={cash} label={texts.cash} />
      ) : (
        <Figure label={texts.delivered} onExplain={standings}>
          {counted}
        </Figure>
      )}
    </>
  );
}
