import { type Signal, useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { Figure } from '../../../../ui/game/GameLayout.tsx';
import { PlayScreen, startPlay } from '../../../../ui/game/PlayScreen.tsx';
import { Button } from '../../../../ui/kit/Button.tsx';
import type { Session } from '../../../../ui/session/session.ts';
import { CARD_COUNT } from '../../data/cards.ts';
import { CARPATHIA_NEEDS, SQUARES } from '../../data/night.ts';
import { savedCount } from '../../rules/outcome.ts';
import type { Titanic } from '../../rules/titanic.ts';
import { createDriver } from '../driver/driver.ts';
import type { Night } from '../driver/types.ts';
import { Result } from '../result/Result.tsx';
import { names } from '../texts/names.ts';
import { playTexts } from '../texts/play.ts';
import { think } from '../think.ts';
import { Board } from './Board.tsx';
import { Dock } from './Dock.tsx';
import { Log } from './Log.tsx';
import { type Opened, Sheets } from './Sheets.tsx';
import './play.css';
import { wording } from './wording.ts';

interface Props {
  readonly play: Night;
  onOpen(opened: Opened): void;
}

function Status({ play, onOpen }: Props): JSX.Element {
  const texts = playTexts.value;
  const view = play.view.value;
  return (
    <>
      <Figure label={texts.turn} moveCount={view.turn} onExplain={() => onOpen({ type: 'turn' })}>
        {view.turn} / {SQUARES.last}
      </Figure>
      <Figure label={texts.saved} onExplain={() => onOpen({ type: 'saved' })}>
        {texts.outOf(savedCount(view), CARD_COUNT)}
      </Figure>
      <Figure label={texts.carpathia} onExplain={() => onOpen({ type: 'carpathia' })}>
        {view.turn < SQUARES.carpathia
          ? texts.from(SQUARES.carpathia)
          : texts.toGo(CARPATHIA_NEEDS.length - view.carpathia)}
      </Figure>
    </>
  );
}

function OverviewButton({ overview }: { overview: Signal<boolean> }): JSX.Element {
  const toggle = (): void => {
    overview.value = !overview.value;
  };
  return (
    <Button icon="expand" label={playTexts.value.wholeLiner} pressed={overview.value} onPress={toggle} />
  );
}

export function Play({ session }: { session: Session<Titanic> }): JSX.Element {
  const play = useMemo(() => startPlay(session, createDriver(think), wording), []);
  const opened = useSignal<Opened>(null);
  const overview = useSignal(false);
  function open(next: Opened): void {
    opened.value = next;
  }
  return (
    <PlayScreen
      play={play}
      wording={wording}
      title={names.value.title}
      night
      status={<Status play={play} onOpen={open} />}
      board={<Board play={play} onOpen={open} overview={overview} />}
      log={<Log play={play} />}
      tool={<OverviewButton overview={overview} />}
      sheets={<Sheets play={play} opened={opened} onOpen={open} />}
      result={<Result session={session} />}
      onMenu={() => open('menu')}
    >
      <Dock play={play} onOpen={open} />
    </PlayScreen>
  );
}
