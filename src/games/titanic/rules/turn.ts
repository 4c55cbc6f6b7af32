import { at } from '../../../engine/lists.ts';
import { CLASSES } from '../data/cards.ts';
import { throwForSeat } from './boarding.ts';
import { launchAndLower, offerLaunch } from './boats.ts';
import { findSuccessor } from './command.ts';
import type { Draft, Handler } from './draft.ts';
import { judgeDrill } from './drill.ts';
import { checkDuty } from './duty.ts';
import { moveEveryone } from './movement.ts';
import { reviewOrders } from './progress.ts';
import { cut, steamCarpathia, throwForRescue } from './sinking.ts';
import { breakWave, flood, playSquare } from './squares.ts';

type Step = (draft: Draft) => void;

function endIfAllDecided({ position, events }: Draft): void {
  position.over = position.cards.every((card) => card.fate !== null);
  if (position.over) events.push({ type: 'over' });
}

function withDice(step: Step): Step {
  return (draft) => draft.seed === null || step(draft);
}

const BEFORE_MOVEMENT: readonly Step[] = [
  flood,
  playSquare,
  ...CLASSES.map((kind) => (draft: Draft) => breakWave(draft, kind)),
  withDice(cut),
  findSuccessor,
  reviewOrders,
  endIfAllDecided,
];

const AFTER_MOVEMENT: readonly Step[] = [
  reviewOrders,
  checkDuty,
  // A look ahead goes on past the end of a drill, so that a row can tell where its order leads.
  withDice(judgeDrill),
  withDice(throwForSeat),
  withDice(throwForRescue),
  offerLaunch,
  launchAndLower,
  withDice(steamCarpathia),
  endIfAllDecided,
];

/** T9. Movement is the one step that waits for the players. */
const STEPS: readonly (Step | null)[] = [...BEFORE_MOVEMENT, null, ...AFTER_MOVEMENT];

/** Plays on to the next choice, the next turn's movement or the end. */
export function advance(draft: Draft): void {
  const { position } = draft;
  while (!position.choice && !position.over) {
    const step = at(STEPS, position.step);
    if (!step) return;
    position.step = (position.step + 1) % STEPS.length;
    step(draft);
  }
}

/** All that follows movement. */
export function finishTurn(draft: Draft): void {
  draft.position.step++;
  advance(draft);
}

export const play: Handler<'play'> = {
  candidates: () => [{ type: 'play' }],
  refusal: () => null,
  apply(draft) {
    draft.position.stops = [];
    if (moveEveryone(draft)) finishTurn(draft);
    else reviewOrders(draft);
  },
};
