import { at, sum } from '../../../engine/lists.ts';
import { canLoad } from './cargo.ts';
import type { Draft, Handler } from './draft.ts';
import { layOut } from './piles.ts';
import { isSolo } from './setup.ts';
import { activeShips, type Ending, newTurn } from './state.ts';

export const IDLE_ROUNDS = 30;
export const MOVE_LIMIT = 5_000;

function finish(draft: Draft, ending: Ending): void {
  draft.state.ending = ending;
  draft.events.push({ type: 'ended', ending });
}

/** M14 and M18. */
function endingAfterRound({ state, conditions }: Draft): Ending | null {
  for (const condition of conditions) {
    const ending = condition.endingAfterRound?.(state);
    if (ending) return ending;
  }
  if (state.lastRoundAgreed) return 'agreed';
  if (state.round === state.setup.roundLimit) return 'round-limit';
  return state.round - state.lastBusyRound >= IDLE_ROUNDS ? 'idle' : null;
}

function passTurn(draft: Draft): void {
  const { state } = draft;
  const seat = (state.turn.seat + 1) % state.players.length;
  const ending =
    (seat === 0 && !isSolo(state.setup) ? endingAfterRound(draft) : null) ??
    (sum(state.players.map((player) => player.moves)) >= MOVE_LIMIT ? 'move-limit' : null);
  if (ending) {
    finish(draft, ending);
    return;
  }
  if (seat === 0) state.round++;
  state.turn = newTurn(seat);
  draft.events.push({ type: 'turn', seat, round: state.round });
}

/** Follows every action: ends the game, lays the set out again (M12), or passes a turn with nothing left in it. */
export function settle(draft: Draft): void {
  const { state, conditions } = draft;
  const { turn, setup } = state;
  if (state.ending) return;
  if (state.remaining === 0 && setup.target === null) {
    // The last cargo may have sunk, and then no new ship is needed.
    turn.diversion = null;
    finish(draft, 'no-cargo');
    return;
  }
  if (turn.diversion) return;
  if (setup.target !== null && at(state.players, 0).cash >= setup.target) {
    finish(draft, 'target');
    return;
  }
  if (state.remaining === 0) {
    layOut(draft);
    draft.events.push({ type: 'laid-out' });
  }
  if (!turn.thrown || turn.toMove.length > 0) return;
  if (activeShips(state).some((ship) => canLoad(draft, ship))) return;
  if (!conditions.some((condition) => condition.keepsTurnOpen?.(state))) passTurn(draft);
}

export const end: Handler<'end'> = {
  candidates: () => [{ type: 'end' }],
  refusal({ state }) {
    if (!state.turn.thrown) return 'not-thrown';
    return state.turn.toMove.length > 0 ? 'must-move' : null;
  },
  apply: passTurn,
};

export const lastRound: Handler<'last-round'> = {
  candidates: () => [{ type: 'last-round' }],
  refusal({ state }) {
    if (isSolo(state.setup)) return 'several-only';
    return state.lastRoundAgreed ? 'already-agreed' : null;
  },
  apply(draft) {
    draft.state.lastRoundAgreed = true;
    draft.events.push({ type: 'last-round' });
  },
};

export const giveUp: Handler<'give-up'> = {
  candidates: () => [{ type: 'give-up' }],
  refusal: ({ state }) => (isSolo(state.setup) ? null : 'solo-only'),
  apply: (draft) => finish(draft, 'gave-up'),
};
