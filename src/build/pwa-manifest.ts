import { existsSync } from 'node:fs';
import type { ManifestOptions } from 'vite-plugin-pwa';
import { GAMES } from './games.ts';

const PAPER = '#fbf5e6';

const icon = (src: string, size: number, purpose = 'any'): ManifestOptions['icons'][number] => {
  return { src, sizes: `${size}x${size}`, type: 'image/png', purpose };
};

const SMALL_ICON = icon('icon-192.png', 192);

function shortcut(route: string, name: string, russianName: string): ManifestOptions['shortcuts'][number] {
  const names = { name, name_localized: { ru: russianName } };
  return { ...names, url: `./#/${route}`, icons: [SMALL_ICON] };
}

function screenshot(
  name: string,
  form: 'narrow' | 'wide',
  label: string,
): ManifestOptions['screenshots'][number] {
  const sizes = form === 'narrow' ? '780x1688' : '1280x800';
  return { src: `screenshots/${name}.png`, sizes, type: 'image/png', form_factor: form, label };
}

const IN_RUSSIAN = {
  name_localized: { ru: 'Семь футов' },
  short_name_localized: { ru: 'Семь футов' },
  description_localized: {
    ru: `${GAMES.map(({ title }) => `«${title.ru.name}»`).join(' и ')}: настольные игры без сети, одним пальцем.`,
  },
};

/** Every address is relative, so that any sub-path works. */
export const MANIFEST: Partial<ManifestOptions> = {
  // An id is resolved against the origin, which other apps may share.
  id: 'seven-feet',
  name: 'Seven Feet',
  short_name: 'Seven Feet',
  description: `${GAMES.map(({ title }) => title.en.name).join(' and ')}: board games that play offline, with one thumb.`,
  ...IN_RUSSIAN,
  lang: 'en',
  categories: ['games'],
  start_url: './',
  scope: './',
  display: 'standalone',
  theme_color: PAPER,
  background_color: PAPER,
  icons: [SMALL_ICON, icon('icon-512.png', 512), icon('icon-maskable-512.png', 512, 'maskable')],
  shortcuts: [
    shortcut('continue', 'Continue', 'Продолжить'),
    ...GAMES.flatMap(({ shortcuts }) => shortcuts.map(({ route, en, ru }) => shortcut(route, en, ru))),
  ],
  screenshots: [
    ...GAMES.map((game) => screenshot(game.id, 'narrow', `${game.title.en.name}: ${game.screenshot}`)),
    screenshot('wide', 'wide', 'Seven Feet on a wide screen'),
    // They are taken from a build, so a build has to work without them.
  ].filter(({ src }) => existsSync(`public/${src}`)),
};
