import { at } from '../engine/lists.ts';
import type { Rules } from '../engine/rules.ts';
import { GAMES, type GameId, isGameId } from '../games/index.ts';
import type { GameScreens } from '../ui/screens.ts';

/** Null for a game or an edition that this build does not know. */
export async function loadRules(game: string, edition: number): Promise<Rules | null> {
  if (!isGameId(game)) return null;
  return (await GAMES[game].rules()).editions.find((rules) => rules.edition === edition) ?? null;
}

export interface LoadedGame {
  /** The newest edition, which new games use. */
  readonly rules: Rules;
  readonly screens: GameScreens;
}

export async function loadGame(game: GameId): Promise<LoadedGame> {
  const [{ editions }, { screens }] = await Promise.all([GAMES[game].rules(), GAMES[game].screens()]);
  return { rules: at(editions, editions.length - 1), screens };
}
