import { sum } from '../../../../engine/lists.ts';
import type { Setup } from '../../rules/setup.ts';
import { sailingPace } from '../prices.ts';
import { findingsAmong, sailingBlind } from './findings.ts';
import type { Luck } from './leg.ts';
import type { Entry } from './log.ts';
import type { BestPlay, RunReview, Verdict } from './types.ts';

/** In moves: anything less would be shown as none. */
const LEAST_SLIP = 0.5;

export interface Throw extends Luck {
  readonly move: number;
  readonly dice: readonly number[];
  /** The projected finish, once it was thrown. */
  readonly finish: number;
}

/** All that was noted on the way through a run. */
export interface Account extends Pick<RunReview, 'moves' | 'cutShort'> {
  /** The error in `moves`, where they are projected. */
  readonly doubt: number;
  readonly lost: number;
  readonly entries: readonly Entry[];
  readonly verdicts: readonly Verdict[];
  readonly throws: readonly Throw[];
}

/** Never −0, which would print with a sign. */
function whole(value: number): number {
  return Math.round(value) || 0;
}

export function timelineOf(throws: readonly Throw[]): RunReview['timeline'] {
  return throws.map(({ move, finish }) => [move, finish]);
}

export function sumUp(setup: Setup, account: Account, best: BestPlay): RunReview {
  const { entries, verdicts, throws, cutShort } = account;
  const [moves, baseline] = [whole(account.moves), whole(best.moves)];
  const luck = whole(sum(throws.map((thrown) => thrown.luck)));
  const decisions = moves - baseline - luck;
  const noise = Math.ceil(best.margin + account.doubt);
  // Verdicts are in a plan's moves.
  const unexplained = decisions / sailingPace(setup) - sum(verdicts.map((verdict) => verdict.moves));
  const clear = findingsAmong(setup, entries, [...verdicts, ...sailingBlind(entries, unexplained, noise)]);
  // A real loss made of small slips is best shown by the largest of them.
  const slips = decisions > noise ? verdicts.map((verdict) => ({ ...verdict, noise: LEAST_SLIP })) : [];
  return {
    moves,
    cutShort,
    baseline,
    luck,
    decisions,
    luckRange: whole(2 * Math.sqrt(sum(throws.map((thrown) => thrown.variance)))),
    noise,
    lost: { played: account.lost, best: best.lost },
    findings: clear.length > 0 ? clear : findingsAmong(setup, entries, slips).slice(0, 1),
    timeline: timelineOf(throws),
    dice: throws.flatMap((thrown) => thrown.dice),
  };
}
