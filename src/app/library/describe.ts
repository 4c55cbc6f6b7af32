import type { Rules } from '../../engine/rules.ts';
import { GAME_IDS, GAMES, isGameId, rulesLoaders } from '../../games/index.ts';
import type { SaveHeader } from '../../storage/save.ts';
import { language } from '../../ui/language/language.ts';
import { type Day, dayName, localDay } from '../../ui/results/days.ts';
import type { GameScreens } from '../../ui/screens.ts';
import { loadGame } from '../load-game.ts';

/** What it takes to put a save into words, by game. */
export type Describers = ReadonlyMap<
  string,
  { readonly editions: readonly Rules[]; readonly screens?: GameScreens }
>;

/** Loads only the games that these saves are of. */
export async function loadDescribers(headers: readonly SaveHeader[]): Promise<Describers> {
  const games = GAME_IDS.filter((id) => headers.some(({ game }) => game === id));
  const entries = games.map(async (game) => {
    // Broken screens must not keep a player from listing and exporting their games.
    const [{ editions }, loaded] = await Promise.all([
      rulesLoaders[game](),
      loadGame(game).catch(() => null),
    ]);
    return [game, { editions, screens: loaded?.screens }] as const;
  });
  return new Map(await Promise.all(entries));
}

function gameName(game: string): string {
  return isGameId(game) ? GAMES[game].title[language.value].name : game;
}

export function titleOf({ name, game }: SaveHeader): string {
  return name.trim() || gameName(game);
}

/** "31 Jan" or "31 January", with the year if it is not this one. */
export function dateOf(day: Day, month: 'short' | 'long' = 'short'): string {
  const year = day.slice(0, 4) === localDay().slice(0, 4) ? undefined : 'numeric';
  return dayName(day, { day: 'numeric', month, year });
}
