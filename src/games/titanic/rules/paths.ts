import { at, lowest } from '../../../engine/lists.ts';
import { COMPARTMENTS, type Compartment, compartmentOf, LINKS, PLACES, type Place } from '../data/liner.ts';

/** T10: which stairs a card may use and what it pays for a place. */
export type Gait = 'crew' | 'first' | 'second' | 'third';

export const UNREACHABLE = 255;

/** More than one game asks of a gait. Kept without limit, they would grow with each game for a long while. */
const MOST_FIELDS = 800;

interface Door {
  readonly to: Place;
  readonly opens: number;
}

interface Walker {
  readonly doors: readonly (readonly Door[])[];
  readonly prices: readonly number[];
  /** Remembered, since forecasts ask for the same ones again and again. */
  readonly fields: Map<number | string, Field>;
}

/** The cost left from every place to a goal on one turn, ignoring cards (T35). */
export interface Field {
  readonly walker: Walker;
  readonly turn: number;
  readonly costs: Uint8Array;
  readonly advances: Map<number, readonly Place[]>;
}

const FLOODS = PLACES.map((place) => place.compartment.floods);

export function floodTurn(place: Place): number {
  return FLOODS[place] ?? at(FLOODS, place);
}

function buildWalker(gait: Gait): Walker {
  const doors = PLACES.map((): Door[] => []);
  const join = (from: readonly Place[], to: readonly Place[], opens: number): void => {
    for (const one of from) {
      for (const other of to) {
        at(doors, one).push({ to: other, opens });
        at(doors, other).push({ to: one, opens });
      }
    }
  };
  const byHalves = gait === 'second' || gait === 'third';
  for (const { places } of COMPARTMENTS) join(places.slice(0, 1), places.slice(1), 0);
  for (const { from, to, stair, crewOnly, opens } of LINKS) {
    if (crewOnly && gait !== 'crew') continue;
    if (byHalves && !stair) join(from.places.slice(-1), to.places.slice(0, 1), opens);
    else join(from.places, to.places, opens);
  }
  const prices = PLACES.map(({ half }) => (gait !== 'second' ? 1 : half ? 2 : 3));
  return { doors, prices, fields: new Map() };
}

const WALKERS: Readonly<Record<Gait, Walker>> = {
  crew: buildWalker('crew'),
  first: buildWalker('first'),
  second: buildWalker('second'),
  third: buildWalker('third'),
};

function isPassable({ to, opens }: Door, turn: number, early = false): boolean {
  return (early || opens <= turn) && floodTurn(to) > turn;
}

function measure(
  walker: Walker,
  turn: number,
  goals: readonly Place[],
  avoids: number | null,
  early = false,
): Field {
  const costs = new Uint8Array(PLACES.length).fill(UNREACHABLE);
  const queue = goals.filter((goal) => floodTurn(goal) > turn);
  for (const goal of queue) costs[goal] = 0;
  for (const place of queue) {
    const cost = (costs[place] ?? 0) + (walker.prices[place] ?? 0);
    for (const door of at(walker.doors, place)) {
      if (cost >= (costs[door.to] ?? 0) || !isPassable(door, turn, early)) continue;
      if (avoids !== null && compartmentOf(door.to).id === avoids) continue;
      costs[door.to] = cost;
      queue.push(door.to);
    }
  }
  return { walker, turn, costs, advances: new Map() };
}

/** The field that leads to either half of any of these compartments. `early` counts on stairs not yet open. */
export function fieldTo(
  gait: Gait,
  turn: number,
  goals: readonly Compartment[],
  avoids: number | null = null,
  early = false,
): Field {
  const walker = WALKERS[gait];
  const size = COMPARTMENTS.length + 1;
  const when = (turn * 2 + Number(early)) * size + (avoids ?? COMPARTMENTS.length);
  const key = goals.length === 1 ? when * size + (goals[0]?.id ?? 0) : `${when}:${goals.map(({ id }) => id)}`;
  let field = walker.fields.get(key);
  if (!field) {
    const places = goals.flatMap((goal) => goal.places);
    field = measure(walker, turn, places, avoids, early);
    if (walker.fields.size >= MOST_FIELDS) walker.fields.clear();
    walker.fields.set(key, field);
  }
  return field;
}

export function costFrom(field: Field, place: Place): number {
  return field.costs[place] ?? UNREACHABLE;
}

/** Sorts the higher deck first, then the place further aft. */
function byDeckThenAft(first: Place, second: Place): number {
  return compartmentOf(first).deck - compartmentOf(second).deck || second - first;
}

function explore(walker: Walker, turn: number, from: Place, points: number, field?: Field): Place[] {
  const spent = new Map([[from, 0]]);
  const visit = (place: Place, paid: number): void => {
    for (const door of at(walker.doors, place)) {
      const total = paid + at(walker.prices, door.to);
      if (total > points || total >= (spent.get(door.to) ?? UNREACHABLE) || !isPassable(door, turn)) continue;
      if (field && costFrom(field, door.to) >= costFrom(field, place)) continue;
      spent.set(door.to, total);
      visit(door.to, total);
    }
  };
  visit(from, 0);
  return [...spent.keys()].slice(1).sort(byDeckThenAft);
}

/** Every other dry place within these points. */
export function withinReach(gait: Gait, turn: number, from: Place, points: number): Place[] {
  return explore(WALKERS[gait], turn, from, points);
}

/** T35: the places reached by steps that each lower the cost, best first. */
export function advancesFrom(field: Field, from: Place, points: number): readonly Place[] {
  const key = points * PLACES.length + from;
  let places = field.advances.get(key);
  if (!places) {
    places = explore(field.walker, field.turn, from, points, field).sort(
      (first, second) => costFrom(field, first) - costFrom(field, second),
    );
    field.advances.set(key, places);
  }
  return places;
}

/** A cheapest way from one place to another, with both ends. */
export function wayBetween(gait: Gait, turn: number, from: Place, to: Place): Place[] {
  if (at(WALKERS[gait].doors, from).some((door) => door.to === to && door.opens <= turn)) return [from, to];
  const field = measure(WALKERS[gait], turn, [to], null);
  const way = [from];
  for (let place = from; place !== to; way.push(place)) {
    const doors = at(field.walker.doors, place).filter((door) => isPassable(door, turn));
    const next = lowest(doors, (door) => costFrom(field, door.to) + at(field.walker.prices, door.to));
    place = next && costFrom(field, next.to) < costFrom(field, place) ? next.to : to;
  }
  return way;
}

/** For each pair of places, the turn from which a passenger may step between them. */
const JOINED_FROM = new Uint8Array(PLACES.length * PLACES.length).fill(UNREACHABLE);
for (const [from, doors] of WALKERS.first.doors.entries())
  for (const { to, opens } of doors) JOINED_FROM[from * PLACES.length + to] = opens;

/** T5: the same compartment, or one joined sideways or by a stair that passengers may use now. */
export function areNear(turn: number, one: Place, other: Place): boolean {
  return one === other || (JOINED_FROM[one * PLACES.length + other] ?? UNREACHABLE) <= turn;
}

/** A place's compartment and its neighbours. */
export function compartmentsNear(turn: number, place: Place): Compartment[] {
  const doors = at(WALKERS.first.doors, place).filter((door) => door.opens <= turn);
  return [compartmentOf(place), ...doors.map((door) => compartmentOf(door.to))];
}
