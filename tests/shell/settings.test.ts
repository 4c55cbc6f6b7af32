import { expect, test } from 'vitest';
import { ghostSetting, throwsSetting } from '../../src/games/mercury/ui/settings.ts';
import { DEFAULT_SETTINGS, readSettings } from '../../src/storage/settings.ts';
import { changeSettings, settings } from '../../src/ui/settings.ts';

const chosen = () => [throwsSetting.chosen.value, ghostSetting.chosen.value];

test('a game’s settings keep the values that the first release stored, also once stored again', () => {
  changeSettings(readSettings({ theme: 'dark', throws: 'one', ghost: 'off', setups: {} }));
  expect(chosen()).toEqual(['one', 'off']);
  ghostSetting.choose('best');
  changeSettings(readSettings(JSON.parse(JSON.stringify(settings.value))));
  expect([settings.value.theme, ...chosen()]).toEqual(['dark', 'one', 'best']);
});

test('a value that is unknown, or missing from restored settings, is the default', () => {
  changeSettings(readSettings({ options: { throws: 'many', ghost: 7 } }));
  expect(chosen()).toEqual(['many', 'par']);
  changeSettings(DEFAULT_SETTINGS);
  expect(chosen()).toEqual(['auto', 'par']);
});
