import { useEffect, useState } from 'preact/hooks';
import { type Match, replay } from '../../engine/match.ts';
import type { GameTypes, Summary } from '../../engine/rules.ts';
import type { ParInput, Report } from '../../engine/tasks.ts';
import { amendSave } from '../../storage/writing.ts';
import type { Session } from '../session/session.ts';

/** The part of a game's `thinker` that par needs. */
export type AskPar<Setup = unknown> = (
  task: 'par',
  input: ParInput<Setup>,
  report?: Report<unknown>,
) => Promise<readonly string[]>;

type Deal<G extends GameTypes> = Pick<Match<G>, 'rules' | 'setup' | 'seed'>;

/** The result of another log on the same deal and dice, or null if it does not replay. */
export function resultOf<G extends GameTypes>(deal: Deal<G>, actions: readonly string[]): Summary | null {
  const replayed = replay(deal.rules, deal.setup, deal.seed, actions);
  return replayed.ok ? deal.rules.summary(replayed.match.state) : null;
}

/** Null if the game's code could not be loaded or run. */
export function workOutPar<G extends GameTypes>(
  deal: Deal<G>,
  think: AskPar<G['setup']>,
  report: Report<unknown>,
): Promise<Summary | null> {
  return think('par', { edition: deal.rules.edition, setup: deal.setup, seed: deal.seed }, report).then(
    (actions) => resultOf(deal, actions),
    () => null,
  );
}

export interface ParState {
  readonly par: Summary | null;
  /** From 0 to 1 while the worker is at it, and otherwise null. */
  readonly progress: number | null;
}

/** A solo run's par, worked out once and kept in its save. */
export function usePar<G extends GameTypes>(session: Session<G>, think: AskPar<G['setup']>): ParState {
  const { id, par, summary } = session.save.value;
  const missing = summary.solo && !par;
  const [progress, setProgress] = useState<number | null>(0);
  useEffect(() => {
    if (!missing) return;
    let open = true;
    void workOutPar(session.match.peek(), think, (done) => open && setProgress(done)).then((found) => {
      if (!found) setProgress(null);
      else if (open) session.change({ par: found });
      // The game may have been deleted meanwhile, and if this fails the records work it out again.
      else amendSave(id, { par: found }).catch(() => {});
    });
    return () => {
      open = false;
    };
  }, [session, missing]);
  return { par, progress: missing ? progress : null };
}
