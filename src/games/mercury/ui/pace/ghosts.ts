import type { Report } from '../../../../engine/tasks.ts';
import { readSave } from '../../../../storage/reading.ts';
import { personalBest } from '../../../../ui/results/history.ts';
import type { AskPar } from '../../../../ui/results/par.ts';
import type { Session } from '../../../../ui/session/session.ts';
import type { PacedRun } from '../../bots/pace.ts';
import type { Mercury } from '../../rules/mercury.ts';
import { think } from '../think.ts';

export type GhostSource = 'par' | 'best' | 'rival';

const pars = new WeakMap<Session<Mercury>, Promise<PacedRun>>();

/** Par's run on a game's deal and dice, worked out once while the game is open. */
export function parRun(session: Session<Mercury>, report?: Report<unknown>): Promise<PacedRun> {
  const { rules, setup, seed } = session.match.peek();
  const run =
    pars.get(session) ??
    think('par', { edition: rules.edition, setup, seed }, report).then((actions) => ({
      setup,
      seed,
      actions,
    }));
  pars.set(session, run);
  run.catch(() => pars.delete(session));
  return run;
}

/** Lets a result take the par that the pace has worked out already. */
export function parAsker(session: Session<Mercury>): AskPar<Mercury['setup']> {
  return async (_task, _input, report) => (await parRun(session, report)).actions;
}

/** The run to race, or null while the player has no best. */
export async function ghostRun(session: Session<Mercury>, source: GhostSource): Promise<PacedRun | null> {
  const { rules, setup, seed } = session.match.peek();
  const save = session.save.peek();
  if (source === 'par') return parRun(session);
  if (source === 'rival') return save.rival && { setup, seed, actions: save.rival.actions };
  const best = await personalBest(save.game, save.summary.category, save.id);
  const read = best?.edition === save.edition ? await readSave(best.id) : null;
  const checked = read?.ok ? rules.readSetup(read.save.setup) : null;
  return read?.ok && checked?.ok
    ? { setup: checked.value, seed: read.save.seed, actions: read.save.actions }
    : null;
}
