import { at, lowest, range } from '../../../../engine/lists.ts';
import { COLOURS, type Colour } from '../../data/certificates.ts';
import {
  balancedTypeCounts,
  type CaptainLevel,
  CONDITION_IDS,
  DEFAULT_SETUP,
  MOST_SEATS,
  type Seat,
  type Setup,
  SHIP_COLOURS,
} from '../../rules/setup.ts';

const DEFAULT_TARGET = 500_000;

/** How many colours the set-up may lay out: any, unless its ships must be registered evenly. */
export function colourCounts({ conditions, seats, shipsEach }: Setup): number[] {
  return conditions.includes('register') ? balancedTypeCounts(seats.length * shipsEach) : [1, 2, 3, 4];
}

/** Keeps the first of the wanted colours, and adds others as needed. */
export function takeColours(wanted: readonly Colour[], count: number): Colour[] {
  const taken = [...new Set([...wanted, ...COLOURS])].slice(0, count);
  return COLOURS.filter((colour) => taken.includes(colour));
}

function registered({ seats, shipsEach, conditions }: Setup, colours: readonly Colour[]): Seat[] {
  if (!conditions.includes('register')) return seats.map((seat) => ({ ...seat, registers: [] }));
  const even = range(seats.length * shipsEach).map((ship) => at(colours, ship % colours.length));
  const chosen = seats.flatMap((seat) => seat.registers);
  const stillEven =
    seats.every((seat) => seat.registers.length === shipsEach) &&
    String(chosen.toSorted()) === String(even.toSorted());
  return seats.map((seat, index) => ({
    ...seat,
    registers: (stillEven ? chosen : even).slice(index * shipsEach, (index + 1) * shipsEach),
  }));
}

/**
 * The legal set-up nearest to what the player has asked for. The wishes are kept as they were, so a choice that
 * another one overrules comes back when that one is taken back.
 */
export function legalised(wanted: Setup): Setup {
  const solo = wanted.seats.length === 1;
  const count = lowest(colourCounts(wanted), (allowed) => Math.abs(allowed - wanted.colours.length)) ?? 1;
  const colours = takeColours(wanted.colours, count);
  return {
    ...wanted,
    colours,
    target: solo && wanted.variant === 'business' ? (wanted.target ?? DEFAULT_TARGET) : null,
    seats: registered(wanted, colours),
    conditions: CONDITION_IDS.filter((id) => wanted.conditions.includes(id)),
    roundLimit: solo ? null : wanted.roundLimit,
  };
}

export function withSeatCount(setup: Setup, count: number): Partial<Setup> {
  const seats = setup.seats.slice(0, count);
  const free = SHIP_COLOURS.filter((colour) => seats.every((seat) => seat.colour !== colour));
  const added = free
    .slice(0, count - seats.length)
    .map((colour) => ({ name: '', captain: null, colour, registers: [] }));
  return { seats: [...seats, ...added] };
}

export function withSeat(setup: Setup, index: number, changes: Partial<Seat>): Partial<Setup> {
  return { seats: setup.seats.with(index, { ...at(setup.seats, index), ...changes }) };
}

/** The next ship colour, exchanged with whoever has it. */
export function withNextShipColour(setup: Setup, index: number): Partial<Setup> {
  const { colour } = at(setup.seats, index);
  const next = at(SHIP_COLOURS, (SHIP_COLOURS.indexOf(colour) + 1) % SHIP_COLOURS.length);
  const seats = setup.seats.map((seat, other) => ({
    ...seat,
    colour: other === index ? next : seat.colour === next ? colour : seat.colour,
  }));
  return { seats };
}

/** The next type in play, exchanged with a ship that has it, so that the numbers stay even. */
export function withNextRegister(setup: Setup, ship: number): Partial<Setup> {
  const { colours, seats, shipsEach } = setup;
  const registers = seats.flatMap((seat) => seat.registers);
  const present = at(registers, ship);
  const cycle = registers.length === 1 ? COLOURS : colours;
  const next = at(cycle, (cycle.indexOf(present) + 1) % cycle.length);
  if (registers.length === 1) return { colours: [next] };
  const exchanged = registers.with(registers.lastIndexOf(next), present).with(ship, next);
  return {
    seats: seats.map((seat, index) => ({
      ...seat,
      registers: exchanged.slice(index * shipsEach, (index + 1) * shipsEach),
    })),
  };
}

/** Each person's name by seat, over those known before. Computer captains have names of their own. */
export function namesIn({ seats }: Setup, known: readonly string[]): string[] {
  return range(MOST_SEATS).map((index) =>
    seats[index]?.captain === null ? seats[index].name : (known[index] ?? ''),
  );
}

/** Gives the known names to the people who have none, and whose seats were not a person's before. */
export function named(wanted: Setup, known: readonly string[], before: readonly Seat[] = []): Setup {
  const seats = wanted.seats.map((seat, index) =>
    seat.name || seat.captain || before[index]?.captain === null
      ? seat
      : { ...seat, name: known[index] ?? '' },
  );
  return { ...wanted, seats };
}

function crew(changes: Partial<Setup>, ...captains: (CaptainLevel | null)[]): Setup {
  const seats = captains.map((captain, index) => ({
    name: '',
    captain,
    colour: at(SHIP_COLOURS, index),
    registers: [],
  }));
  return legalised({ ...DEFAULT_SETUP, ...changes, seats });
}

export const PRESETS = {
  first: crew({ variant: 'business', target: 100_000 }, null),
  record: DEFAULT_SETUP,
  family: crew({ variant: 'business', conditions: ['surprise'] }, null, null, 'careless'),
  everything: crew({ variant: 'business', shipsEach: 2, conditions: CONDITION_IDS }, null, null, 'sensible'),
} as const satisfies Record<string, Setup>;

export type Preset = keyof typeof PRESETS;
