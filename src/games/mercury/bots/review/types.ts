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
  | { readonly type: 'stay'; readonly better: Dot };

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
  readonly played: readonly Dot[];
  readonly better: readonly Dot[];
  /** In moves, the least cost that the planner can tell from none at this point. */
  readonly noise: number;
}

export interface Finding extends Verdict {
  /** How many more certificates were likely not to count. */
  readonly certificatesLost: number;
}

/** In whole moves, `baseline + luck + decisions` is `moves`. Less is better throughout. */
export interface RunReview {
  readonly moves: number;
  /** What the run would have taken with average dice and the best choices found. */
  readonly baseline: number;
  readonly luck: number;
  readonly decisions: number;
  /** Nineteen runs in twenty have no more luck than this, either way. */
  readonly luckRange: number;
  /** `decisions` below this cannot be told from none. */
  readonly noise: number;
  /** The costliest first. */
  readonly findings: readonly Finding[];
  /** After each throw: the moves made, and what luck and decisions had cost by then. */
  readonly timeline: readonly (readonly [move: number, cost: number])[];
  readonly dice: readonly number[];
}
