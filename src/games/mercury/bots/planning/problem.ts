import { type Dot, PORTS } from '../../data/board.ts';
import type { Certificate } from '../../data/certificates.ts';

/** Places are the ports, then the unknown port that a face-down card names, then where each ship is. */
export const SOMEWHERE: number = PORTS.length;
export const PLACES: number = SOMEWHERE + 3;
export const NONE = -1;
export const NO_TERM: number = Number.POSITIVE_INFINITY;

export function startOf(ship: number): number {
  return SOMEWHERE + 1 + ship;
}

/** A certificate to be carried. Costs and worth are in moves. */
export interface PlanJob {
  /** Null for a face-down card. */
  readonly certificate: Certificate | null;
  readonly from: Dot;
  readonly to: number;
  readonly pay: number;
  /** Which of the player's ships has it aboard, or `NONE`. */
  readonly carrier: number;
  /** One bit for each of the player's ships that may load it. */
  readonly suits: number;
  /** The moves allowed from loading, or from now if it is aboard. */
  readonly term: number;
  /** What taking it on brings the goal nearer by. */
  readonly worth: number;
  /** The further worth of turning up the card beneath it, with a hold still free for that. */
  readonly peek: number;
  /** The chance that a rival makes for it, and how soon the first could be there. */
  readonly threat: number;
  readonly rivalMoves: number;
}

/** How to look ahead, where the whole tour cannot be planned. */
export interface Lookahead {
  /** What is charged for each move that cargo aboard has still to travel. */
  readonly carriage: number;
  /** How many loads and deliveries to look ahead. */
  readonly horizon: number;
  /** What each of those stops counts for, beside the one before it. */
  readonly trust: number;
}

/** All that a planner knows. Ships are numbered within the player's own fleet. */
export interface Problem {
  readonly jobs: readonly PlanJob[];
  /** The expected cost of sailing between two places, at `from * PLACES + to`. */
  readonly costs: Float64Array;
  /** For each ship, the moves before it can set out. */
  readonly waits: readonly number[];
  /** Nothing is hidden and no rival interferes, so the whole tour can be planned. */
  readonly whole: boolean;
  /** The cash that ends the run, and its worth in moves. Infinite where there is no target. */
  readonly cashNeeded: number;
  readonly worthNeeded: number;
  /** Under Dispatcher, the cost of missing a term, and of each move beyond it. */
  readonly lateCost: number;
  readonly fineCost: number;
  /** The share of all waiting cargo that rivals take in a move. */
  readonly erosion: number;
  readonly outlook: Lookahead;
  /** A job that a ship must load at once, to judge that choice. */
  readonly opening: { readonly ship: number; readonly job: number } | null;
}

/** A job's index, doubled for its loading, and one more for its delivery. */
export type JobStop = number;

export interface Solution {
  readonly routes: readonly (readonly JobStop[])[];
  /** Comparable between problems that differ only in where ships start, or in their opening. */
  readonly cost: number;
  /** The part of the cost that stands for certificates too late to count. */
  readonly risk: number;
  /** The cost of the best plan met that sends the first ship to each port first. */
  readonly byFirstPort: ReadonlyMap<Dot, number>;
}

export function placeOf(job: PlanJob, stop: JobStop): number {
  return stop & 1 ? job.to : job.from;
}

/** From 0 at −1 to 1 at +1, smoothly: a bell curve's integral without `Math.exp`. */
export function ramp(value: number): number {
  const share = Math.min(1, Math.max(0, (value + 1) / 2));
  return share * share * (3 - 2 * share);
}

/** The chance of missing a term on a way of so many expected moves, whose spread grows with its root. */
export function chanceLate(term: number, moves: number): number {
  return ramp((moves - term - 0.5) / (1.15 * Math.sqrt(moves) + 0.01));
}

/** The expected cost of lateness on such a way. */
export function lateness({ lateCost, fineCost }: Problem, term: number, moves: number): number {
  if (term === NO_TERM) return 0;
  return chanceLate(term, moves) * (lateCost + fineCost * Math.max(1, moves - term));
}

/** M6: the slower of two ships sets the score, though the dice blur a small gap between them. */
export function fleetCost(ships: number, first: number, second: number): number {
  if (ships === 1) return first;
  const gap = first - second;
  return first + second + Math.sqrt(gap * gap + 16) - 4;
}

export function isTimed({ jobs }: Problem): boolean {
  return jobs.some((job) => job.term !== NO_TERM);
}
