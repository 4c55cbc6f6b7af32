import { useComputed, useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { useEffect, useMemo } from 'preact/hooks';
import { Figure, GameLayout } from '../../../../ui/game/GameLayout.tsx';
import { usePracticeGate } from '../../../../ui/game/practice.tsx';
import { useWakeLock } from '../../../../ui/game/wake-lock.ts';
import type { Session } from '../../../../ui/session/session.ts';
import { CARD_COUNT } from '../../data/cards.ts';
import { CARPATHIA_NEEDS, SQUARES } from '../../data/night.ts';
import { savedCount } from '../../rules/outcome.ts';
import type { Titanic } from '../../rules/titanic.ts';
import { Result } from '../result/Result.tsx';
import { names } from '../texts/names.ts';
import { playTexts } from '../texts/play.ts';
import { Board } from './Board.tsx';
import { Dock } from './Dock.tsx';
import { Log } from './Log.tsx';
import { type Opened, Sheets } from './Sheets.tsx';
import { createTable, type Table } from './table.ts';
import './play.css';
import { warmUp } from './warm-up.ts';

interface Props {
  readonly table: Table;
  onOpen(opened: Opened): void;
}

function Status({ table, onOpen }: Props): JSX.Element {
  const texts = playTexts.value;
  const view = table.view.value;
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

function Night({ table }: { table: Table }): JSX.Element {
  const { session, pacer } = table;
  const opened = useSignal<Opened>(null);
  const overview = useSignal(false);
  const gate = usePracticeGate(session);
  useWakeLock(pacer.running.value);
  useEffect(warmUp, []);

  function open(next: Opened): void {
    pacer.interrupt();
    opened.value = next;
  }

  function toggleOverview(): void {
    overview.value = !overview.value;
  }

  return (
    <GameLayout
      session={session}
      title={names.value.title}
      busy={pacer.busy}
      night
      log={<Log table={table} />}
      status={<Status table={table} onOpen={open} />}
      board={<Board table={table} onOpen={open} overview={overview.value} />}
    >
      <Dock table={table} gate={gate} onOpen={open} overview={overview.value} onOverview={toggleOverview} />
      <Sheets table={table} opened={opened.value} onOpen={open} />
      {gate.warning}
    </GameLayout>
  );
}

export function PlayScreen({ session }: { session: Session<Titanic> }): JSX.Element {
  const table = useMemo(() => createTable(session), []);
  const ended = useComputed(() => table.view.value.over && !table.pacer.running.value);
  useEffect(() => {
    table.wake();
    return table.pacer.dispose;
  }, []);
  return ended.value ? <Result session={session} /> : <Night table={table} />;
}
