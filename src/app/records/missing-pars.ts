import { useEffect, useState } from 'preact/hooks';
import type { Summary } from '../../engine/rules.ts';
import { GAMES, type GameId, rulesLoaders } from '../../games/index.ts';
import { checkStart } from '../../storage/files/check-run.ts';
import type { SaveHeader } from '../../storage/save.ts';
import { amendSave } from '../../storage/writing.ts';
import { workOutPar } from '../../ui/results/par.ts';
import { thinker } from '../../ui/thinking/think.ts';

export interface MissingPars {
  /** The runs, with every par found so far. */
  readonly runs: readonly SaveHeader[];
  readonly left: number;
  /** Of the run in hand, from 0 to 1. */
  readonly progress: number;
}

async function parOf(game: GameId, run: SaveHeader, report: (done: number) => void): Promise<Summary | null> {
  const start = await checkStart({ ...run }, rulesLoaders).catch(() => null);
  if (!start?.ok) return null;
  const par = await workOutPar(start.value, thinker(game, GAMES[game].bots), report);
  // If it cannot be stored it is still shown, and worked out again next time.
  if (par) amendSave(run.id, { par }).catch(() => {});
  return par;
}

/** Works out par for the runs that lack it, newest first and one at a time, for as long as they are shown. */
export function useMissingPars(game: GameId, runs: readonly SaveHeader[], wanted: boolean): MissingPars {
  const [found, setFound] = useState<ReadonlyMap<string, Summary | null>>(new Map());
  const [progress, setProgress] = useState(0);
  const missing = wanted ? runs.filter(({ id, par }) => !par && !found.has(id)) : [];
  const next = missing.at(-1);
  useEffect(() => {
    if (!next) return;
    setProgress(0);
    void parOf(game, next, setProgress).then((par) => setFound((known) => new Map(known).set(next.id, par)));
  }, [next?.id]);
  return {
    runs: runs.map((run) => (run.par ? run : { ...run, par: found.get(run.id) ?? null })),
    left: missing.length,
    progress,
  };
}
