import type { ComponentType } from 'preact';
import { lazy } from '../ui/kit/loading.tsx';
import type { Route } from '../ui/routes.ts';

/** `route` is the whole route, with the screen's own name first. */
export type RoutedScreen = ComponentType<{ route: Route }>;

const Shortcut = lazy(async () => (await import('./play/Shortcut.tsx')).Shortcut);

/** Every screen but home, by the first part of its route. Routes are released: keep them working. */
export const SCREENS: Readonly<Record<string, RoutedScreen>> = {
  game: lazy(async () => (await import('./play/GameScreen.tsx')).GameScreen),
  new: lazy(async () => (await import('./play/NewGame.tsx')).NewGame),
  quick: Shortcut,
  learn: Shortcut,
  continue: Shortcut,
  ladder: lazy(async () => (await import('./ladder/LadderScreen.tsx')).LadderScreen),
  rules: lazy(async () => (await import('./play/RulesScreen.tsx')).RulesScreen),
  records: lazy(async () => (await import('./records/RecordsScreen.tsx')).RecordsScreen),
  daily: lazy(async () => (await import('./daily/DailyScreen.tsx')).DailyScreen),
  today: lazy(async () => (await import('./daily/Today.tsx')).Today),
  c: lazy(async () => (await import('./challenge/ChallengeScreen.tsx')).ChallengeScreen),
  code: lazy(async () => (await import('./code/CodeScreen.tsx')).CodeScreen),
  games: lazy(async () => (await import('./library/GamesScreen.tsx')).GamesScreen),
  replay: lazy(async () => (await import('./library/ReplayScreen.tsx')).ReplayScreen),
  import: lazy(async () => (await import('./library/ImportScreen.tsx')).ImportScreen),
  settings: lazy(async () => (await import('./settings/SettingsScreen.tsx')).SettingsScreen),
};
