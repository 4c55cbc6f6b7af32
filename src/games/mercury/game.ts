import { title } from './about.json';

export const mercury = {
  title,
  rules: () => import('./rules/index.ts'),
  bots: () => import('./bots/index.ts'),
  screens: () => import('./ui/index.ts'),

  settings: () => import('./ui/settings.ts'),
};
