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

function handlerOf<Type extends ActionType>(type: Type): Handler<Type> {
  return HANDLERS[type];
}

/** What rules out every action of a type at this point of the game. */
function stageRefusal(position: Position, type: ActionType): Reason | null {
  if (position.over) return 'game-over';
  return position.choice && type !== 'choose' && type !== 'launch' && type !== 'hold' ? 'choice-owed' : null;
}

export function refusalOf(position: Position, action: Action): Reason | null {
  if (!isWellFormed(action)) return 'unknown-action';
  return stageRefusal(position, action.type) ?? handlerOf(action.type).refusal(position, action);
}

export function legalOfType(position: Position, type: ActionType): Action[] {
  if (stageRefusal(position, type)) return [];
  const handler = handlerOf(type);
  return handler.candidates(position).filter((action) => !handler.refusal(position, action));
}

export function legalActions(position: Position): Action[] {
  return Object.keys(HANDLERS).flatMap((type) => legalOfType(position, type as ActionType));
}

/** Carries out an action that was not refused. */
export function perform(draft: Draft, action: Action): void {
  handlerOf(action.type).apply(draft, action);
}
