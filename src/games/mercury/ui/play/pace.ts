import { at } from '../../../../engine/lists.ts';
import { replay } from '../../../../engine/match.ts';
import type { Rules } from '../../../../engine/rules.ts';
import type { Dot } from '../../data/board.ts';
import type { Mercury } from '../../rules/mercury.ts';
import type { Setup } from '../../rules/setup.ts';
import type { Table } from '../../rules/state.ts';

export interface Fix {
  readonly moves: number;
  /** The most certificates counted, or cash held, so far. */
  readonly progress: number;
  readonly ships: readonly Dot[];
}

/** A solo run, action by action. */
export type Track = readonly Fix[];

function fixOf({ setup, players, ships }: Table, before: Fix | undefined): Fix {
  const { moves, counted, cash } = at(players, 0);
  const progress = Math.max(before?.progress ?? 0, setup.target === null ? counted : cash);
  return { moves, progress, ships: ships.map((ship) => ship.at) };
}

export function trackOf(
  rules: Rules<Mercury>,
  setup: Setup,
  seed: number,
  actions: readonly string[],
): Track {
  const track: Fix[] = [];
  replay(rules, setup, seed, actions, ({ state }) => {
    if (!state.placing) track.push(fixOf(state, track.at(-1)));
  });
  return track;
}

export function withFix(track: Track, table: Table): Track {
  return [...track, fixOf(table, track.at(-1))];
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
