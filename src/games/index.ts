import type { RefusalTexts } from '../engine/languages.ts';
import type { Rules } from '../engine/rules.ts';
import type { CommonTasks } from '../engine/tasks.ts';
import type { GameScreens } from '../ui/screens.ts';

export const GAME_IDS = ['mercury', 'titanic'] as const;

export type GameId = (typeof GAME_IDS)[number];

export function isGameId(text: string): text is GameId {
  return GAME_IDS.some((id) => id === text);
}

export interface RulesModule {
  /** Every edition ever released, oldest first. New games use the last. */
  readonly editions: readonly Rules[];
  readonly refusalTexts: RefusalTexts;
}

type Loaders<Module> = Readonly<Record<GameId, () => Promise<Module>>>;

export const rulesLoaders: Loaders<RulesModule> = {
  mercury: () => import('./mercury/rules/index.ts'),
  titanic: () => import('./titanic/rules/index.ts'),
};

export const botLoaders: Loaders<{ readonly tasks: CommonTasks }> = {
  mercury: () => import('./mercury/bots/index.ts'),
  titanic: () => import('./titanic/bots/index.ts'),
};

export const screenLoaders: Loaders<{ readonly screens: GameScreens }> = {
  titanic: () => import('./titanic/ui/index.tsx'),
  mercury: () => import('./mercury/ui/index.ts'),
};
