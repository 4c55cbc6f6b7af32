import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { isWholeNumber } from '../../../../engine/unchecked.ts';
import { Button } from '../../../../ui/kit/Button.tsx';
import { Rows, Segmented, Toggle } from '../../../../ui/kit/fields.tsx';
import { readWholeNumber } from '../../../../ui/language/digits.ts';
import { number } from '../../../../ui/language/numbers.ts';
import { CERTIFICATES_PER_COLOUR, COLOURS, type Colour } from '../../data/certificates.ts';
import { BONUS_TABLE } from '../../data/ranks.ts';
import { CONDITION_IDS, DEALS, isSolo, LARGEST_TARGET, type Setup, VARIANTS } from '../../rules/setup.ts';
import { CargoMark } from '../chart/symbols.tsx';
import { names } from '../texts/names.ts';
import { setupTexts } from '../texts/setup.ts';
import { termTexts } from '../texts/terms.ts';
import { colourCounts, takeColours } from './choices.ts';

export interface OptionsProps {
  readonly setup: Setup;
  onChange(changes: Partial<Setup>): void;
}

const ROUND_LIMITS = [null, 10, 20, 30, 50, 100];

function Target({ setup, onChange }: OptionsProps): JSX.Element {
  const texts = setupTexts.value;
  const targets = BONUS_TABLE.columns.map(({ heading }) => heading);
  const typed = useSignal(targets.includes(setup.target ?? 0) ? '' : String(setup.target));
  const invalid =
    typed.value.trim() !== '' && !isWholeNumber(readWholeNumber(typed.value), 1, LARGEST_TARGET);
  return (
    <div class="targets">
      <Segmented
        label={texts.target}
        value={setup.target}
        options={targets.map((target) => [target, number(target)])}
        onChange={(target) => {
          typed.value = '';
          onChange({ target });
        }}
      />
      <input
        class="text-field"
        inputMode="numeric"
        aria-label={texts.otherTarget}
        aria-invalid={invalid}
        placeholder={texts.otherTarget}
        value={typed.value}
        onInput={({ currentTarget: { value } }) => {
          typed.value = value;
          if (isWholeNumber(readWholeNumber(value), 1, LARGEST_TARGET))
            onChange({ target: readWholeNumber(value) });
        }}
      />
      <small class="bad" role="status">
        {invalid && texts.badNumber(number(LARGEST_TARGET))}
      </small>
    </div>
  );
}

function Colours({ setup, onChange }: OptionsProps): JSX.Element {
  const texts = setupTexts.value;
  const { colours } = setup;
  const counts = colourCounts(setup);

  /** A new colour takes the place of an old one, so that the number of certificates stays as chosen. */
  function choose(colour: Colour): void {
    const others = COLOURS.filter((other) => !colours.includes(other));
    const wanted = colours.includes(colour)
      ? [...colours.filter((other) => other !== colour), ...others]
      : [colour, ...colours];
    onChange({ colours: takeColours(wanted, colours.length) });
  }

  return (
    <>
      <Segmented
        label={texts.certificates}
        value={colours.length}
        options={counts.map((count) => [count, count * CERTIFICATES_PER_COLOUR])}
        onChange={(count) => onChange({ colours: takeColours(colours, count) })}
      />
      <fieldset class="colours" aria-label={texts.colours}>
        {COLOURS.map((colour) => (
          <Button key={colour} pressed={colours.includes(colour)} onPress={() => choose(colour)}>
            <CargoMark colour={colour} />
            {names.value.colours[colour]}
          </Button>
        ))}
      </fieldset>
      {counts.length < COLOURS.length && <small class="muted">{texts.registerNote}</small>}
    </>
  );
}

export function GameOptions({ setup, onChange }: OptionsProps): JSX.Element {
  const texts = setupTexts.value;
  return (
    <>
      <Segmented
        label={texts.variant}
        value={setup.variant}
        options={VARIANTS.map((variant) => [variant, names.value.variants[variant]])}
        onChange={(variant) => onChange({ variant })}
      />
      {setup.target !== null && <Target setup={setup} onChange={onChange} />}
      {!isSolo(setup) && (
        <Segmented
          label={texts.roundLimit}
          value={setup.roundLimit}
          options={ROUND_LIMITS.map((limit) => [limit, limit ?? texts.noLimit])}
          onChange={(roundLimit) => onChange({ roundLimit })}
        />
      )}
      <Segmented
        label={texts.deal}
        value={setup.deal}
        options={DEALS.map((deal) => [deal, texts.deals[deal]])}
        onChange={(deal) => onChange({ deal })}
      />
      {setup.deal === 'fresh' && <small class="muted">{texts.freshNote}</small>}
      <Colours setup={setup} onChange={onChange} />
    </>
  );
}

export function ConditionOptions({ setup, onChange }: OptionsProps): JSX.Element {
  return (
    <Rows>
      {CONDITION_IDS.map((id) => (
        <Toggle
          key={id}
          title={names.value.conditions[id]}
          detail={termTexts.value[id][1]}
          checked={setup.conditions.includes(id)}
          onChange={(on) =>
            onChange({
              conditions: on ? [...setup.conditions, id] : setup.conditions.filter((other) => other !== id),
            })
          }
        />
      ))}
    </Rows>
  );
}
