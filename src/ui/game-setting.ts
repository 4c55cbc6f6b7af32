import { computed, type ReadonlySignal } from '@preact/signals';
import { changeSettings, settings } from './settings.ts';

/** A setting that belongs to one game. */
export interface GameSetting<Value extends string = string> {
  /** The default first. */
  readonly values: readonly [Value, ...Value[]];
  readonly texts: ReadonlySignal<{ label: string; values: Readonly<Record<Value, string>> }>;
  readonly chosen: ReadonlySignal<Value>;
  /** Returns false if the choice holds only until the app closes. */
  choose(value: Value): boolean;
}

/** `name` is what it is stored under, so no two games may use the same. */
export function gameSetting<const Value extends string>(
  name: string,
  values: GameSetting<Value>['values'],
  texts: NoInfer<GameSetting<Value>['texts']>,
): GameSetting<Value> {
  return {
    values,
    texts,
    chosen: computed(() => values.find((value) => value === settings.value.options[name]) ?? values[0]),
    choose: (value) => changeSettings({ options: { ...settings.peek().options, [name]: value } }),
  };
}
