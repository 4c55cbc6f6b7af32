import { type ReadonlySignal, useComputed, useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { BoardNotes } from '../../../../ui/game/BoardNotes.tsx';
import { sayWhyNot } from '../../../../ui/kit/messages.tsx';
import type { Action } from '../../rules/actions.ts';
import { refusalOf } from '../../rules/handlers.ts';
import type { View } from '../../rules/view.ts';
import { Liner, type Thing } from '../board/Liner.tsx';
import { lessonFor, SAMPLE_OF_PIECES } from '../driver/guide.ts';
import { plainOption } from '../driver/options.ts';
import { askedOf, type Night } from '../driver/types.ts';
import { orderTexts } from '../texts/orders.ts';
import { describeRefusal, playTexts } from '../texts/play.ts';
import { Guide } from './Guide.tsx';
import { type Line, Lines, linesOf, warningLines } from './News.tsx';
import { focusFor, marksFor, standingWays } from './pointing.ts';
import type { Opened } from './Sheets.tsx';
import { TimelineStrip } from './Timeline.tsx';

interface Props {
  readonly play: Night;
  readonly overview: ReadonlySignal<boolean>;
  onOpen(opened: Opened): void;
}

/** While cards fill the dock, a hint's reason, a warning or the last news lies over the sea. */
function notesOf(play: Night, view: View): Line[] {
  const advice = play.hint.value?.advice;
  const question = askedOf(play);
  if (advice) return [{ text: orderTexts.value.why[advice.why] }];
  if (!question) return [];
  const warnings = warningLines(view, question.owed ? question.subject.cards : undefined);
  const orderedSince = play.history.value.at(-1)?.length === 0;
  if (warnings.length > 0 || play.notes.value.opened || orderedSince) return warnings;
  return linesOf(view, play.news.value).slice(-2);
}

export function Board({ play, onOpen, overview }: Props): JSX.Element {
  const view = play.view.value;
  const question = askedOf(play);
  const running = play.running.value;
  const ways = useMemo(() => (running ? [] : standingWays(view)), [view, running]);
  const option = play.chosen.value;
  const marks = marksFor(view, question, running ? null : option, ways, !running);
  const read = useComputed(() => play.notes.value.guide).value;
  const lesson =
    read === null || running ? null : lessonFor(read, view, question, play.hint.value?.advice ?? null);
  const notes = lesson ? [] : notesOf(play, view);
  const latest = running && play.showing.value.length > 0 ? play.showing.value : play.shown.value;
  const covered = useSignal(0);

  function chooseMove(move: Action): void {
    const refusal = refusalOf(view, move);
    if (refusal) sayWhyNot(describeRefusal(refusal));
    else play.choose(plainOption(move).key);
  }

  function tap(thing: Thing): void {
    const card = question?.subject.type === 'hand' ? question.subject.cards[0] : undefined;
    const to = 'place' in thing ? thing.place : null;
    if (running) play.stop();
    else if (card === undefined || to === null) onOpen(thing);
    else chooseMove({ type: 'move', card, to });
  }

  return (
    <>
      <div class="below-timeline">
        <Liner
          position={view}
          events={latest}
          marks={marks}
          focus={overview.value ? [] : lesson === 'pieces' ? SAMPLE_OF_PIECES : focusFor(view, marks, latest)}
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
        {read !== null && <Guide play={play} read={read} lesson={lesson} />}
      </BoardNotes>
    </>
  );
}
