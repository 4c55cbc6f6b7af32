import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { at } from '../../../../engine/lists.ts';
import { ResultLayout } from '../../../../ui/game/ResultLayout.tsx';
import { Button } from '../../../../ui/kit/Button.tsx';
import { standings } from '../../rules/outcome.ts';
import type { Controls } from '../controls.ts';
import { Medal } from '../result/Medal.tsx';
import { Ledger } from '../sheets/Books.tsx';
import { Standings } from '../sheets/Standings.tsx';
import { eventTexts } from '../texts/events.ts';
import { menuTexts } from '../texts/menu.ts';
import { seatName } from '../texts/names.ts';
import { describeSetup, resultTexts } from '../texts/result.ts';
import { rivalTexts } from '../texts/rivals.ts';
import { RacePlot } from './RacePlot.tsx';
import { scoresByRound } from './scores.ts';

/** The result of a game of several players. */
export function RivalsResult({ controls: { play, setup } }: { controls: Controls }): JSX.Element {
  const texts = resultTexts.value;
  const ledger = useSignal(false);
  const showLedger = (open: boolean) => (): void => {
    ledger.value = open;
  };
  const view = play.view.value;
  const lines = useMemo(() => scoresByRound(setup, play.history.peek().flat()), [view]);
  const winners = standings(view).filter(({ place }) => place === 1);
  const winnerNames = winners.map(({ seat }) => seatName(setup, seat));
  const title = winners.length > 1 ? texts.shared(winnerNames) : texts.wins(at(winnerNames, 0));
  return (
    // The title shrinks until its longest word fits on a line.
    <div
      class="rivals-result"
      style={{ '--letters': Math.max(...title.split(' ').map((word) => word.length)) }}
    >
      <ResultLayout
        session={play.session}
        title={title}
        subtitle={view.ending ? eventTexts.value.endings[view.ending] : ''}
        picture={<Medal colour={at(setup.seats, at(winners, 0).seat).colour} stars={null} />}
        again={rivalTexts.value.rematch}
        actions={
          <Button icon="coins" onPress={showLedger(true)}>
            {menuTexts.value.ledger}
          </Button>
        }
      >
        <RacePlot table={view} lines={lines} />
        <Standings table={view} />
        <p class="verdict muted">{describeSetup(setup)}</p>
      </ResultLayout>
      {ledger.value && <Ledger session={play.session} onClose={showLedger(false)} />}
    </div>
  );
}
