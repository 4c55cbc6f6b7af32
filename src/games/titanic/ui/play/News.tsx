import type { JSX } from 'preact';
import { at } from '../../../../engine/lists.ts';
import { Die } from '../../../../ui/kit/Die.tsx';
import { SQUARES } from '../../data/night.ts';
import { isClass, officerOf } from '../../rules/cards.ts';
import { drillOf } from '../../rules/drill.ts';
import type { GameEvent } from '../../rules/events.ts';
import { isPersons } from '../../rules/roles.ts';
import type { Card } from '../../rules/state.ts';
import type { View } from '../../rules/view.ts';
import { describeEvent, topicOf } from '../texts/events.ts';
import type { Topic } from '../texts/rules.ts';

export interface Line {
  readonly text: string;
  readonly die?: number;
  readonly warning?: boolean;
  /** The rule behind it. */
  readonly topic?: Topic;
}

/** Who is free to take orders is no news to people who cannot give them. */
function isComputersAffair(view: View, event: GameEvent): boolean {
  const sailors = view.cards.filter(({ kind }) => kind === 'sailor');
  const cards =
    event.type === 'freed'
      ? event.cards.map((id) => at(view.cards, id))
      : event.type === 'sailors-released'
        ? sailors
        : [];
  return cards.length > 0 && !cards.some((card) => isPersons(view, card));
}

/** How a drill's bystanders get on is no news either, unless they are lost. */
function isBystandersAffair(view: View, event: GameEvent): boolean {
  const drill = drillOf(view.setup);
  if (!drill) return false;
  if (event.type === 'square') return event.square === 'bow-pair';
  const cards = view.cards.filter(({ id, group }) =>
    event.type === 'joined' ? group === event.group : event.type === 'strayed' && event.cards.includes(id),
  );
  const isPlayers = ({ id, kind }: Card): boolean =>
    drill.cards.includes(id) || (isClass(kind) && isPersons(view, at(view.cards, officerOf(kind))));
  return cards.length > 0 && !cards.some(isPlayers);
}

/** A throw and the seat that it gave make one line. Until the sinking, the status tells of the Carpathia. */
export function linesOf(
  view: View,
  events: readonly GameEvent[],
  inFull = view.turn >= SQUARES.sinking,
): Line[] {
  const lines: Line[] = [];
  for (const [index, event] of events.entries()) {
    const untold =
      (!inFull && (event.type === 'carpathia' || isBystandersAffair(view, event))) ||
      isComputersAffair(view, event);
    const text = untold ? null : describeEvent(event, view);
    const before = events[index - 1];
    if (!text) continue;
    if (event.type !== 'seated' || before?.type !== 'boarding')
      lines.push({ text, die: 'die' in event ? event.die : undefined, topic: topicOf(event) });
    else if (before.pick !== 'face')
      lines.push({ text: `${lines.pop()?.text} ${text}`, die: before.die, topic: 'boats' });
  }
  return lines;
}

/** `first` is the number of the first line, so that only a new die tumbles. */
export function Lines({ lines, first = 0 }: { lines: readonly Line[]; first?: number }): JSX.Element {
  return (
    <>
      {lines.map(({ text, die, warning }, index) => (
        <span
          key={`${first + index} ${text}`}
          class={warning ? 'liner-news-line warning' : 'liner-news-line'}
        >
          {die && <Die face={die} thrown decorative />}
          {warning && <span aria-hidden="true">⚠︎</span>}
          <span>{text}</span>
        </span>
      ))}
    </>
  );
}
