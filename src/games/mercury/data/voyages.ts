import { type Dot, dotNamed } from './board.ts';
import voyages from './voyages.json' with { type: 'json' };

/** A certificate of a short deal. No two start in one port. */
export type Job = readonly [from: Dot, to: Dot];

/** A short deal with a proved best. */
export interface RouteProblem {
  readonly start: Dot;
  readonly jobs: readonly Job[];
  /** The length of the shortest route, to three decimals. */
  readonly best: number;
}

/** What a teaching voyage adds to the plain game. */
export interface Teaching {
  /** The seed of its dice, which are the same at every try. */
  readonly dice: number;
  /** What the expert and the sensible captain make of them: moves or, against a rival, deliveries. */
  readonly captains: readonly number[];
  readonly target?: number;
  readonly condition?: string;
  /** The start port of a second ship, or of a rival's. */
  readonly sister?: string;
  readonly rival?: string;
}

/** `best` is 0 in a teaching voyage. */
export interface Voyage extends RouteProblem {
  readonly teaching?: Teaching;
}

interface Listed {
  readonly id: string;
  readonly start: string;
  readonly jobs: Readonly<Record<string, string | undefined>>;
  readonly best?: number;
  readonly teaching?: Teaching;
}

/** The ladder, in order. Saves name a voyage by its id, so a released one never changes. */
export const VOYAGES: ReadonlyMap<string, Voyage> = new Map(
  voyages.map(({ id, start, jobs, best = 0, teaching }: Listed) => [
    id,
    {
      start: dotNamed(start),
      jobs: Object.entries(jobs).map(([from, to = '']): Job => [dotNamed(from), dotNamed(to)]),
      best,
      teaching,
    },
  ]),
);
