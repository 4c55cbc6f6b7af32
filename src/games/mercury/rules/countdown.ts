import { lowest } from '../../../engine/lists.ts';
import type { Colour } from '../data/certificates.ts';
import { leftOfColour } from './conditions/register.ts';
import { isSolo } from './setup.ts';
import { HOLDS } from './state.ts';
import { IDLE_ROUNDS, MOVE_LIMIT } from './turns.ts';
import type { View } from './view.ts';

/** Rounds of warning, the present one included. */
const NOTICE = 3;

/** The ending that is near. `left` counts cargoes, or for the others rounds with the present one. */
export type Countdown = { readonly lastRound: boolean; readonly left: number } & (
  | { readonly ending: 'no-cargo' | 'agreed' | 'round-limit' | 'idle' | 'move-limit' }
  | { readonly ending: 'colour-gone'; readonly colour: Colour }
);

/** Known before the last turn of any game of several players, and before a solo run's limit of moves. */
export function countdownOf(view: View): Countdown | null {
  const { setup, round } = view;
  const inRounds = (ending: 'round-limit' | 'idle' | 'move-limit', left: number): Countdown | null =>
    left <= NOTICE ? { ending, left, lastRound: left === 1 && ending !== 'idle' } : null;
  const movesLimit = inRounds('move-limit', Math.ceil(MOVE_LIMIT / view.ships.length) - round + 1);
  if (view.ending || isSolo(setup)) return view.ending ? null : movesLimit;

  // One turn can deliver or sink this many.
  const atOnce = HOLDS * setup.shipsEach;
  const piled = view.piles.flat().map(({ colour }) => colour);
  const colours = setup.conditions.includes('register') ? setup.colours : [];
  const near: (Countdown | null | false)[] = [
    view.lastRoundAgreed && { ending: 'agreed', left: 1, lastRound: true },
    view.remaining <= atOnce && { ending: 'no-cargo', left: view.remaining, lastRound: false },
    ...colours.map((colour) => {
      const left = leftOfColour(view, piled, colour);
      return left <= atOnce && ({ ending: 'colour-gone', colour, left, lastRound: left === 0 } as const);
    }),
    inRounds('round-limit', (setup.roundLimit ?? Infinity) - round + 1),
    inRounds('idle', view.lastBusyRound + IDLE_ROUNDS - round + 1),
    movesLimit,
  ];
  return (
    lowest(
      near.filter((each) => !!each),
      ({ lastRound, left }) => (lastRound ? 0 : left),
    ) ?? null
  );
}
