import { at } from '../../../engine/lists.ts';
import { replay } from '../../../engine/match.ts';
import type { Report } from '../../../engine/tasks.ts';
import type { Dot } from '../data/board.ts';
import { mercury } from '../rules/mercury.ts';
import type { Setup } from '../rules/setup.ts';
import { lateCost } from './prices.ts';
import { type Projection, project } from './projection.ts';

export interface PacedRun {
  readonly setup: Setup;
  readonly seed: number;
  readonly actions: readonly string[];
}

/** A run's projection at one of its throws. */
export interface Split extends Projection {
  readonly move: number;
  /** The length of the log with that throw. */
  readonly length: number;
  /** Where the ships were once that move was made. */
  readonly ships: readonly Dot[];
}

export interface SplitInput {
  readonly run: PacedRun;
  readonly move: number;
  /** An earlier split of the same run. It saves work, and never changes the answer. */
  readonly known: Split | null;
}

/**
 * The split at the last throw of a die up to a move, or null if there was none. It is made from the view
 * before the ship lands, so nothing that can be undone for free has a bearing on it.
 */
export function split({ run, move, known }: SplitInput, report: Report): Split | null {
  let last = known;
  replay(mercury, run.setup, run.seed, run.actions, ({ state, events }, _action, index) => {
    const { moves } = at(state.players, 0);
    if (moves > move || index < (known?.length ?? 0)) return;
    const ships = state.ships.map((ship) => ship.at);
    if (events.some(({ type }) => type === 'thrown')) {
      last = { ...project(mercury.view(state), last?.tour ?? []), move: moves, length: index + 1, ships };
      report(moves / move);
    } else if (last) last = { ...last, ships };
  });
  return last;
}

/** Positive when ahead. Certificates decide before moves do (M10). */
export interface Lead {
  readonly moves: number;
  readonly certificates: number;
  /** Whichever decides, priced in moves. */
  readonly worth: number;
}

export function leadOver(setup: Setup, ghost: Projection, own: Projection): Lead {
  const moves = Math.round(ghost.finish) - Math.round(own.finish);
  const certificates = ghost.lost - own.lost;
  return { moves, certificates, worth: certificates * lateCost(setup) || moves };
}
