import type { JSX } from 'preact';
import { SETTING_VALUES, type Settings } from '../../storage/settings.ts';
import { feedback } from '../../ui/game/feedback.ts';
import { Rows, Segmented, Toggle } from '../../ui/kit/fields.tsx';
import { toast } from '../../ui/kit/messages.tsx';
import { Screen } from '../../ui/kit/Screen.tsx';
import { changeSettings, settings } from '../../ui/settings.ts';
import { StorageSettings } from '../library/StorageSettings.tsx';
import { appTexts } from '../texts.ts';
import { settingsTexts } from './texts.ts';

function change(changes: Partial<Settings>): void {
  if (!changeSettings(changes)) toast(settingsTexts.value.notKept);
  if (changes.sound || changes.haptics) feedback('success');
}

export function SettingsScreen(): JSX.Element {
  const texts = settingsTexts.value;
  const current = settings.value;
  return (
    <Screen title={appTexts.value.settings} icon="sliders" reach>
      <Segmented<Settings['language']>
        label={texts.language}
        value={current.language}
        options={[
          ['system', texts.system],
          [
            'en',
            <span key="en" lang="en">
              English
            </span>,
          ],
          [
            'ru',
            <span key="ru" lang="ru">
              Русский
            </span>,
          ],
        ]}
        onChange={(language) => change({ language })}
      />
      <Segmented
        label={texts.theme}
        value={current.theme}
        options={SETTING_VALUES.theme.map((value) => [value, texts[value]])}
        onChange={(theme) => change({ theme })}
      />
      <Segmented
        label={texts.hand}
        value={current.hand}
        options={SETTING_VALUES.hand.toReversed().map((value) => [value, texts[value]])}
        onChange={(hand) => change({ hand })}
      />
      <Segmented
        label={texts.throws}
        value={current.throws}
        options={SETTING_VALUES.throws.map((value) => [value, texts.throwsValues[value]])}
        onChange={(throws) => change({ throws })}
      />
      <Segmented
        label={texts.ghost}
        value={current.ghost}
        options={SETTING_VALUES.ghost.map((value) => [value, texts.ghostValues[value]])}
        onChange={(ghost) => change({ ghost })}
      />
      <Rows>
        <Toggle title={texts.sound} checked={current.sound} onChange={(sound) => change({ sound })} />
        <Toggle title={texts.haptics} checked={current.haptics} onChange={(haptics) => change({ haptics })} />
      </Rows>
      <StorageSettings />
      <p class="muted">
        <small>{texts.credits}</small>
      </p>
    </Screen>
  );
}
