import { title } from './about.json';

export const titanic = {
  title,
  rules: () => import('./rules/index.ts'),
  bots: () => import('./bots/index.ts'),
  screens: () => import('./ui/index.tsx'),
  settings: () => import('./ui/settings.ts'),
};
