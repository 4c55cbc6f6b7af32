import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { DealButton, EnterCode } from '../../../../ui/code/Code.tsx';
import { Button, ButtonRow, Primary } from '../../../../ui/kit/Button.tsx';
import { Choice, Choices } from '../../../../ui/kit/Choices.tsx';
import { Row, Rows, Segmented } from '../../../../ui/kit/fields.tsx';
import { Screen } from '../../../../ui/kit/Screen.tsx';
import { Sheet } from '../../../../ui/kit/Sheet.tsx';
import { kitTexts } from '../../../../ui/kit/texts.ts';
import { changeSettings, settings } from '../../../../ui/settings.ts';
import { DEFAULT_SETUP, LONGEST_NAME, type Setup } from '../../rules/setup.ts';
import { SHORT_SIZES } from '../../rules/voyage.ts';
import { ShipIcon } from '../chart/symbols.tsx';
import { names, seatName } from '../texts/names.ts';
import { describeSetup } from '../texts/result.ts';
import { setupTexts } from '../texts/setup.ts';
import { termTexts } from '../texts/terms.ts';
import { voyageTexts } from '../texts/voyages.ts';
import { dealtSize, undealt } from '../voyages/deals.ts';
import { legalised, named, namesIn, PRESETS, type Preset } from './choices.ts';
import { ConditionOptions, GameOptions } from './GameOptions.tsx';
import { PlayerOptions } from './PlayerOptions.tsx';
import './setup.css';

const PARTS = { game: GameOptions, players: PlayerOptions, conditions: ConditionOptions };

type Part = keyof typeof PARTS;

const CARDS = ['first', 'short', 'record', 'family', 'everything'] as const;
const FIRST_SHORT_SIZE = 6;

function knownNames(): string[] {
  const { names: stored } = settings.peek().options;
  return Array.isArray(stored)
    ? stored.map((name) => (typeof name === 'string' ? name.slice(0, LONGEST_NAME) : ''))
    : [];
}

function Outline({ setup }: { setup: Setup }): JSX.Element {
  const texts = setupTexts.value;
  if (setup.voyage)
    return (
      <Rows>
        <Row icon="star" title={voyageTexts.value.short} detail={texts.shortNote} />
      </Rows>
    );
  return (
    <Rows>
      <Row icon="flag" title={termTexts.value[setup.variant][0]} detail={termTexts.value[setup.variant][1]} />
      <Row
        icon="people"
        title={texts.players}
        detail={setup.seats.map(({ colour, captain }, seat) => (
          <span key={colour} class="crew">
            <ShipIcon colour={colour} /> {seatName(setup, seat)}
            {captain && ` (${texts.computer})`}{' '}
          </span>
        ))}
      />
      <Row
        icon="sliders"
        title={texts.conditions}
        detail={setup.conditions.map((id) => names.value.conditions[id]).join(', ') || texts.noConditions}
      />
    </Rows>
  );
}

export function SetupScreen({
  initial,
  onStart,
}: {
  initial: Setup;
  onStart(setup: Setup): void;
}): JSX.Element {
  const texts = setupTexts.value;
  const wishes = useSignal(named(initial.voyage ? DEFAULT_SETUP : initial, knownNames()));
  /** Set while a short voyage is chosen, which has no other options. */
  const size = useSignal(dealtSize(initial));
  const open = useSignal<Part | null>(null);
  const setup = legalised(wishes.value);
  const short = size.value === undefined ? null : undealt(size.value);
  const Options = open.value && PARTS[open.value];
  const show = (part: Part | null) => (): void => {
    open.value = part;
  };

  function resize(certificates: number): void {
    size.value = certificates;
  }

  function change(changes: Partial<Setup>): void {
    size.value = undefined;
    wishes.value = named({ ...wishes.value, ...changes }, knownNames(), setup.seats);
    changeSettings({ options: { ...settings.peek().options, names: namesIn(wishes.value, knownNames()) } });
  }

  /** A ready-made game with the people's names, and those of the computer captains who stay. */
  function presetOf(preset: Preset): Setup {
    const seats = PRESETS[preset].seats.map((seat, index) => {
      const present = setup.seats[index];
      return present && !present.captain === !seat.captain ? { ...seat, name: present.name } : seat;
    });
    return named({ ...PRESETS[preset], seats }, knownNames(), setup.seats);
  }

  function start(): void {
    onStart(short ?? { ...setup, seats: setup.seats.map((seat) => ({ ...seat, name: seat.name.trim() })) });
  }

  const dock = (
    <>
      <Choices label={texts.presets}>
        {CARDS.map((preset) => {
          const [title, ...lines] = texts.preset[preset];
          return (
            <Choice
              key={preset}
              title={title}
              chosen={
                preset === 'short'
                  ? short !== null
                  : !short && JSON.stringify(presetOf(preset)) === JSON.stringify(setup)
              }
              onChoose={() =>
                preset === 'short' ? resize(size.value ?? FIRST_SHORT_SIZE) : change(presetOf(preset))
              }
            >
              {lines.map((line) => (
                <span key={line}>{line} </span>
              ))}
            </Choice>
          );
        })}
      </Choices>
      {short ? (
        <Segmented
          bare
          label={texts.certificates}
          value={size.value ?? 0}
          options={SHORT_SIZES.map((count) => [count, count])}
          onChange={resize}
        />
      ) : (
        <ButtonRow>
          {(Object.keys(PARTS) as Part[]).map((part) => (
            <Button key={part} onPress={show(part)}>
              {texts[part]}
            </Button>
          ))}
        </ButtonRow>
      )}
    </>
  );

  return (
    <div class="mercury-setup">
      <Screen
        title={names.value.game}
        subtitle={describeSetup(short ?? setup)}
        dock={dock}
        bar={
          <>
            <EnterCode />
            <DealButton label={texts.start} onPress={start} />
          </>
        }
      >
        <img src="mercury.svg" alt="" />
        <Outline setup={short ?? setup} />
      </Screen>
      {Options && open.value && (
        <Sheet
          title={texts[open.value]}
          onClose={show(null)}
          bar={
            <Primary testId={null} onPress={show(null)}>
              {kitTexts.value.done}
            </Primary>
          }
        >
          <Options setup={setup} onChange={change} />
        </Sheet>
      )}
    </div>
  );
}
