import { at } from '../../../engine/lists.ts';
import { BOATS } from '../data/boats.ts';
import {
  CLASSES,
  GROUPS_TO_FETCH,
  type GroupId,
  KINDS,
  type Kind,
  OFFICERS,
  OPENINGS,
} from '../data/cards.ts';
import plans from '../data/plans.json';
import { PACES, type Pace, type Position } from '../rules/state.ts';

const SECOND_TRIPS = ['never', 'afterwards', 'together'] as const;

export interface OfficerPlan {
  readonly groups: readonly GroupId[];
  readonly second: (typeof SECOND_TRIPS)[number];
  readonly pace: Pace;
  /** For each trip, the most forward destination, as an index into `GOALS`. */
  readonly destinations: readonly number[];
}

export interface KindPlan {
  /** The turns from which the kind leaves station I, and station II, to others. */
  readonly shifts: readonly number[];
  readonly poopTurn: number;
  readonly poopCount: number;
}

/** What the good player does not work out for itself. `npm run tune` finds the numbers. */
export interface Strategy {
  /** The officers in the order that the captain visits them. */
  readonly sequence: readonly number[];
  /** Which of the nearest sailors takes the duty, or null for none. */
  readonly dutyRank: number | null;
  readonly officers: readonly OfficerPlan[];
  /** For each boat, how many turns before last call to stop hoping for a 5. */
  readonly patience: readonly number[];
  readonly kinds: Readonly<Partial<Record<Kind, KindPlan>>>;
}

/** Hands over the plan's next number, given its starting value and its range. */
export type NextNumber = (start: number, least: number, most: number) => number;

/** The one place that knows which number of a plan means what. */
export function buildPlan(next: NextNumber): Strategy {
  return {
    sequence: at(OPENINGS, next(0, 0, OPENINGS.length - 1)).map((index) => at(OFFICERS, index)),
    dutyRank: next(0, 0, 3),
    officers: CLASSES.map((kind) => ({
      groups: next(0, 0, 1) === 0 ? GROUPS_TO_FETCH[kind] : GROUPS_TO_FETCH[kind].toReversed(),
      second: at(SECOND_TRIPS, next(1, 0, 2)),
      pace: at(PACES, next(0, 0, 1)),
      destinations: [next(0, 0, 3), next(0, 0, 3)],
    })),
    patience: BOATS.map(() => next(3, 0, 8)),
    kinds: Object.fromEntries(
      KINDS.filter((kind) => kind !== 'captain').map((kind) => [
        kind,
        {
          shifts: [next(15, 1, 16), next(21, 6, 23)],
          poopTurn: next(23, 14, 29),
          poopCount: next(kind === 'officer' ? 0 : 1, 0, 3),
        },
      ]),
    ),
  };
}

export function readPlan(numbers: readonly number[]): Strategy {
  let index = 0;
  return buildPlan(() => at(numbers, index++));
}

/** The plan tuned for these berths and this opening. */
export function planFor({ setup, opening }: Pick<Position, 'setup' | 'opening'>): Strategy {
  return readPlan(at(plans[setup.berths], opening));
}
