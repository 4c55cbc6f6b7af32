import type { JSX } from 'preact';
import { at, range } from '../../../../engine/lists.ts';
import { Button, ButtonRow } from '../../../../ui/kit/Button.tsx';
import { Segmented } from '../../../../ui/kit/fields.tsx';
import { type CaptainLevel, LEVELS, LONGEST_NAME, MOST_SEATS } from '../../rules/setup.ts';
import { CargoMark, ShipIcon } from '../chart/symbols.tsx';
import { names, seatName } from '../texts/names.ts';
import { setupTexts } from '../texts/setup.ts';
import { withNextRegister, withNextShipColour, withSeat, withSeatCount } from './choices.ts';
import type { OptionsProps } from './GameOptions.tsx';

function SeatOptions({ setup, onChange, index }: OptionsProps & { index: number }): JSX.Element {
  const texts = setupTexts.value;
  const seat = at(setup.seats, index);
  const player = names.value.player(index);
  return (
    <div class="seat">
      <div>
        <Button
          label={`${player}. ${texts.shipColour}: ${names.value.shipColours[seat.colour]}`}
          onPress={() => onChange(withNextShipColour(setup, index))}
        >
          <ShipIcon colour={seat.colour} />
        </Button>
        <input
          class="text-field"
          aria-label={`${player}. ${texts.name}`}
          placeholder={seatName({ ...setup, ...withSeat(setup, index, { name: '' }) }, index)}
          maxLength={LONGEST_NAME}
          autoComplete="off"
          value={seat.name}
          onInput={(event) =>
            onChange(withSeat(setup, index, { name: event.currentTarget.value.slice(0, LONGEST_NAME) }))
          }
        />
      </div>
      <Segmented<CaptainLevel | null>
        bare
        label={`${player}. ${texts.playedBy}`}
        value={seat.captain}
        options={[
          [null, texts.person],
          ...LEVELS.map(
            (level) =>
              [
                level,
                <span key={level}>
                  {names.value.levels[level]} <small>{texts.strengths[level]}</small>
                </span>,
              ] as const,
          ),
        ]}
        onChange={(captain) => onChange(withSeat(setup, index, { captain }))}
      />
      {seat.registers.length > 0 && (
        <ButtonRow>
          {seat.registers.map((colour, ship) => (
            <Button
              key={ship}
              onPress={() => onChange(withNextRegister(setup, index * setup.shipsEach + ship))}
            >
              <CargoMark colour={colour} />
              {names.value.types[colour]}
            </Button>
          ))}
        </ButtonRow>
      )}
    </div>
  );
}

/** The counts come last, so that they stay under the thumb as the list above them grows. */
export function PlayerOptions({ setup, onChange }: OptionsProps): JSX.Element {
  const texts = setupTexts.value;
  return (
    <>
      {setup.seats.map((_, index) => (
        <SeatOptions key={index} setup={setup} onChange={onChange} index={index} />
      ))}
      <div class="counts">
        <Segmented<1 | 2>
          label={texts.shipsEach}
          value={setup.shipsEach}
          options={[
            [1, 1],
            [2, 2],
          ]}
          onChange={(shipsEach) => onChange({ shipsEach })}
        />
        <Segmented
          label={texts.players}
          value={setup.seats.length}
          options={range(MOST_SEATS).map((index) => [index + 1, index + 1])}
          onChange={(count) => onChange(withSeatCount(setup, count))}
        />
      </div>
    </>
  );
}
