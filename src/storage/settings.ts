import { isRecord } from '../engine/unchecked.ts';

/** Each setting's values, the default first. */
export const SETTING_VALUES = {
  language: ['system', 'en', 'ru'],
  theme: ['system', 'light', 'dark'],
  hand: ['right', 'left'],
  sound: [false, true],
  haptics: [true, false],
} as const;

type SettingName = keyof typeof SETTING_VALUES;

export type Settings = { readonly [Name in SettingName]: (typeof SETTING_VALUES)[Name][number] } & {
  /** The games' own settings by name. Each game checks its values. */
  readonly options: Readonly<Record<string, unknown>>;
  /** The last set-up chosen for each game. Its rules check it before use. */
  readonly setups: Readonly<Record<string, unknown>>;
};

/** Keeps every known value and defaults the rest, so that one bad setting costs no other. */
export function readSettings(unchecked: unknown): Settings {
  const given = isRecord(unchecked) ? unchecked : {};
  const known = Object.entries(SETTING_VALUES).map(([name, values]) => [
    name,
    values.find((value) => value === given[name]) ?? values[0],
  ]);
  // The first release kept the games' settings beside the app's.
  const beside = Object.entries(given).filter(([name]) => name !== 'setups' && !(name in SETTING_VALUES));
  const options = isRecord(given.options) ? given.options : Object.fromEntries(beside);
  return { ...Object.fromEntries(known), options, setups: isRecord(given.setups) ? given.setups : {} };
}

export const DEFAULT_SETTINGS: Settings = readSettings({});
