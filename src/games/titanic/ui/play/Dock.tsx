import type { JSX } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import { Prompt } from '../../../../ui/game/GameLayout.tsx';
import type { PracticeGate } from '../../../../ui/game/practice.tsx';
import { gameTexts } from '../../../../ui/game/texts.ts';
import { Bar, Button, Primary } from '../../../../ui/kit/Button.tsx';
import { announce } from '../../../../ui/kit/messages.tsx';
import { capitalised } from '../../../../ui/language/phrases.ts';
import { SQUARES } from '../../data/night.ts';
import { isDark } from '../../rules/darkness.ts';
import type { GameEvent } from '../../rules/events.ts';
import { isSolo } from '../../rules/setup.ts';
import type { View } from '../../rules/view.ts';
import { names, seatName } from '../texts/names.ts';
import { playTexts } from '../texts/play.ts';
import { describeOrders, describeQuestion, describeStops } from './describe-stop.ts';
import { thingBehind } from './describe-thing.ts';
import { Lines, linesOf, warningLines } from './News.tsx';
import { Offers } from './Offers.tsx';
import { Roster } from './Roster.tsx';
import type { Opened } from './Sheets.tsx';
import type { Table } from './table.ts';

const NEWS_LINES = 4;
/** A screen reader hears no more than this many events at one stop. The log has the rest. */
const SPOKEN_LINES = 4;

interface Props {
  readonly table: Table;
  readonly gate: PracticeGate;
  readonly overview: boolean;
  onOverview(): void;
  onOpen(opened: Opened): void;
}

function promptOf(table: Table, view: View, warned: boolean): string {
  const texts = playTexts.value;
  const question = table.question.value;
  if (question)
    return `${isSolo(view.setup) ? '' : `${seatName(question.seat)}. `}${describeQuestion(view, question)}`;
  if (table.pacer.running.value) return texts.playing;
  if (view.turn >= SQUARES.sinking) return texts.inWater;
  if (isDark(view.duty, view.turn)) return texts.dark;
  return warned ? texts.heed : texts.ready;
}

function UndoButton({ table, gate }: Props): JSX.Element {
  const texts = gameTexts.value;
  const { undoFloor, setup } = table.match.value;
  const length = table.undoLength();
  const free = length !== null && length >= undoFloor;
  const barred = !free && !isSolo(setup);
  function undo(): void {
    if (table.pacer.running.peek()) table.pacer.interrupt();
    else if (length !== null && free) table.undoTo(length);
    else if (length !== null) gate.pass('undo', () => table.undoTo(length));
  }
  return (
    <Button
      icon="undo"
      label={texts.undo}
      refusal={length === null ? texts.nothingToUndo : barred ? texts.undoBlocked : null}
      onPress={undo}
    />
  );
}

export function Dock(props: Props): JSX.Element {
  const { table, gate, onOpen } = props;
  const texts = playTexts.value;
  const view = table.view.value;
  const question = table.question.value;
  const running = table.pacer.running.value;
  const warnings = running ? [] : warningLines(view);
  const stops = running ? [] : describeStops(view).map((text) => ({ text }));
  const lines = [...linesOf(view, table.news.value), ...stops, ...warnings];
  const shown = lines.length > 0 ? lines : describeOrders(view).map((text) => ({ text }));
  const prompt = promptOf(table, view, warnings.length > 0);
  // A choice in the middle of a turn stops the game twice on one run of news.
  const told = useRef<readonly GameEvent[]>([]);
  useEffect(() => {
    const news = table.news.peek();
    if (running || news.length === 0) return;
    const fresh = linesOf(
      view,
      news.filter((event) => !told.current.includes(event)),
    );
    told.current = news;
    const spoken = [...fresh.slice(-SPOKEN_LINES), ...warnings].map(({ text }) => text);
    announce([`${capitalised(names.value.turn(view.turn))}.`, ...spoken, prompt].join(' '));
  }, [running]);
  function hint(): void {
    if (running) table.pacer.interrupt();
    else gate.pass('hint', () => void table.hint());
  }
  return (
    <>
      <Roster table={table} />
      <Prompt
        aside={
          view.turn < SQUARES.sinking && (
            <Button class="liner-hint" icon="bulb" label={gameTexts.value.hint} onPress={hint} />
          )
        }
      >
        {prompt}
      </Prompt>
      {question ? (
        <Offers table={table} question={question} onExplain={(action) => onOpen(thingBehind(view, action))} />
      ) : (
        <button type="button" class="liner-news" onClick={() => onOpen('log')}>
          <span class="unseen">{gameTexts.value.log}:</span>
          <Lines lines={shown.slice(-NEWS_LINES)} first={Math.max(0, shown.length - NEWS_LINES)} />
        </button>
      )}
      <Bar>
        <Button icon="menu" label={gameTexts.value.menu} onPress={() => onOpen('menu')} />
        <UndoButton {...props} />
        <Button icon="expand" label={texts.wholeLiner} pressed={props.overview} onPress={props.onOverview} />
        <Primary refusal={question?.owed ? texts.chooseFirst : null} onPress={table.press}>
          {running ? texts.stop : warnings.length > 0 && !question?.owed ? texts.goOn : texts.playOn}
        </Primary>
      </Bar>
    </>
  );
}
