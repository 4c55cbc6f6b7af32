import { type Checked, refuse } from '../../../engine/rules.ts';
import { isOneOf, isRecord, isWholeNumber } from '../../../engine/unchecked.ts';
import { CERTIFICATES_PER_COLOUR, COLOURS, type Colour } from '../data/certificates.ts';
import { type RouteProblem, VOYAGES } from '../data/voyages.ts';
import type { Reason } from './refusals.ts';
import { readRouteProblem, voyageOf } from './voyage.ts';

export const VARIANTS = ['record', 'business'] as const;
export const CONDITION_IDS = ['surprise', 'register', 'dispatcher', 'broker', 'fees'] as const;
export const LEVELS = ['careless', 'sensible', 'expert'] as const;
export const SHIP_COLOURS = ['red', 'yellow', 'violet', 'teal', 'pink', 'white'] as const;
export const DEALS = ['book', 'fresh'] as const;

export const MOST_SEATS = 6;
export const LARGEST_TARGET = 10_000_000;
export const LONGEST_NAME = 24;
const LARGEST_ROUND_LIMIT = 1_000;

export type Variant = (typeof VARIANTS)[number];
export type ConditionId = (typeof CONDITION_IDS)[number];
export type CaptainLevel = (typeof LEVELS)[number];
export type ShipColour = (typeof SHIP_COLOURS)[number];

export interface Seat {
  /** May be empty. */
  readonly name: string;
  /** Null for a person. */
  readonly captain: CaptainLevel | null;
  readonly colour: ShipColour;
  /** Under Register, each ship's type as the colour it carries. Otherwise empty. */
  readonly registers: readonly Colour[];
}

export interface Setup {
  readonly variant: Variant;
  readonly colours: readonly Colour[];
  readonly deal: (typeof DEALS)[number] | 'short';
  /** The sum to reach, in a solo Businessman run only. */
  readonly target: number | null;
  readonly seats: readonly Seat[];
  readonly shipsEach: 1 | 2;
  readonly conditions: readonly ConditionId[];
  /** In a game of several players only. */
  readonly roundLimit: number | null;
  /** A short deal's cards: a voyage of the ladder by its id, or one dealt from a seed. */
  readonly voyage?: string | RouteProblem;
}

export const DEFAULT_SETUP: Setup = {
  variant: 'record',
  colours: ['black'],
  deal: 'book',
  target: null,
  seats: [{ name: '', captain: null, colour: 'red', registers: [] }],
  shipsEach: 1,
  conditions: [],
  roundLimit: null,
};

export function isSolo(setup: Setup): boolean {
  return setup.seats.length === 1;
}

export function certificateCount(setup: Setup): number {
  return voyageOf(setup)?.jobs.length ?? setup.colours.length * CERTIFICATES_PER_COLOUR;
}

/** A voyage fixes all the rest of its set-up. */
export function voyageSetup(voyage: string | RouteProblem): Setup {
  const {
    target = null,
    condition,
    sister,
    rival,
  } = (typeof voyage === 'string' && VOYAGES.get(voyage)?.teaching) || {};
  const registers: Colour[] = condition === 'register' ? ['black', 'red'] : [];
  const player: Seat = { name: '', captain: null, colour: 'red', registers };
  return {
    variant: target ? 'business' : 'record',
    colours: registers.length > 0 ? registers : ['black'],
    deal: 'short',
    target,
    seats: rival ? [player, { ...player, captain: 'sensible', colour: 'yellow' }] : [player],
    shipsEach: sister ? 2 : 1,
    conditions: CONDITION_IDS.filter((id) => id === condition),
    roundLimit: null,
    voyage,
  };
}

/** M18: how many types this many ships may be registered as. */
export function balancedTypeCounts(ships: number): number[] {
  if (ships === 1) return [1];
  return [2, 3, 4].filter((types) => ships % types === 0 || ships === 5);
}

function isBalanced(registers: readonly Colour[], colours: readonly Colour[]): boolean {
  const counts = colours.map((colour) => registers.filter((register) => register === colour).length);
  return (
    registers.every((register) => colours.includes(register)) &&
    balancedTypeCounts(registers.length).includes(colours.length) &&
    Math.max(...counts) - Math.min(...counts) <= 1
  );
}

/** The chosen values in their standard order, or null if one is unknown or repeated. */
function readSubset<Value>(unchecked: unknown, values: readonly Value[]): Value[] | null {
  if (!Array.isArray(unchecked)) return null;
  const chosen = values.filter((value) => unchecked.includes(value));
  return chosen.length === unchecked.length ? chosen : null;
}

function readSeat(unchecked: unknown): Seat | null {
  if (!isRecord(unchecked)) return null;
  const { name, captain, colour, registers } = unchecked;
  if (typeof name !== 'string' || name.length > LONGEST_NAME) return null;
  if (!(captain === null || isOneOf(captain, LEVELS)) || !isOneOf(colour, SHIP_COLOURS)) return null;
  if (!Array.isArray(registers) || !registers.every((register) => isOneOf(register, COLOURS))) return null;
  return { name, captain, colour, registers: [...registers] };
}

function readSeats(unchecked: unknown): Seat[] | null {
  if (!Array.isArray(unchecked) || !isWholeNumber(unchecked.length, 1, MOST_SEATS)) return null;
  const seats = unchecked.map(readSeat).filter((seat) => seat !== null);
  return new Set(seats.map((seat) => seat.colour)).size === unchecked.length ? seats : null;
}

function readLimit(unchecked: unknown, most: number): number | null | undefined {
  return unchecked === null || isWholeNumber(unchecked, 1, most) ? unchecked : undefined;
}

export function readSetup(unchecked: unknown): Checked<Setup> {
  const no = refuse<Reason>;
  if (!isRecord(unchecked)) return no('bad-setup');
  const { variant, deal, shipsEach, voyage } = unchecked;
  if (deal === 'short') {
    const known = typeof voyage === 'string' && VOYAGES.has(voyage) ? voyage : readRouteProblem(voyage);
    return known ? { ok: true, value: voyageSetup(known) } : no('bad-voyage');
  }
  if (!isOneOf(variant, VARIANTS) || !isOneOf(deal, DEALS)) return no('bad-setup');
  if (shipsEach !== 1 && shipsEach !== 2) return no('bad-ships');
  const colours = readSubset(unchecked.colours, COLOURS);
  if (!colours?.length) return no('bad-colours');
  const conditions = readSubset(unchecked.conditions, CONDITION_IDS);
  if (!conditions) return no('bad-conditions');
  const seats = readSeats(unchecked.seats);
  if (!seats) return no('bad-seats');

  const solo = seats.length === 1;
  const target = readLimit(unchecked.target, LARGEST_TARGET);
  if (target === undefined || (target !== null) !== (solo && variant === 'business')) return no('bad-target');
  const roundLimit = readLimit(unchecked.roundLimit, LARGEST_ROUND_LIMIT);
  if (roundLimit === undefined || (solo && roundLimit !== null)) return no('bad-round-limit');

  const registered = conditions.includes('register');
  const registers = seats.flatMap((seat) => seat.registers);
  if (seats.some((seat) => seat.registers.length !== (registered ? shipsEach : 0))) return no('bad-register');
  if (registered && !isBalanced(registers, colours)) return no('bad-register');
  return { ok: true, value: { variant, colours, deal, target, seats, shipsEach, conditions, roundLimit } };
}
