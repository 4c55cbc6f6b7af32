import type { InBothLanguages } from '../engine/languages.ts';

/** What the home screen says of each game before loading any of it. Its picture is `public/<id>.svg`. */
export const GAME_TITLES = {
  mercury: {
    en: { name: 'Mercury', tagline: 'Cargo round the world' },
    ru: { name: 'Меркурий', tagline: 'Грузы вокруг света' },
  },
  titanic: {
    en: { name: 'Titanic', tagline: 'Save all you can' },
    ru: { name: 'Титаник', tagline: 'Спасите, кого сможете' },
  },
} as const satisfies Record<string, InBothLanguages<{ name: string; tagline: string }>>;
