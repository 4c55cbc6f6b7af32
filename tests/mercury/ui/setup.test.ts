import fc from 'fast-check';
import { expect, test } from 'vitest';
import { COLOURS } from '../../../src/games/mercury/data/certificates.ts';
import { CONDITION_IDS, LEVELS, readSetup, VARIANTS } from '../../../src/games/mercury/rules/setup.ts';
import {
  legalised,
  named,
  namesIn,
  PRESETS,
  withNextRegister,
  withNextShipColour,
  withSeat,
  withSeatCount,
} from '../../../src/games/mercury/ui/setup/choices.ts';

const changes = fc.record(
  {
    variant: fc.constantFrom(...VARIANTS),
    colours: fc.shuffledSubarray([...COLOURS], { minLength: 1 }),
    conditions: fc.shuffledSubarray([...CONDITION_IDS]),
    shipsEach: fc.constantFrom(1, 2),
    roundLimit: fc.constantFrom(null, 30),
  },
  { requiredKeys: [] },
);

const edits = fc.oneof(
  changes.map((change) => () => change),
  fc.integer({ min: 1, max: 6 }).map((count) => (setup) => withSeatCount(setup, count)),
  fc.nat().map((index) => (setup) => withNextShipColour(setup, index % setup.seats.length)),
  fc.tuple(fc.nat(), fc.constantFrom(null, ...LEVELS)).map(
    ([index, captain]) =>
      (setup) =>
        withSeat(setup, index % setup.seats.length, { captain }),
  ),
  fc
    .nat()
    .map(
      (index) => (setup) =>
        setup.conditions.includes('register')
          ? withNextRegister(setup, index % (setup.seats.length * setup.shipsEach))
          : {},
    ),
);

test('no run of edits to any preset gives an illegal game', () => {
  fc.assert(
    fc.property(
      fc.constantFrom(...Object.values(PRESETS)),
      fc.array(edits, { maxLength: 12 }),
      (preset, steps) => {
        let wishes = preset;
        for (const edit of [() => ({}), ...steps]) {
          wishes = { ...wishes, ...edit(legalised(wishes)) };
          const setup = legalised(wishes);
          expect(readSetup(setup)).toEqual({ ok: true, value: setup });
        }
      },
    ),
    { numRuns: 400 },
  );
});

test('a ship changes its type by exchange, and the choice outlives other edits', () => {
  const registers = (setup) => setup.seats.flatMap((seat) => seat.registers);
  const exchanged = legalised({ ...PRESETS.everything, ...withNextRegister(PRESETS.everything, 0) });
  expect(registers(exchanged)).toEqual(['blue', 'blue', 'black', 'blue', 'black', 'black']);
  expect(registers(legalised({ ...exchanged, variant: 'record' }))).toEqual(registers(exchanged));
});

test('names outlast fewer players and a computer in their seat, and a name rubbed out stays out', () => {
  const typed = {
    ...PRESETS.family,
    seats: ['Anna', 'Boris', 'Vera'].map((name, seat) => ({
      ...PRESETS.family.seats[seat],
      name,
      captain: null,
    })),
  };
  const known = namesIn(PRESETS.record, namesIn(typed, []));
  const names = ({ seats }) => seats.map(({ name }) => name);
  expect(known.slice(0, 4)).toEqual(['', 'Boris', 'Vera', '']);
  expect(names(named(PRESETS.family, known))).toEqual(['', 'Boris', '']);
  expect(names(named({ ...PRESETS.record, ...withSeatCount(PRESETS.record, 4) }, known))).toEqual(
    known.slice(0, 4),
  );
  expect(names(named({ ...typed, ...withSeat(typed, 1, { name: '' }) }, known, typed.seats))).toEqual([
    'Anna',
    '',
    'Vera',
  ]);
});
