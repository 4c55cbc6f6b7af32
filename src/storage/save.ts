import type { Summary } from '../engine/rules.ts';

export const SAVE_FORMAT = 1;

/** Raise it when a game's par player plays differently. Pars stored before are then worked out again. */
export const PAR_PLAYER = 1;

export const ORIGINS = ['own', 'daily', 'imported'] as const;

export type Origin = (typeof ORIGINS)[number];

/** All that lists and records read. It is stored apart from the log, so that they open quickly. */
export interface SaveHeader {
  readonly format: number;
  readonly id: string;
  readonly game: string;
  readonly edition: number;
  readonly setup: unknown;
  readonly seed: number;
  readonly origin: Origin;
  /** A daily run's local date, as `2027-01-31`. */
  readonly day: string | null;
  /** Once set it stays, through undo, export and merge. */
  readonly practice: boolean;
  /** Another run had these dice when this one was started or imported, and comes before it. */
  readonly repeat: boolean;
  /** The player's own name for the game, or empty. */
  readonly name: string;
  /** Milliseconds since 1970. */
  readonly createdAt: number;
  readonly updatedAt: number;
  /** Computed by the page from the log, and never trusted on import. */
  readonly summary: Summary;
  /** Par for this deal and dice, once worked out. Like the summary it can be rebuilt. */
  readonly par: Summary | null;
}

/** Another player's run on the same deal and dice, from a challenge. */
export interface Rival {
  readonly actions: readonly string[];
}

export interface Save extends SaveHeader {
  readonly actions: readonly string[];
  readonly rival: Rival | null;
  /** A game's conveniences that are not rules, such as a ship's course. Its screens check them on reading. */
  readonly notes: Readonly<Record<string, unknown>>;
}

/** What is left of a deleted run: the save without its name, notes, rival and par. It is still an attempt. */
export type Trace = Save;

/** A save as it is stored. Every write raises the revision, and must name the one it builds on. */
export interface Stored {
  readonly save: Save;
  readonly revision: number;
}

export type Unreadable = 'damaged' | 'too-new';

export type SaveRead =
  ({ readonly ok: true } & Stored) | { readonly ok: false; readonly reason: 'missing' | Unreadable };
