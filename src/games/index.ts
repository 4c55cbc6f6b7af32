import type { InBothLanguages, RefusalTexts } from '../engine/languages.ts';
import type { Rules } from '../engine/rules.ts';
import type { CommonTasks } from '../engine/tasks.ts';
import type { GameSetting } from '../ui/game-setting.ts';
import type { GameScreens } from '../ui/screens.ts';
import { mercury } from './mercury/game.ts';
import { titanic } from './titanic/game.ts';

/** What a game declares. All but its title is loaded when needed. Its picture is `public/<id>.svg`. */
interface Game {
  readonly title: InBothLanguages<{ name: string; tagline: string }>;
  /** `editions` has every one ever released, oldest first. New games use the last. */
  rules(): Promise<{ editions: readonly Rules[]; refusalTexts: RefusalTexts }>;
  bots(): Promise<{ tasks: CommonTasks }>;
  screens(): Promise<{ screens: GameScreens }>;
  /** Its part of the settings screen. */
  settings(): Promise<{ settings: readonly GameSetting[]; credit: InBothLanguages<string> }>;
}

const declared = { mercury, titanic };

export type GameId = keyof typeof declared;

export const GAMES: Readonly<Record<GameId, Game>> = declared;

export const GAME_IDS = Object.keys(GAMES) as [GameId, ...GameId[]];

export function isGameId(text: string): text is GameId {
  return Object.hasOwn(GAMES, text);
}

/** For storage, which imports no game. */
export const rulesLoaders = Object.fromEntries(GAME_IDS.map((id) => [id, GAMES[id].rules])) as Readonly<
  Record<GameId, Game['rules']>
>;
