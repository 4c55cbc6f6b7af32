import { at } from '../../../../engine/lists.ts';
import type { Advice, Why } from '../../bots/advice.ts';
import type { Action } from '../../rules/actions.ts';
import { waitingIn } from '../../rules/cards.ts';
import { idsOf } from '../../rules/changes.ts';
import { startDraft } from '../../rules/draft.ts';
import { perform } from '../../rules/handlers.ts';
import type { Position } from '../../rules/state.ts';
import { withColumn } from './proposals.ts';
import type { OrderQuestion } from './questions.ts';
import { arrange, goalOf, type Option, type Situation, weigh } from './rows.ts';

/** The reason that goes with a hint. */
export type HintWhy = Why | 'cure' | 'play-on' | 'three-stars' | 'fewer-stars';

/** Alike for two sets of actions that leave these cards with the same errands. */
export function gist(view: Position, actions: readonly Action[], cards: readonly number[]): string {
  if (cards.length === 0) return JSON.stringify(actions);
  const draft = startDraft(view);
  for (const action of actions) perform(draft, action);
  const after = cards.map((id) => at(draft.position.cards, id));
  const errands = after.map(({ order, avoids }) => [order?.type === 'wait' ? null : order, avoids]);
  return JSON.stringify([draft.position.loading, errands]);
}

/** A cure that keeps to the present orders and harms nobody is always good advice. */
export function plainCure({ subject, options }: OrderQuestion): Option | undefined {
  if (subject.type !== 'warning') return undefined;
  return options.find(
    ({ order, help = [], harm }) =>
      !order &&
      help.every(({ type }) => !['clear', 'onward', 'leave'].includes(type)) &&
      harm.doomed.length + harm.strayed.length === 0,
  );
}

/** The row that carries out all of the advice: one of the question's, or else a new one. */
export function advisedOption(
  situation: Situation,
  { subject, options }: OrderQuestion,
  advice: readonly Advice[],
): Option {
  const { view } = situation;
  const actions = advice.map(({ action }) => action);
  const advised = [...new Set(advice.flatMap(({ cards }) => cards))];
  const asked = subject.type === 'orders' ? subject.cards : advised;
  const wanted = gist(view, actions, asked);
  const known = options.find(
    (option) =>
      !option.help?.some(({ type }) => type === 'clear' || type === 'stay') &&
      gist(view, option.actions, asked) === wanted,
  );
  if (known) return known;
  const order = actions.findLast(({ type }) => type !== 'wait') ?? at(actions, 0);
  const walkers = advice
    .filter(({ action }) => action.type !== 'wait' || order.type === 'wait')
    .flatMap(({ cards }) => cards);
  const sought =
    order.type === 'fetch'
      ? idsOf(waitingIn(view, order.group))
      : order.type === 'brief'
        ? [order.officer]
        : [];
  const cards = [...new Set([...walkers.flatMap((id) => withColumn(view, at(view.cards, id))), ...sought])];
  const ways = new Set(
    actions.filter(({ type }) => type !== 'wait').map((action) => `${action.type} ${goalOf(view, action)}`),
  );
  const part =
    asked.length < 2
      ? undefined
      : ways.size > 1
        ? 'mixed'
        : walkers.length < asked.length
          ? 'few'
          : undefined;
  const option = weigh(situation, { order, actions, cards, part });
  return arrange(situation, [option])[0] ?? option;
}
