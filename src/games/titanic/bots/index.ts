import { at } from '../../../engine/lists.ts';
import type { CommonTasks, ParInput } from '../../../engine/tasks.ts';
import { OFFICERS } from '../data/cards.ts';
import { type Action, encode } from '../rules/actions.ts';
import { openingOf } from '../rules/deal.ts';
import { startDraft } from '../rules/draft.ts';
import { perform, refusalOf } from '../rules/handlers.ts';
import { isIdle } from '../rules/progress.ts';
import { actorOf, isPersons, seatOf, sharedSeat } from '../rules/roles.ts';
import { COMPUTER_SEAT, peopleOf, type Setup } from '../rules/setup.ts';
import type { View } from '../rules/view.ts';
import type { Advice } from './advice.ts';
import { goodPolicy } from './good.ts';
import { lesson } from './lesson.ts';
import { planFor } from './plan.ts';
import { playOut } from './playout.ts';

function par({ setup, seed }: ParInput<Setup>): readonly string[] {
  return playOut(setup, seed, goodPolicy(planFor({ setup, opening: openingOf(seed) }))).actions.map(encode);
}

/** What the computer's roles do now: its answer to a choice, or its orders. Playing the turn is left to the screen. */
function decide({ view }: { view: View }): readonly Action[] {
  const advice = view.over ? [] : goodPolicy(planFor(view), peopleOf(view.setup.roles).length > 0)(view);
  if (view.choice) return actorOf(view) === COMPUTER_SEAT ? advice.map(({ action }) => action) : [];
  const draft = startDraft(view);
  const actions: Action[] = [];
  const order = (action: Action): void => {
    if (refusalOf(draft.position, action)) return;
    perform(draft, action);
    actions.push(action);
  };
  for (const { action, cards } of advice) {
    const seat = cards.length > 0 ? seatOf(view, at(view.cards, at(cards, 0))) : sharedSeat(view);
    if (seat === COMPUTER_SEAT) order(action);
  }
  for (const card of draft.position.cards) {
    if (seatOf(view, card) === COMPUTER_SEAT && isIdle(draft.position, card))
      order({ type: 'wait', card: card.id });
  }
  return actions;
}

/** An officer who is on his way there keeps his own pace. */
function changesNothing(view: View, action: Action): boolean {
  const order = action.type === 'lead' ? at(view.cards, action.card).order : null;
  return action.type === 'lead' && order?.type === 'lead' && order.goal === action.goal;
}

/**
 * The good player's order for each of these cards that needs one. With none named, its next for the
 * people, and for all of that kind. Empty if the orders are good.
 */
function hint({ view, cards }: { view: View; cards: readonly number[] }): readonly Advice[] {
  const advice = goodPolicy(planFor(view))(view).filter(
    ({ action }) => !refusalOf(view, action) && !changesNothing(view, action),
  );
  if (view.choice) return advice;
  const idle = view.cards.filter(
    (card) => isIdle(view, card) && !advice.some((one) => one.cards.includes(card.id)),
  );
  const all = [
    ...advice,
    ...idle.map(({ id }): Advice => ({ action: { type: 'wait', card: id }, why: 'stay', cards: [id] })),
  ];
  if (cards.length > 0) return all.filter((one) => one.cards.some((id) => cards.includes(id)));
  const ours = all.filter((one) => one.cards.every((id) => isPersons(view, at(view.cards, id))));
  const partyOf = ({ action, cards: [id] }: Advice): unknown =>
    id === undefined || action.type === 'duty'
      ? action
      : id > Math.max(...OFFICERS)
        ? at(view.cards, id).kind
        : id;
  return ours.filter((one) => partyOf(one) === partyOf(at(ours, 0)));
}

export const tasks = { par, decide, hint, lesson } satisfies CommonTasks<Setup> & Record<string, unknown>;
