import type { JSX } from 'preact';
import { range } from '../../../../engine/lists.ts';
import { Row, Rows } from '../../../../ui/kit/fields.tsx';
import { navigate } from '../../../../ui/routes.ts';
import { SQUARES } from '../../data/night.ts';
import { isDark, lastCall } from '../../rules/darkness.ts';
import type { Position } from '../../rules/state.ts';
import { playTexts } from '../texts/play.ts';
import type { Topic } from '../texts/rules.ts';
import { timelineTexts } from '../texts/timeline.ts';

const STRIP_LENGTH = 8;

interface Entry {
  readonly turn: number;
  readonly words: readonly string[];
  readonly topic: Topic;
}

type SquareName = keyof typeof SQUARES;

function topicOf(name: SquareName): Topic {
  if (name === 'turbine' || name === 'steamEngine' || name === 'watchEnds') return 'duty';
  if (name === 'carpathia' || name === 'last') return 'carpathia';
  return SQUARES[name] >= SQUARES.sinking ? 'sinking' : 'squares';
}

/** The event squares, last calls and dark turns still to come. */
function entriesOf({ turn, duty, boats }: Position): Entry[] {
  const texts = timelineTexts.value;
  const settled: SquareName[] = [
    ...(duty === 'open' ? [] : (['turbine', 'steamEngine'] as const)),
    ...(duty.startsWith('missed') ? (['watchEnds'] as const) : []),
  ];
  const squares = (Object.keys(SQUARES) as SquareName[]).filter((name) => !settled.includes(name));
  const entries: Entry[] = [
    ...squares.map((name) => ({ turn: SQUARES[name], words: texts.squares[name], topic: topicOf(name) })),
    ...boats
      .filter(({ status }) => status === 'open')
      .map(({ id }): Entry => ({ turn: lastCall(duty, id), words: texts.lastCall(id + 1), topic: 'boats' })),
    ...range(SQUARES.sinking)
      .filter((dark) => isDark(duty, dark))
      .map((dark): Entry => ({ turn: dark, words: texts.dark, topic: 'duty' })),
  ];
  return entries.filter((entry) => entry.turn >= turn).sort((first, second) => first.turn - second.turn);
}

export function TimelineStrip({ position, onOpen }: { position: Position; onOpen(): void }): JSX.Element {
  return (
    <button type="button" class="liner-timeline" onClick={onOpen}>
      <span class="unseen">{playTexts.value.timeline}:</span>
      {entriesOf(position)
        .slice(0, STRIP_LENGTH)
        .map(({ turn, words: [word], topic }) => (
          <span key={`${turn} ${word}`} class={`liner-timeline-${turn === position.turn ? 'now' : topic}`}>
            <b>{turn}</b> {word}{' '}
          </span>
        ))}
    </button>
  );
}

export function TimelineList({ position }: { position: Position }): JSX.Element {
  return (
    <Rows>
      {entriesOf(position).map(({ turn, words: [, sentence], topic }) => (
        <Row
          key={`${turn} ${sentence}`}
          picture={<b class="turn-number">{turn} </b>}
          title={sentence}
          onPress={() => navigate(['rules', 'titanic', topic])}
        />
      ))}
    </Rows>
  );
}
