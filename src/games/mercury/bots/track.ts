import { at } from '../../../engine/lists.ts';
import { replay } from '../../../engine/match.ts';
import type { Summary } from '../../../engine/rules.ts';
import type { Dot } from '../data/board.ts';
import { mercury } from '../rules/mercury.ts';
import type { Setup } from '../rules/setup.ts';
import type { Table } from '../rules/state.ts';

export interface Fix {
  readonly moves: number;
  /** The most certificates counted, or cash held, so far. */
  readonly progress: number;
  readonly ships: readonly Dot[];
}

/** A solo run, action by action. */
export type Track = readonly Fix[];

export interface Run {
  readonly setup: Setup;
  readonly seed: number;
  readonly actions: readonly string[];
}

export function fixAfter(track: Track, { setup, players, ships }: Table): Fix {
  const { moves, counted, cash } = at(players, 0);
  const progress = Math.max(track.at(-1)?.progress ?? 0, setup.target === null ? counted : cash);
  return { moves, progress, ships: ships.map((ship) => ship.at) };
}

/** The summary is null for a log that does not replay, whose track ends where it fails. */
export function follow({ setup, seed, actions }: Run): { track: Track; summary: Summary | null } {
  const track: Fix[] = [];
  const replayed = replay(mercury, setup, seed, actions, ({ state }) => {
    if (!state.placing) track.push(fixAfter(track, state));
  });
  return { track, summary: replayed.ok ? mercury.summary(replayed.match.state) : null };
}

/**
 * A split time, as in a race: how many moves sooner than the ghost the run reached its present
 * progress. It shrinks once the ghost would have got further still.
 */
export function leadOver(ghost: Track, own: Track, moves: number): number {
  const progress = own.at(-1)?.progress ?? 0;
  const reached = (track: Track): number | undefined => track.find((fix) => fix.progress >= progress)?.moves;
  const split = (reached(ghost) ?? ghost.at(-1)?.moves ?? 0) - (reached(own) ?? 0);
  const further = ghost.find((fix) => fix.progress > progress)?.moves ?? Number.POSITIVE_INFINITY;
  return Math.min(split, further - moves);
}
