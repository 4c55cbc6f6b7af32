import { GAME_IDS, type GameId } from '../../games/index.ts';
import { hasSeed } from '../../ui/code/kinds.ts';
import { knownHistory } from '../../ui/results/history.ts';
import { type NextAttempt, nextAttempt } from '../daily/attempts.ts';
import { type LoadedGame, loadGame } from '../load-game.ts';

/** The run that a code names, and what playing it would mean now. */
export interface CodedRun extends LoadedGame, NextAttempt {
  readonly game: GameId;
  readonly setup: unknown;
  readonly seed: number;
}

/** Null for a seed that no game has given to a kind yet. */
export async function lookUp(seed: number): Promise<CodedRun | null> {
  for (const game of GAME_IDS) {
    const loaded = await loadGame(game);
    const kind = loaded.screens.codeKinds.find((each) => hasSeed(each, seed));
    if (!kind) continue;
    const history = await knownHistory(game);
    // The run that gave the code may have been started here, under a name of the player's choosing.
    const earlier = history.headers.find(
      (run) =>
        run.seed === seed && run.origin !== 'imported' && !run.summary.finished && kind.covers(run.setup),
    );
    const setup = earlier?.setup ?? (await kind.setup(seed));
    return { ...loaded, ...nextAttempt(history, seed, setup), game, setup, seed };
  }
  return null;
}
