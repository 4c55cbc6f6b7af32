import { at } from '../../../engine/lists.ts';

/** An index into `PLACES`: a whole compartment, or one half of a split one. */
export type Place = number;

/** From the boat deck down. */
export const DECKS = ['S', 'A', 'B', 'C', 'D', 'E', 'F'] as const;

/** T4. The bow is on the left. `h` is split into halves, `w` is open deck. */
const FLOOD_NUMBERS = [
  '.   .   23  24  25  26  27  30  28w .   .',
  '.   .   18  20  22  24  25  27  29w .   .',
  '12  14  16  18  20  22  24  26  31  32  .',
  '10  11  13  15  17  21h 22h 24  26  31  28',
  '8   9h  11h 13h 15h 20  21  22h 24h 30  28h',
  '2   7h  9h  11h 13h 18h 19h 21h 23h 28h 28h',
  '1   1   3   4   5   6   12  27  28  29  .',
];
const WALL_NAMES = ['C10 C11', 'D6 D7', 'D9 D10', 'F7 F8'];
const PASSENGER_STAIRS = [
  'S4 A4 B4 C4',
  'S6 A6 B6',
  'S8 A8 B8 C8 D8',
  'S9 A9 B9',
  'C6 D6 E6',
  'D2 E2',
  'C11 D11 E11',
];
const CREW_STAIRS = ['S3 A3 B3', 'B2 C2 D2', 'E5 F5', 'S7 A7 B7 C7 D7 E7 F7', 'E10 F10'];
const UNLIMITED = ['S4', 'S6', 'S8', 'B10'];
const OPEN_DECKS_FLOOD = 31;

/** T29 */
export const LATE_STAIRS_OPEN = 25;
export const FUNNEL_COLUMNS = [3, 5, 7, 9] as const;

export interface Compartment {
  readonly id: number;
  /** "C6" */
  readonly name: string;
  /** An index into `DECKS`. */
  readonly deck: number;
  /** From 1 at the bow to 11 at the stern. */
  readonly column: number;
  /** As printed. On the open decks it is the turn of a wave. */
  readonly number: number;
  readonly floods: number;
  readonly openDeck: boolean;
  /** One place, or the fore and aft halves. */
  readonly places: readonly Place[];
}

export interface PlaceFacts {
  /** "C5" or "C6f" */
  readonly name: string;
  readonly compartment: Compartment;
  readonly half: 'fore' | 'aft' | null;
  readonly capacity: number;
}

/** A way between two compartments. `from` is the fore one of a door and the upper one of a stair. */
export interface Link {
  readonly from: Compartment;
  readonly to: Compartment;
  readonly stair: boolean;
  readonly crewOnly: boolean;
  readonly opens: number;
}

const compartments: Compartment[] = [];
const places: PlaceFacts[] = [];

function capacityOf(name: string): number {
  if (UNLIMITED.includes(name)) return Number.POSITIVE_INFINITY;
  return name === 'F9' ? 1 : 2;
}

function addCompartment(deck: number, column: number, cell: string): void {
  const name = `${DECKS[deck]}${column}`;
  const number = Number.parseInt(cell, 10);
  const openDeck = cell.endsWith('w');
  const split = cell.endsWith('h');
  const compartment = {
    id: compartments.length,
    name,
    deck,
    column,
    number,
    floods: openDeck ? OPEN_DECKS_FLOOD : number,
    openDeck,
    places: split ? [places.length, places.length + 1] : [places.length],
  };
  compartments.push(compartment);
  if (!split) places.push({ name, compartment, half: null, capacity: capacityOf(name) });
  else {
    places.push({ name: `${name}f`, compartment, half: 'fore', capacity: 1 });
    places.push({ name: `${name}a`, compartment, half: 'aft', capacity: 1 });
  }
}

for (const [deck, row] of FLOOD_NUMBERS.entries()) {
  for (const [index, cell] of row.split(/ +/).entries()) {
    if (cell !== '.') addCompartment(deck, index + 1, cell);
  }
}

export const COMPARTMENTS: readonly Compartment[] = compartments;

/** Deck by deck from the top, and from bow to stern. */
export const PLACES: readonly PlaceFacts[] = places;

export function placeNamed(name: string): Place {
  const place = PLACES.findIndex((facts) => facts.name === name);
  if (place < 0) throw new RangeError(`The liner has no place ${name}`);
  return place;
}

export function compartmentOf(place: Place): Compartment {
  return at(PLACES, place).compartment;
}

function compartmentsNamed(names: string): Compartment[] {
  return names.split(' ').flatMap((name) => COMPARTMENTS.filter((known) => known.name === name));
}

function flights(names: string, crewOnly: boolean, opens = 0): Link[] {
  const stops = compartmentsNamed(names);
  return stops.slice(1).map((to, index) => ({ from: at(stops, index), to, stair: true, crewOnly, opens }));
}

/** The compartments that have a wall on their aft side. */
export const WALLS: readonly Compartment[] = WALL_NAMES.map((names) => at(compartmentsNamed(names), 0));

export const LINKS: readonly Link[] = [
  ...COMPARTMENTS.flatMap((from) => {
    const to = COMPARTMENTS[from.id + 1];
    const joined = to?.deck === from.deck && !WALLS.includes(from);
    return joined ? [{ from, to, stair: false, crewOnly: false, opens: 0 }] : [];
  }),
  ...PASSENGER_STAIRS.flatMap((names) => flights(names, false)),
  ...CREW_STAIRS.flatMap((names) => flights(names, true)),
  ...flights('B10 C10 D10', false, LATE_STAIRS_OPEN),
  ...flights('D10 F10', true, LATE_STAIRS_OPEN),
];

export const BRIDGE: Place = placeNamed('S3');
export const STATIONS: readonly Place[] = ['S4', 'S6', 'S8'].map(placeNamed);
export const POOP: Place = placeNamed('B10');
/** Where people gather: the three stations, then the poop. */
export const GOALS: readonly Place[] = [...STATIONS, POOP];
export const STEAM_ENGINE_ROOM: Place = placeNamed('F8');
export const TURBINE_ROOM: Place = placeNamed('F10');
