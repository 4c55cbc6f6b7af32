import { sum } from '../../../../engine/lists.ts';
import type { Setup } from '../../rules/setup.ts';
import { lateCost } from '../prices.ts';
import { total } from './leg.ts';
import type { RunReview, Verdict } from './types.ts';

const FINDINGS = 3;
/** Plans are priced for one die a ship. Two ships choose between two dice, and so need fewer moves. */
const TWO_SHIP_PACE = 0.945;
/** Over buried cards a plan is a guess. Its errors lean one way, and so add up to this share of the costs. */
const BURIED_DOUBT = 0.15;

export interface Throw {
  readonly move: number;
  readonly dice: readonly number[];
  /** In moves, beside the average throw from the same place. */
  readonly luck: number;
  readonly variance: number;
}

/** Never −0, which would print with a sign. */
function whole(value: number): number {
  return Math.round(value) || 0;
}

function timelineOf(verdicts: readonly Verdict[], throws: readonly Throw[]): RunReview['timeline'] {
  const decided = new Map<number, number>();
  for (const { move, moves } of verdicts) decided.set(move, (decided.get(move) ?? 0) + moves);
  let cost = 0;
  return throws.map(({ move, luck }, index) => {
    // A voyage's verdict bears the move before its throw.
    cost += luck + (decided.get(throws[index - 1]?.move ?? 0) ?? 0);
    return [move, cost];
  });
}

export function sumUp(
  setup: Setup,
  moves: number,
  plannedVerdicts: readonly Verdict[],
  plannedThrows: readonly Throw[],
): RunReview {
  const pace = setup.shipsEach === 2 ? TWO_SHIP_PACE : 1;
  const verdicts = plannedVerdicts.map((verdict) => ({ ...verdict, moves: verdict.moves * pace }));
  const throws = plannedThrows.map((thrown) => ({ ...thrown, luck: thrown.luck * pace }));
  const luck = whole(sum(throws.map((thrown) => thrown.luck)));
  const decisions = whole(sum(verdicts.map((verdict) => verdict.moves)));
  const doubts = verdicts.map((verdict) => Math.min(verdict.noise, Math.abs(verdict.moves)));
  const buried = setup.colours.length > 1 && !setup.conditions.includes('register');
  const lean = buried ? BURIED_DOUBT * decisions : 0;
  return {
    moves,
    baseline: moves - luck - decisions,
    luck,
    decisions,
    luckRange: whole(2 * pace * Math.sqrt(sum(throws.map((thrown) => thrown.variance)))),
    noise: Math.max(1, Math.ceil(lean + Math.sqrt(sum(doubts.map((doubt) => doubt * doubt))))),
    findings: verdicts
      .filter((verdict) => total(verdict) >= verdict.noise)
      .sort((first, second) => total(second) - total(first))
      .slice(0, FINDINGS)
      .map((verdict) => ({ ...verdict, certificatesLost: verdict.risk && verdict.risk / lateCost(setup) })),
    timeline: timelineOf(verdicts, throws),
    dice: throws.flatMap((thrown) => thrown.dice),
  };
}
