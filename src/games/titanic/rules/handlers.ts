import { dispatch } from '../../../engine/handlers.ts';
import { type Action, type ActionType, isWellFormed } from './actions.ts';
import { exchange, free, move } from './by-hand.ts';
import { choose, hold, launch } from './choices.ts';
import type { Draft, Handler } from './draft.ts';
import { brief, duty, fetchGroup, go, lead, load, round, send, wait, waitAll } from './orders.ts';
import type { Reason } from './refusals.ts';
import type { Position } from './state.ts';
import { play } from './turn.ts';

const HANDLERS: { readonly [Type in ActionType]: Handler<Type> } = {
  play,
  choose,
  launch,
  hold,
  brief,
  load,
  fetch: fetchGroup,
  lead,
  duty,
  go,
  send,
  wait,
  'wait-all': waitAll,
  round,
  move,
  exchange,
  free,
};

/** What rules out every action of a type at this point of the game. */
function stageRefusal(position: Position, type: ActionType): Reason | null {
  if (position.over) return 'game-over';
  return position.choice && type !== 'choose' && type !== 'launch' && type !== 'hold' ? 'choice-owed' : null;
}

const actions = dispatch<Position, Draft, Action, Reason>(HANDLERS, stageRefusal);

export const { legalOfType, legalActions, perform } = actions;

export function refusalOf(position: Position, action: Action): Reason | null {
  return isWellFormed(action) ? actions.refusalOf(position, action) : 'unknown-action';
}
