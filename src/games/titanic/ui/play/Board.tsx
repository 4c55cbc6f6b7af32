import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { useMemo, useRef } from 'preact/hooks';
import { BoardNotes } from '../../../../ui/game/BoardNotes.tsx';
import { Button } from '../../../../ui/kit/Button.tsx';
import { sayWhyNot } from '../../../../ui/kit/messages.tsx';
import { SQUARES } from '../../data/night.ts';
import { type Action, encode } from '../../rules/actions.ts';
import { refusalOf } from '../../rules/handlers.ts';
import { Liner, type Thing } from '../board/Liner.tsx';
import { Guide, ideaFor } from '../drills/Guide.tsx';
import type { Night } from '../driver/types.ts';
import { drillStories } from '../texts/drills.ts';
import { orderTexts } from '../texts/orders.ts';
import { describeRefusal, playTexts } from '../texts/play.ts';
import type { Ahead } from './ahead.ts';
import { describeOption } from './describe-option.ts';
import { describeCutOff } from './describe-stop.ts';
import { describeTurn } from './describe-turn.ts';
import { type Line, Lines, linesOf } from './News.tsx';
import { focusFor, futureFocus, futureMarks, marksFor } from './pointing.ts';
import type { NightSheet } from './Sheets.tsx';

interface Props {
  readonly play: Night;
  readonly ahead: Ahead;
  onOpen(opened: NightSheet): void;
}

/** While rows fill the dock, a hint's reason, the chosen row's details or the last news lies over the sea. */
function notesOf(play: Night): Line[] {
  const [view, question, chosen, advice] = [
    play.view.value,
    play.question.value,
    play.chosen.value,
    play.hint.value?.advice,
  ];
  if (view.turn > SQUARES.sinking && !advice)
    return linesOf(view, play.news.value)
      .filter(({ die }) => !die)
      .slice(-3);
  if (!question) return [];
  const said = [
    ...(advice ? [orderTexts.value.why[advice]] : []),
    ...(chosen ? describeOption(view, chosen, question.subject).details : []),
  ];
  if (said.length > 0) return [{ text: said.join(' ') }];
  const orderedSince = play.history.value.at(-1)?.length === 0;
  if (orderedSince || play.notes.value.opened || ['ready', 'throw'].includes(question.subject.type))
    return [];
  return [...linesOf(view, play.news.value), ...describeCutOff(view).map((text) => ({ text }))].slice(-2);
}

export function Board({ play, ahead, onOpen }: Props): JSX.Element {
  const [view, question, chosen, running] = [
    play.view.value,
    play.question.value,
    play.chosen.value,
    play.running.value,
  ];
  const [night, frame] = [ahead.forecast.value, ahead.frame.value];
  const marks = useMemo(() => marksFor(view, night, question, chosen), [view, night, question, chosen]);
  const looked = useRef(false);
  looked.current ||= frame !== null;
  const idea = frame ? null : ideaFor(play, looked.current);
  const notes = frame ? [{ text: describeTurn(view, night, frame.turn) }] : idea ? [] : notesOf(play);
  const goal = question && !idea && notes.length === 0 && view.setup.drill;
  const latest = running && play.showing.value.length > 0 ? play.showing.value : play.shown.value;
  const covered = useSignal(0);
  const overview = useSignal(false);
  const focus = [...(frame ? futureFocus(night, frame, marks) : []), ...focusFor(view, marks, latest)];

  function chooseMove(move: Action): void {
    const refusal = refusalOf(view, move);
    if (refusal) sayWhyNot(describeRefusal(refusal));
    else play.choose(encode(move));
  }

  function tap(thing: Thing): void {
    const card = question?.subject.type === 'hand' ? question.subject.cards[0] : undefined;
    const to = 'place' in thing ? thing.place : null;
    if (running) play.stop();
    else if (card === undefined || to === null) onOpen(thing);
    else chooseMove({ type: 'move', card, to });
  }

  function toggleOverview(): void {
    overview.value = !overview.value;
  }

  return (
    <>
      <Liner
        position={frame ?? view}
        events={latest}
        marks={frame ? futureMarks(marks, night, frame) : marks}
        focus={overview.value ? [] : focus}
        label={playTexts.value.picture((frame ?? view).turn)}
        covered={covered}
        onTap={tap}
      />
      {view.turn < SQUARES.sinking && (
        <Button
          class="liner-overview"
          icon="expand"
          label={playTexts.value.wholeLiner}
          pressed={overview.value}
          onPress={toggleOverview}
        />
      )}
      <BoardNotes edge="bottom" height={covered}>
        {notes.length > 0 && (
          <button
            type="button"
            class="board-note last-news"
            onClick={() => onOpen(chosen ? 'timeline' : 'log')}
          >
            <Lines lines={notes} />
          </button>
        )}
        {goal && (
          <button type="button" class="board-note last-news" onClick={() => onOpen('goal')}>
            {drillStories.value[goal][1]}
          </button>
        )}
        {idea && <Guide play={play} idea={idea} />}
      </BoardNotes>
    </>
  );
}
