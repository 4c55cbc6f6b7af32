import type { Setup } from '../../rules/setup.ts';
import { passageTo } from '../steering.ts';
import type { Departure } from './judge.ts';
import { NO_COST, plus, total, type Valued } from './leg.ts';
import type { Cost, Verdict } from './types.ts';

/** Where a decision stands in the log. */
export type Moment = Pick<Verdict, 'index' | 'move' | 'ship'>;

/** One landing, beside the best that the dice allowed. */
export interface Slip extends Cost {
  readonly moment: Moment;
  readonly die: number;
  /** Its cost if the port that the ship went to is taken as settled. */
  readonly steering: Cost;
  readonly played: Valued;
  readonly best: Valued;
}

/** One ship's way from port to port. */
export interface Crossing {
  readonly moment: Moment;
  readonly departure: Departure;
  /** How many certificates aboard were past their term as it began. */
  readonly overdue: number;
  readonly slips: Slip[];
}

/**
 * Judged landing by landing, a player may change course to suit the dice. Judged from the quay, a player
 * is not blamed for dice that would have suited another port. The kinder account stands.
 */
function voyageCost({ departure, slips }: Crossing): Cost {
  const underWay = slips.reduce<Cost>((cost, slip) => plus(cost, slip), NO_COST);
  const fromQuay = slips.reduce((cost, slip) => plus(cost, slip.steering), departure.detour);
  return plus(departure.judgement ?? NO_COST, total(underWay) < total(fromQuay) ? underWay : fromQuay);
}

/** Blames a voyage's whole cost on its chief cause: the choice made in port, or the worst landing. */
export function verdictOn(setup: Setup, voyage: Crossing): Verdict | null {
  const { departure, slips, moment } = voyage;
  const { judgement, detour, noise } = departure;
  const { moves, risk } = voyageCost(voyage);
  const sinking = slips.find(({ played }) => played.sinks);
  if (!sinking && judgement && 2 * total(plus(judgement, detour)) >= moves + risk) {
    return { ...judgement, ...moment, moves, risk };
  }
  // Of several slips much alike, the first is where the ship went astray.
  const worst = Math.max(...slips.map(total));
  const slip = sinking ?? slips.find((other) => total(other) >= worst / 2);
  if (!slip) return null;
  const { landing, port } = slip.best;
  return {
    ...slip.moment,
    moves,
    risk,
    noise,
    mistake: { type: sinking ? 'sinking' : 'steering', die: slip.die, better: port },
    better: [...landing.path, ...passageTo(setup, port).route(landing.to).slice(1)],
  };
}
