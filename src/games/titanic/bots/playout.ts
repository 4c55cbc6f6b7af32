import type { Action } from '../rules/actions.ts';
import { type Draft, startDraft } from '../rules/draft.ts';
import { perform, refusalOf } from '../rules/handlers.ts';
import type { Setup } from '../rules/setup.ts';
import type { Position } from '../rules/state.ts';
import { titanic } from '../rules/titanic.ts';
import type { Policy } from './advice.ts';

const PLAY: Action = { type: 'play' };

export interface Playout {
  readonly position: Position;
  readonly actions: readonly Action[];
}

/** Plays a game on one draft, which is many times quicker than `apply`. The policy never sees the seed. */
export function playOut(
  setup: Setup,
  seed: number,
  policy: Policy,
  untilTurn = Number.POSITIVE_INFINITY,
): Playout {
  return playOn(startDraft(titanic.start(setup, seed).position, seed), policy, untilTurn);
}

export function playOn(draft: Draft, policy: Policy, untilTurn: number): Playout {
  const { position } = draft;
  const actions: Action[] = [];
  while (!position.over && position.turn < untilTurn) {
    const owed = position.choice !== null;
    for (const { action } of policy(position)) {
      if (refusalOf(position, action)) {
        if (owed) throw new Error(`A computer player’s answer was refused: ${titanic.encode(action)}`);
        continue;
      }
      perform(draft, action);
      actions.push(action);
    }
    if (owed) continue;
    perform(draft, PLAY);
    actions.push(PLAY);
  }
  return { position, actions };
}
