import { computed, type ReadonlySignal, signal } from '@preact/signals';
import type { Match } from '../../../../engine/match.ts';
import { type Lead, leadOver, type PacedRun } from '../../bots/pace.ts';
import type { Dot } from '../../data/board.ts';
import type { Mercury } from '../../rules/mercury.ts';
import { type AskSplit, splitFinder } from './splits.ts';

/** A projected result, in whole moves. */
export interface Finish {
  readonly finish: number;
  readonly lost: number;
}

export interface Ghost extends Finish {
  readonly lead: Lead;
  readonly ships: readonly Dot[];
  readonly sameDice: boolean;
}

/** How the run stood at its last throw. */
export interface Pace extends Finish {
  readonly move: number;
  readonly ghost: Ghost | null;
}

export interface Race {
  /** Null before the first throw, and until the worker has answered. */
  readonly pace: ReadonlySignal<Pace | null>;
  /** Keeps the pace up to date until the result is called. */
  follow(): () => void;
}

function finishOf({ finish, lost }: Finish): Finish {
  return { finish: Math.round(finish), lost };
}

/** A run against a ghost, which is looked for only once a die has been thrown. */
export function createRace(
  match: ReadonlySignal<Match<Mercury>>,
  findGhost: () => Promise<PacedRun | null>,
  ask: AskSplit,
): Race {
  const pace = signal<Pace | null>(null);
  const throws = computed(() => match.value.state.throws);
  const [ownSplit, ghostSplit] = [splitFinder(ask), splitFinder(ask)];
  let ghostRun: Promise<PacedRun | null> | undefined;
  let queue = Promise.resolve();
  let requests = 0;

  async function paceOf({ setup, seed, actions, state }: Match<Mercury>): Promise<Pace | null> {
    if (state.throws === 0) return null;
    const own = await ownSplit({ setup, seed, actions }, state.players[0]?.moves ?? 0);
    if (!own) return null;
    ghostRun ??= findGhost().catch(() => null);
    const run = await ghostRun;
    const other = run && (await ghostSplit(run, own.move));
    const ghost = other && {
      ...finishOf(other),
      lead: leadOver(setup, other, own),
      ships: other.ships,
      sameDice: run.seed === seed,
    };
    return { move: own.move, ...finishOf(own), ghost };
  }

  /** Throws made while the worker is busy are answered together, by the last of them. */
  function update(): void {
    const request = ++requests;
    queue = queue.then(async () => {
      // A run is whole without its pace, so a failure only leaves the figure out.
      if (request === requests) pace.value = await paceOf(match.peek()).catch(() => null);
    });
  }

  return { pace, follow: () => throws.subscribe(update) };
}
