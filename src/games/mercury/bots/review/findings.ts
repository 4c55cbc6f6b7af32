import { at, range } from '../../../../engine/lists.ts';
import type { Dot } from '../../data/board.ts';
import { mercury } from '../../rules/mercury.ts';
import type { Setup } from '../../rules/setup.ts';
import { pileToScout } from '../brokerage.ts';
import { lateCost, sailingPace } from '../prices.ts';
import { total } from './leg.ts';
import { type Entry, nextPort, sailedFrom } from './log.ts';
import type { Cost, Mistake, RunFinding, Verdict } from './types.ts';

const FINDINGS = 3;

function courseIn(mistake: Mistake): Dot | null {
  return 'better' in mistake ? mistake.better : null;
}

/** A choice that spent moves to lower the risk, or the reverse, is charged only with the balance. */
function netted({ moves, risk }: Cost): Cost {
  if (risk < 0) return { moves: moves + risk, risk: 0 };
  return moves < 0 ? { moves: 0, risk: moves + risk } : { moves, risk };
}

/** The costliest verdicts that stand clear of their noise, each with what the ships really did next. */
export function findingsAmong(
  setup: Setup,
  entries: readonly Entry[],
  verdicts: readonly Verdict[],
): RunFinding[] {
  return verdicts
    .map((verdict) => ({
      ...verdict,
      ...netted({ moves: verdict.moves * sailingPace(setup), risk: verdict.risk }),
    }))
    .filter((verdict) => total(verdict) >= verdict.noise)
    .sort((first, second) => total(second) - total(first))
    .slice(0, FINDINGS)
    .map((verdict) => {
      const { index, ship, mistake, risk } = verdict;
      return {
        ...verdict,
        certificatesLost: risk && risk / lateCost(setup),
        played: sailedFrom(entries, index, ship, mistake.type === 'load' ? 2 : 1),
        courses: range(setup.shipsEach).map((other) =>
          other === ship ? courseIn(mistake) : nextPort(entries, index, other),
        ),
      };
    });
}

/**
 * Each choice is judged by what the player could see, so what face-down piles cost shows only in the total.
 * It is laid on the first throw before which the expert would have called the broker.
 */
export function sailingBlind(entries: readonly Entry[], unexplained: number, noise: number): Verdict[] {
  for (const [index, { before, action, after }] of entries.entries()) {
    const port = action.type === 'throw' ? pileToScout(mercury.view(before)) : undefined;
    if (port === undefined) continue;
    const moment = { index, move: at(before.players, 0).moves, ship: after.turn.toMove[0] ?? 0 };
    return [{ ...moment, mistake: { type: 'blind', port }, moves: unexplained, risk: 0, better: [], noise }];
  }
  return [];
}
