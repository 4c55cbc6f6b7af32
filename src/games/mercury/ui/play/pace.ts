import { replay } from '../../../../engine/match.ts';
import type { Rules } from '../../../../engine/rules.ts';
import type { Dot } from '../../data/board.ts';
import type { Mercury } from '../../rules/mercury.ts';
import type { Setup } from '../../rules/setup.ts';

export interface Fix {
  readonly moves: number;
  /** The most certificates counted, or cash held, so far. */
  readonly progress: number;
  readonly ships: readonly Dot[];
}

/** A solo run, action by action. */
export type Track = readonly Fix[];

export function trackOf(
  rules: Rules<Mercury>,
  setup: Setup,
  seed: number,
  actions: readonly string[],
): Track {
  const track: Fix[] = [];
  let progress = 0;
  replay(rules, setup, seed, actions, ({ state }) => {
    const [player] = state.players;
    if (state.placing || !player) return;
    progress = Math.max(progress, setup.target === null ? player.counted : player.cash);
    track.push({ moves: player.moves, progress, ships: state.ships.map((ship) => ship.at) });
  });
  return track;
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
