import type { JSX } from 'preact';
import { GAME_IDS, GAMES } from '../../games/index.ts';
import { SETTING_VALUES, type Settings } from '../../storage/settings.ts';
import { canVibrate, feedback } from '../../ui/game/feedback.ts';
import { Rows, Segmented, Toggle } from '../../ui/kit/fields.tsx';
import { useNeeded } from '../../ui/kit/loading.tsx';
import { toast } from '../../ui/kit/messages.tsx';
import { Screen } from '../../ui/kit/Screen.tsx';
import { language } from '../../ui/language/language.ts';
import { changeSettings, settings } from '../../ui/settings.ts';
import { StorageSettings } from '../library/StorageSettings.tsx';
import { appTexts } from '../texts.ts';
import { settingsTexts } from './texts.ts';

function warnUnless(kept: boolean): void {
  if (!kept) toast(settingsTexts.value.notKept);
}

function change(changes: Partial<Settings>): void {
  warnUnless(changeSettings(changes));
  if (changes.sound || changes.haptics) feedback('success');
}

export function SettingsScreen(): JSX.Element | null {
  const games = useNeeded(() => Promise.all(GAME_IDS.map((id) => GAMES[id].settings())), []);
  if (!games) return null;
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
      {games.flatMap((game) =>
        game.settings.map(({ values, texts: { value: names }, chosen, choose }) => (
          <Segmented
            key={names.label}
            label={names.label}
            value={chosen.value}
            options={values.map((value) => [value, names.values[value]])}
            onChange={(value) => warnUnless(choose(value))}
          />
        )),
      )}
      <Rows>
        <Toggle title={texts.sound} checked={current.sound} onChange={(sound) => change({ sound })} />
        {canVibrate() && (
          <Toggle
            title={texts.haptics}
            checked={current.haptics}
            onChange={(haptics) => change({ haptics })}
          />
        )}
      </Rows>
      <StorageSettings />
      <p class="muted">
        <small>{[...games.map(({ credit }) => credit[language.value]), texts.credits].join(' ')}</small>
      </p>
    </Screen>
  );
}
