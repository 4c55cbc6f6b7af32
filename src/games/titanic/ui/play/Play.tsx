import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { Figure } from '../../../../ui/game/GameLayout.tsx';
import { PlayScreen, startPlay } from '../../../../ui/game/PlayScreen.tsx';
import { gameTexts } from '../../../../ui/game/texts.ts';
import { Button } from '../../../../ui/kit/Button.tsx';
import type { Session } from '../../../../ui/session/session.ts';
import { CARD_COUNT } from '../../data/cards.ts';
import { CARPATHIA_NEEDS, SQUARES } from '../../data/night.ts';
import { drillOf } from '../../rules/drill.ts';
import { savedCount } from '../../rules/outcome.ts';
import type { Titanic } from '../../rules/titanic.ts';
import { DrillResult } from '../drills/DrillResult.tsx';
import { GoalFigure } from '../drills/Goal.tsx';
import { createDriver } from '../driver/driver.ts';
import type { Night } from '../driver/types.ts';
import { inDanger } from '../driver/warnings.ts';
import { Result } from '../result/Result.tsx';
import { names } from '../texts/names.ts';
import { playTexts } from '../texts/play.ts';
import { think } from '../think.ts';
import { type Ahead, createAhead } from './ahead.ts';
import { Board } from './Board.tsx';
import { Dock } from './Dock.tsx';
import { Log } from './Log.tsx';
import { type NightSheet, Sheets } from './Sheets.tsx';
import './play.css';
import { wording } from './wording.ts';

interface Props {
  readonly play: Night;
  readonly ahead: Ahead;
  onOpen(opened: NightSheet): void;
}

function Status({ play, ahead, onOpen }: Props): JSX.Element {
  const texts = playTexts.value;
  const view = play.view.value;
  const drill = drillOf(view.setup);
  const looked = ahead.frame.value?.turn;
  const danger = inDanger(view, ahead.forecast.value, ahead.until.value).length;
  return (
    <>
      <Figure
        label={looked ? texts.lookingAt(view.turn) : texts.turn}
        moveCount={view.turn}
        onExplain={() => onOpen({ type: 'turn' })}
      >
        {looked ?? (drill ? view.turn : `${view.turn} / ${SQUARES.last}`)}
      </Figure>
      {drill ? (
        <GoalFigure view={ahead.frame.value ?? view} drill={drill} onExplain={() => onOpen('goal')} />
      ) : (
        <Figure label={texts.saved} onExplain={() => onOpen({ type: 'saved' })}>
          {texts.outOf(savedCount(view), CARD_COUNT)}
        </Figure>
      )}
      {view.turn >= SQUARES.carpathia && !looked && !drill && (
        <Figure label={texts.carpathia} onExplain={() => onOpen({ type: 'carpathia' })}>
          {texts.toGo(CARPATHIA_NEEDS.length - view.carpathia)}
        </Figure>
      )}
      {view.turn < SQUARES.sinking && (
        <Figure label={texts.inDanger} onExplain={() => onOpen('timeline')}>
          <span class={danger > 0 ? 'warning' : undefined}>{danger}</span>
        </Figure>
      )}
    </>
  );
}

export function Play({ session }: { session: Session<Titanic> }): JSX.Element {
  const play = useMemo(() => startPlay(session, createDriver(think), wording), []);
  const opened = useSignal<NightSheet>(null);
  const ahead = useMemo(() => createAhead(play), []);
  const { drill } = session.match.peek().setup;
  function open(next: NightSheet): void {
    opened.value = next;
  }
  return (
    <PlayScreen
      play={play}
      wording={wording}
      title={names.value.title}
      night
      status={<Status play={play} ahead={ahead} onOpen={open} />}
      board={<Board play={play} ahead={ahead} onOpen={open} />}
      log={<Log play={play} />}
      tool={<Button icon="bulb" label={gameTexts.value.hint} onPress={play.askHint} />}
      sheets={<Sheets play={play} opened={opened} onOpen={open} />}
      result={drill ? <DrillResult session={session} id={drill} /> : <Result session={session} />}
      onMenu={() => open('menu')}
    >
      <Dock play={play} ahead={ahead} onOpen={open} />
    </PlayScreen>
  );
}
