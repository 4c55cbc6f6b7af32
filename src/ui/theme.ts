import { computed, type ReadonlySignal, signal } from '@preact/signals';
import { language } from './language/language.ts';
import { settings } from './settings.ts';

function mediaSignal(query: string): ReadonlySignal<boolean> {
  const media = matchMedia(query);
  const matches = signal(media.matches);
  media.addEventListener?.('change', (event) => {
    matches.value = event.matches;
  });
  return matches;
}

const systemIsDark = mediaSignal('(prefers-color-scheme: dark)');

export const reducedMotion: ReadonlySignal<boolean> = mediaSignal('(prefers-reduced-motion: reduce)');

/** A tablet or a desktop, whose side dock is taller than its cards need. */
export const roomy: ReadonlySignal<boolean> = mediaSignal('(min-width: 740px) and (min-height: 45em)');

export const theme: ReadonlySignal<'light' | 'dark'> = computed(() => {
  const chosen = settings.value.theme;
  if (chosen !== 'system') return chosen;
  return systemIsDark.value ? 'dark' : 'light';
});

const BAR_COLOURS = { light: '#fbf5e6', dark: '#0c1a26' };

/** Puts the language, the theme and the hand on the page. Run it as an effect. */
export function applyLook(): void {
  const root = document.documentElement;
  root.lang = language.value;
  root.dataset.theme = theme.value;
  root.dataset.hand = settings.value.hand;
  for (const meta of document.querySelectorAll('meta[name="theme-color"]')) {
    meta.setAttribute('content', BAR_COLOURS[theme.value]);
  }
}
