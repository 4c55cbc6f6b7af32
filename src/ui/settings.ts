import { type ReadonlySignal, signal } from '@preact/signals';
import { DEFAULT_SETTINGS, readSettings, type Settings } from '../storage/settings.ts';

const KEY = 'seven-feet:settings';

// Local storage is read before the first paint, which IndexedDB cannot be.
function load(): Settings {
  try {
    return readSettings(JSON.parse(localStorage.getItem(KEY) ?? '{}'));
  } catch {
    return DEFAULT_SETTINGS;
  }
}

const current = signal(load());

export const settings: ReadonlySignal<Settings> = current;

/** Returns false if the change holds only until the app closes. */
export function changeSettings(changes: Partial<Settings>): boolean {
  current.value = { ...current.value, ...changes };
  try {
    localStorage.setItem(KEY, JSON.stringify(current.value));
    return true;
  } catch {
    return false;
  }
}

globalThis.addEventListener?.('storage', (event) => {
  if (event.key === KEY && event.newValue !== null) current.value = load();
});
