import { useComputed, useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { BoardNotes } from '../../../../ui/game/BoardNotes.tsx';
import { sayWhyNot } from '../../../../ui/kit/messages.tsx';
import type { Action } from '../../rules/actions.ts';
import { refusalOf } from '../../rules/handlers.ts';
import type { View } from '../../rules/view.ts';
import { Liner, type Thing } from '../board/Liner.tsx';
import { orderTexts } from '../texts/orders.ts';
import { describeRefusal, playTexts } from '../texts/play.ts';
import { Guide } from './Guide.tsx';
import { lessonFor, lessonsRead, SAMPLE_OF_PIECES } from './guide.ts';
import { type Line, Lines, linesOf, warningLines } from './News.tsx';
import { plainOption } from './options.ts';
import { focusFor, marksFor, standingWays } from './pointing.ts';
import type { Opened } from './Sheets.tsx';
import { TimelineStrip } from './Timeline.tsx';
import type { Table } from './table.ts';

interface Props {
  readonly table: Table;
  readonly overview: boolean;
  onOpen(opened: Opened): void;
}

/** While cards fill the dock, a hint's reason, a warning or the last news lies over the sea. */
function notesOf(table: Table, view: View): Line[] {
  const advice = table.advice.value;
  const question = table.question.value;
  if (advice) return [{ text: orderTexts.value.why[advice.why] }];
  if (!question) return [];
  const warnings = warningLines(view, question.owed ? question.subject.cards : undefined);
  if (warnings.length > 0 || table.opened.value || !table.untouched.value) return warnings;
  return linesOf(view, table.news.value).slice(-2);
}

export function Board({ table, onOpen, overview }: Props): JSX.Element {
  const view = table.view.value;
  const question = table.question.value;
  const running = table.pacer.running.value;
  const ways = useMemo(() => (running ? [] : standingWays(view)), [view, running]);
  const option = table.previewed.value;
  const marks = marksFor(view, question, running ? null : option, ways, !running);
  const read = useComputed(() => lessonsRead(table.session.save.value.notes.guide)).value;
  const lesson = read === null || running ? null : lessonFor(read, view, question, table.advice.value);
  const notes = lesson ? [] : notesOf(table, view);
  const covered = useSignal(0);

  function moveByHand(move: Action): void {
    const refusal = refusalOf(view, move);
    if (refusal) sayWhyNot(describeRefusal(refusal));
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
          focus={
            overview ? [] : lesson === 'pieces' ? SAMPLE_OF_PIECES : focusFor(view, marks, table.latest.value)
          }
          label={playTexts.value.picture(view.turn)}
          covered={covered}
          onTap={tap}
        />
      </div>
      <TimelineStrip position={view} onOpen={() => onOpen('timeline')} />
      <BoardNotes edge="bottom" height={covered}>
        {notes.length > 0 && (
          <button type="button" class="board-note last-news" onClick={() => onOpen('log')}>
            <Lines lines={notes} />
          </button>
        )}
        {read !== null && <Guide table={table} read={read} lesson={lesson} />}
      </BoardNotes>
    </>
  );
}
