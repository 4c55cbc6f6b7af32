import type { ParInput } from '../../../../engine/tasks.ts';
import type { Dot } from '../../data/board.ts';
import type { Certificate } from '../../data/certificates.ts';
import type { Setup } from '../../rules/setup.ts';

export interface ReviewInput extends ParInput<Setup> {
  readonly actions: readonly string[];
}

/** What was decided. `port` is where the player went, and `better` where the best plan leads. */
export type Mistake =
  | { readonly type: 'start' | 'course'; readonly port: Dot; readonly better: Dot }
  | { readonly type: 'steering' | 'sinking'; readonly die: number; readonly better: Dot }
  | { readonly type: 'leave'; readonly certificate: Certificate }
  | {
      readonly type: 'load';
      readonly certificate: Certificate;
      readonly better: Dot;
      readonly instead: Certificate | null;
    }
  | { readonly type: 'stay'; readonly better: Dot }
  /** Sailing on with piles face down, of which `port` has the nearest. */
  | { readonly type: 'blind'; readonly port: Dot };

/** A cost in moves, and apart from them the risk that certificates fail to count, priced in moves. */
export interface Cost {
  readonly moves: number;
  readonly risk: number;
}

export interface Verdict extends Cost {
  readonly mistake: Mistake;
  /** The length of the log just before the decision. */
  readonly index: number;
  /** The moves made by then. */
  readonly move: number;
  readonly ship: number;
  readonly better: readonly Dot[];
  /** In moves, the least cost that the planner can tell from none at this point. */
  readonly noise: number;
}

export interface RunFinding extends Verdict {
  /** How many more certificates were likely not to count. */
  readonly certificatesLost: number;
  /** The dots that the ship really sailed from there. */
  readonly played: readonly Dot[];
  /** By ship, the port to make for when trying again from there. Null leaves the choice open. */
  readonly courses: readonly (Dot | null)[];
}

/** What the expert makes of a deal with average dice. */
export interface BestPlay {
  readonly moves: number;
  /** Nineteen of its runs in twenty come this close, once their luck is taken off. */
  readonly margin: number;
  /** The certificates that do not count, on average. */
  readonly lost: number;
}

/** What can be shown while the review is still being made. */
export interface ReviewSoFar {
  /** The costliest first. */
  readonly findings: readonly RunFinding[];
  /** After each throw: the moves made, and the projected finish. */
  readonly timeline: readonly (readonly [move: number, finish: number])[];
}

/** In whole moves, `baseline + luck + decisions` is `moves`. Less is better throughout. */
export interface RunReview extends ReviewSoFar {
  /** The result, or the projected finish of a run that was cut short. */
  readonly moves: number;
  readonly cutShort: boolean;
  /** Best play on this deal. */
  readonly baseline: number;
  readonly luck: number;
  readonly decisions: number;
  /** Nineteen runs in twenty have no more luck than this, either way. */
  readonly luckRange: number;
  /** The ± on `baseline`, and so on `decisions`. */
  readonly noise: number;
  /** The certificates that did not count, in the run and on average in best play. */
  readonly lost: { readonly played: number; readonly best: number };
  readonly dice: readonly number[];
}
