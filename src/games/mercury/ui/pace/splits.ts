import type { PacedRun, Split, SplitInput } from '../../bots/pace.ts';

export type AskSplit = (input: SplitInput) => Promise<Split | null>;

/** Finds one run's splits, each from the latest that still holds, so that a throw costs one step of planning. */
export function splitFinder(ask: AskSplit): (run: PacedRun, move: number) => Promise<Split | null> {
  let log: readonly string[] = [];
  let found: Split[] = [];
  return async (run, move) => {
    // Undo may have taken back throws, and play may have gone another way since.
    const fork = log.findIndex((token, index) => token !== run.actions[index]);
    found = found.filter((split) => split.move <= move && (fork < 0 || split.length <= fork));
    log = run.actions;
    const split = await ask({ run, move, known: found.at(-1) ?? null });
    if (split) found.push(split);
    return split;
  };
}
