import { type Draw, pick } from '../../../engine/chance.ts';
import type { Action, ActionType } from '../rules/actions.ts';
import { legalActions, legalOfType } from '../rules/handlers.ts';
import type { Position } from '../rules/state.ts';
import type { Advice, Policy } from './advice.ts';

const ORDERS: readonly ActionType[] = ['brief', 'load', 'fetch', 'lead', 'duty', 'go'];

function cardOf(position: Position, action: Action): number | null {
  return 'card' in action ? action.card : position.commander;
}

/** Any order, for each card that has none. */
export function randomPolicy(draw: Draw): Policy {
  const anyOf = (actions: readonly Action[]): Advice[] =>
    actions.length === 0 ? [] : [{ action: pick(actions, draw), why: 'stay', cards: [] }];
  return (position) => {
    if (position.choice) return anyOf(legalActions(position));
    const idle = position.cards.filter(
      (card) =>
        card.status === 'free' &&
        !card.order &&
        (card.id !== position.commander || position.loading === null),
    );
    const orders = idle.length > 0 ? ORDERS.flatMap((type) => legalOfType(position, type)) : [];
    return idle.flatMap((card) => anyOf(orders.filter((action) => cardOf(position, action) === card.id)));
  };
}
