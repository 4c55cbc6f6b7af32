import { at } from '../../../engine/lists.ts';
import type { CommonTasks, ParInput } from '../../../engine/tasks.ts';
import { type Action, encode } from '../rules/actions.ts';
import { openingOf } from '../rules/deal.ts';
import { startDraft } from '../rules/draft.ts';
import { perform, refusalOf } from '../rules/handlers.ts';
import { isIdle } from '../rules/progress.ts';
import { actorOf, seatOf, sharedSeat } from '../rules/roles.ts';
import { COMPUTER_SEAT, peopleOf, type Setup } from '../rules/setup.ts';
import type { View } from '../rules/view.ts';
import type { Advice } from './advice.ts';
import { goodPolicy } from './good.ts';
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

/** The good player's choice for these cards, or for any of a person's if none are named. */
function hint({ view, cards }: { view: View; cards: readonly number[] }): Advice {
  const advice = goodPolicy(planFor(view))(view).filter(({ action }) => !refusalOf(view, action));
  const concerns = (id: number): boolean =>
    cards.length > 0 ? cards.includes(id) : seatOf(view, at(view.cards, id)) !== COMPUTER_SEAT;
  const found = advice.find(
    (one) => one.cards.some(concerns) || (one.cards.length === 0 && cards.length === 0),
  );
  if (found) return found;
  const idle = cards.find((id) => isIdle(view, at(view.cards, id)));
  if (idle !== undefined) return { action: { type: 'wait', card: idle }, why: 'stay', cards };
  return { action: { type: 'play' }, why: 'play-on', cards: [] };
}

export const tasks = { par, decide, hint } satisfies CommonTasks<Setup> & Record<string, unknown>;
