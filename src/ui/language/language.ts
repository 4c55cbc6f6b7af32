import { computed, type ReadonlySignal } from '@preact/signals';
import { LANGUAGES, type Language } from '../../engine/languages.ts';
import { settings } from '../settings.ts';

function deviceLanguage(): Language {
  for (const tag of globalThis.navigator?.languages ?? []) {
    const known = LANGUAGES.find((code) => code === tag.split('-')[0]);
    if (known) return known;
  }
  return 'en';
}

export const language: ReadonlySignal<Language> = computed(() =>
  settings.value.language === 'system' ? deviceLanguage() : settings.value.language,
);

/** Texts in the present language. English sets the shape, so a missing Russian text is a type error. */
export function translated<Texts>(en: Texts, ru: NoInfer<Texts>): ReadonlySignal<Texts> {
  return computed(() => ({ en, ru })[language.value]);
}
