import { signal } from '@preact/signals';
import type { Rules } from '../../engine/rules.ts';
import { causeOf, within } from '../../storage/failure.ts';
import { randomSeed } from '../../storage/random.ts';
import type { Save } from '../../storage/save.ts';
import { knownHistory, readHistory } from '../results/history.ts';
import { navigate, route } from '../routes.ts';
import { startGame } from '../session/sessions.ts';
import type { CodeKind } from './kinds.ts';

/** Milliseconds that a new game waits for slow storage before it starts without a code. */
const HISTORY_PATIENCE = 1500;

/** True while a new run waits for its deal, which can take a slow phone seconds. */
export const dealing = signal(false);

/** The seeds of every run of this game on the device, deleted ones included. Null if they cannot be known. */
export async function usedSeeds(game: string): Promise<ReadonlySet<number> | null> {
  const history = await within(HISTORY_PATIENCE, readHistory(game)).catch((error) =>
    // A browser that refuses storage has no earlier games but those in memory.
    causeOf(error) === 'refused' ? knownHistory(game) : null,
  );
  return history && new Set([...history.headers, ...history.traces].map(({ seed }) => seed));
}

/** One of the kind's seeds, at random. Null once all are used. */
function unusedSeed({ first, count }: CodeKind, used: ReadonlySet<number>): number | null {
  const drawn = randomSeed();
  for (let step = 0; step < count; step++) {
    const seed = first + ((drawn + step) % count);
    if (!used.has(seed)) return seed;
  }
  return null;
}

interface NewRun {
  readonly setup: unknown;
  readonly notes?: Save['notes'];
  /** `usedSeeds`, if it was asked for earlier. */
  readonly used?: ReturnType<typeof usedSeeds>;
  /** False lets Back return to the present screen. */
  readonly replace?: boolean;
}

/**
 * Opens a game on new dice. One of a standard kind takes them from the kind's seeds, and so has a code.
 * New dice matter more than a code, so where no unused seed is known it has none.
 */
export async function openNewRun(rules: Rules, kinds: readonly CodeKind[], run: NewRun): Promise<void> {
  const { notes = {}, replace = true } = run;
  const from = route.peek();
  const kind = kinds.find((each) => each.covers(run.setup));
  const used = kind && (await (run.used ?? usedSeeds(rules.game)));
  const seed = (used && unusedSeed(kind, used)) ?? randomSeed();
  dealing.value = true;
  const setup = kind ? await kind.setup(seed, run.setup) : run.setup;
  dealing.value = false;
  // The player has left meanwhile, or has tapped again and is in the game already.
  if (route.peek() !== from) return;
  navigate(['game', startGame(rules, { setup, seed, notes }).save.peek().id], { replace });
}
