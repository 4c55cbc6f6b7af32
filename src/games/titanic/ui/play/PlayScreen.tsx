import { useComputed, useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { useEffect, useMemo } from 'preact/hooks';
import { BoardNotes, Figure, GameLayout } from '../../../../ui/game/GameLayout.tsx';
import { usePracticeGate } from '../../../../ui/game/practice.tsx';
import { useWakeLock } from '../../../../ui/game/wake-lock.ts';
import { toast } from '../../../../ui/kit/messages.tsx';
import type { Session } from '../../../../ui/session/session.ts';
import { CARD_COUNT } from '../../data/cards.ts';
import { CARPATHIA_NEEDS, SQUARES } from '../../data/night.ts';
import type { Action } from '../../rules/actions.ts';
import { refusalOf } from '../../rules/handlers.ts';
import { savedCount } from '../../rules/outcome.ts';
import type { Titanic } from '../../rules/titanic.ts';
import { Liner, type Thing } from '../board/Liner.tsx';
import { Result } from '../result/Result.tsx';
import { names } from '../texts/names.ts';
import { orderTexts } from '../texts/orders.ts';
import { describeRefusal, playTexts } from '../texts/play.ts';
import { Dock } from './Dock.tsx';
import { Guide } from './Guide.tsx';
import { lessonsRead } from './guide.ts';
import { Lines, linesOf } from './News.tsx';
import { plainOption } from './options.ts';
import { focusFor, marksFor, standingWays } from './pointing.ts';
import { type Opened, Sheets } from './Sheets.tsx';
import { TimelineStrip } from './Timeline.tsx';
import { createTable, type Table } from './table.ts';
import './play.css';

interface Props {
  readonly table: Table;
  onOpen(opened: Opened): void;
}

function Status({ table, onOpen }: Props): JSX.Element {
  const texts = playTexts.value;
  const view = table.session.view.value;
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

/** While cards fill the dock, the hint's reason or the last news lies over the sea. */
function Notes({ table }: { table: Table }): JSX.Element {
  const read = lessonsRead(table.session.save.value.notes.guide);
  const advice = table.advice.value;
  const view = table.session.view.value;
  const lines =
    table.question.value && !table.opened.value && table.untouched.value
      ? linesOf(view, table.news.value)
      : [];
  const told = lines.slice(-2);
  return (
    <BoardNotes edge="bottom">
      {read === null && !advice && told.length > 0 && (
        <div class="board-note last-news">
          <Lines lines={told} />
        </div>
      )}
      <div role="status">
        {read === null && advice && <p class="board-note">{orderTexts.value.why[advice.why]}</p>}
      </div>
      {read !== null && <Guide table={table} read={read} />}
    </BoardNotes>
  );
}

function Board({ table, onOpen, overview }: Props & { overview: boolean }): JSX.Element {
  const view = table.session.view.value;
  const question = table.question.value;
  const running = table.pacer.running.value;
  const ways = useMemo(() => (running ? [] : standingWays(view)), [view, running]);
  const option = table.previewed.value ?? question?.options[Math.max(0, question.hinted)] ?? null;
  const marks = marksFor(view, question, running ? null : option, ways, !running);

  function moveByHand(move: Action): void {
    const refusal = refusalOf(view, move);
    if (refusal) toast(describeRefusal(refusal));
    else table.answer(plainOption(move));
  }

  function tap(thing: Thing): void {
    const card = question?.subject.type === 'hand' ? question.subject.cards[0] : undefined;
    const to = 'place' in thing ? thing.place : null;
    if (running) table.pacer.interrupt();
    else if (card === undefined || to === null) onOpen(thing);
    else moveByHand({ type: 'move', card, to });
  }

  return (
    <>
      <div class="below-timeline">
        <Liner
          position={view}
          events={table.latest.value}
          marks={marks}
          focus={overview ? [] : focusFor(view, marks, table.latest.value)}
          label={playTexts.value.picture(view.turn)}
          onTap={tap}
        />
      </div>
      <TimelineStrip position={view} onOpen={() => onOpen('timeline')} />
      <Notes table={table} />
    </>
  );
}

function Playing({ table }: { table: Table }): JSX.Element {
  const { session, pacer } = table;
  const opened = useSignal<Opened>(null);
  const overview = useSignal(false);
  const gate = usePracticeGate(session);
  useWakeLock(pacer.running.value);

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
      status={<Status table={table} onOpen={open} />}
      board={<Board table={table} onOpen={open} overview={overview.value} />}
    >
      <Dock table={table} gate={gate} onOpen={open} overview={overview.value} onOverview={toggleOverview} />
      <Sheets table={table} opened={opened.value} onOpen={open} />
      {gate.warning}
    </GameLayout>
  );
}

function Game({ session }: { session: Session<Titanic> }): JSX.Element {
  const table = useMemo(() => createTable(session), []);
  const ended = useComputed(() => session.view.value.over && !table.pacer.running.value);
  useEffect(() => {
    table.wake();
    return table.pacer.dispose;
  }, []);
  return ended.value ? <Result session={session} /> : <Playing table={table} />;
}

export function PlayScreen({ session }: { session: Session<Titanic> }): JSX.Element {
  return <Game key={session.save.peek().id} session={session} />;
}
