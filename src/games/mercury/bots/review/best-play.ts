import { at, sum } from '../../../../engine/lists.ts';
import type { Report } from '../../../../engine/tasks.ts';
import { mercury } from '../../rules/mercury.ts';
import type { Setup } from '../../rules/setup.ts';
import type { State } from '../../rules/state.ts';
import { playOut } from '../par.ts';
import { certificatesLost } from '../projection.ts';
import { luckOf } from './leg.ts';
import type { BestPlay } from './types.ts';

/** By the number of trials, what turns their spread into the range of 19 further runs in 20: t × √(1 + 1/n). */
const REACH: Readonly<Record<number, number>> = { 3: 4.97, 4: 3.56, 5: 3.04 };
/** The most trials, and the moves from which a run counts as long. */
const TRIALS = { usual: 5, long: 4, longFrom: 300 };
/** In moves. A few runs can agree by chance, and the figures beside the margin are rounded. */
const LEAST_MARGIN = 2;
/** The same as a share of the run, where one die can change the whole plan. */
const LEAST_UNSTEADY_MARGIN = 0.04;
/** More throws than any game has, so that each trial has dice of its own. */
const DICE_APART = 10_000;

type Trial = Omit<BestPlay, 'margin'>;

/** The expert's run from a start: its moves less its luck, and the certificates that did not count. */
export function withoutLuck(start: State, onProgress?: (moves: number) => void): Trial {
  let luck = 0;
  const { state } = playOut(start, ['expert'], (step, memory) => {
    if (step.events.some(({ type }) => type === 'delivered')) onProgress?.(at(step.state.players, 0).moves);
    if (!memory || !step.events.some(({ type }) => type === 'thrown')) return;
    luck += luckOf(step.state, (ship) =>
      at(memory.orders, ship).goals.map(({ port, after }) => ({ port, moves: after, risk: 0 })),
    ).luck;
  });
  return { moves: at(state.players, 0).moves - luck, lost: certificatesLost(state) };
}

function leastMargin({ conditions, shipsEach, colours }: Setup, moves: number): number {
  const unsteady = conditions.includes('dispatcher') || shipsEach > 1 || colours.length > 1;
  return Math.max(LEAST_MARGIN, unsteady ? LEAST_UNSTEADY_MARGIN * moves : 0);
}

function averageOf(trials: readonly Trial[], least: number): BestPlay {
  const { length } = trials;
  const moves = sum(trials.map((trial) => trial.moves)) / length;
  const squares = sum(trials.map((trial) => (trial.moves - moves) * (trial.moves - moves)));
  const reach = REACH[length];
  return {
    moves,
    margin: reach ? Math.max(least, reach * Math.sqrt(squares / (length - 1))) : Number.POSITIVE_INFINITY,
    lost: sum(trials.map((trial) => trial.lost)) / length,
  };
}

/** What the expert makes of a deal with average dice. It plays the same cards with other dice until its runs agree. */
export function bestPlay(setup: Setup, seed: number, expectedMoves: number, report: Report): BestPlay {
  const most = expectedMoves > TRIALS.longFrom ? TRIALS.long : TRIALS.usual;
  const start = mercury.start(setup, seed);
  const least = leastMargin(setup, expectedMoves);
  const trials: Trial[] = [];
  const progress = (moves: number): void =>
    report((trials.length + Math.min(1, moves / expectedMoves)) / most);
  do trials.push(withoutLuck({ ...start, throws: (trials.length + 1) * DICE_APART }, progress));
  while (trials.length < most && averageOf(trials, least).margin > least);
  return averageOf(trials, least);
}
