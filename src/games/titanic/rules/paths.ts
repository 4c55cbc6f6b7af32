import { at, lowest } from '../../../engine/lists.ts';
import {
  COMPARTMENTS,
  type Compartment,
  compartmentOf,
  LATE_STAIRS_OPEN,
  LINKS,
  PLACES,
  type Place,
} from '../data/liner.ts';

/** T10: which stairs a card may use and what it pays for a place. */
export type Gait = 'crew' | 'first' | 'second' | 'third';

export const UNREACHABLE = 255;

/** More than one game asks for. Kept without limit, they would grow with each game for a long while. */
const MOST_FIELDS = 3000;

interface Door {
  readonly to: Place;
  readonly opens: number;
}

interface Walker {
  readonly id: number;
  readonly doors: readonly (readonly Door[])[];
  readonly prices: readonly number[];
}

/** Either half of any of these compartments. Each goal is one object, so that it can keep its fields. */
export interface Goal {
  readonly compartments: readonly Compartment[];
  /** Remembered, since forecasts ask for the same ones again and again. */
  readonly fields: Map<number, Field>;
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

function buildWalker(gait: Gait, id: number): Walker {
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
  return { id, doors, prices };
}

const WALKERS: Readonly<Record<Gait, Walker>> = {
  crew: buildWalker('crew', 0),
  first: buildWalker('first', 1),
  second: buildWalker('second', 2),
  third: buildWalker('third', 3),
};

function isPassable({ to, opens }: Door, turn: number): boolean {
  return opens <= turn && floodTurn(to) > turn;
}

function measure(
  walker: Walker,
  turn: number,
  goals: readonly Place[],
  avoids: number | null,
  early = false,
): Field {
  const costs = new Uint8Array(PLACES.length).fill(UNREACHABLE);
  const shunned = avoids === null ? [] : at(COMPARTMENTS, avoids).places;
  const queue = goals.filter((goal) => floodTurn(goal) > turn);
  for (const goal of queue) costs[goal] = 0;
  for (let next = 0; next < queue.length; next++) {
    const place = queue[next] as Place;
    const cost = (costs[place] as number) + (walker.prices[place] as number);
    const doors = walker.doors[place] as readonly Door[];
    for (let index = 0; index < doors.length; index++) {
      const { to, opens } = doors[index] as Door;
      if (cost >= (costs[to] as number) || (FLOODS[to] as number) <= turn) continue;
      if ((opens > turn && !early) || shunned.includes(to)) continue;
      costs[to] = cost;
      queue.push(to);
    }
  }
  return { walker, turn, costs, advances: new Map() };
}

const SINGLE_GOALS = COMPARTMENTS.map((one): Goal => ({ compartments: [one], fields: new Map() }));
const GOALS_AT = PLACES.map(({ compartment }) => at(SINGLE_GOALS, compartment.id));
const goalsAround = new Map<number, Goal>();
let fieldCount = 0;

/** A place's compartment. */
export function goalAt(place: Place): Goal {
  return GOALS_AT[place] ?? at(GOALS_AT, place);
}

/** The compartments of a few cards, and their neighbours. */
export function goalAround(turn: number, cards: readonly { readonly place: Place }[]): Goal {
  let key = turn < LATE_STAIRS_OPEN ? 1 : 2;
  for (const { place } of cards) key = key * PLACES.length + place;
  let goal = goalsAround.get(key);
  if (!goal) {
    const near = cards.flatMap(({ place }) => [
      place,
      ...at(WALKERS.first.doors, place).flatMap(({ to, opens }) => (opens <= turn ? [to] : [])),
    ]);
    goal = { compartments: [...new Set(near.map(compartmentOf))], fields: new Map() };
    goalsAround.set(key, goal);
  }
  return goal;
}

/** The field that leads to a goal. `early` counts on stairs not yet open. */
export function fieldTo(
  gait: Gait,
  turn: number,
  goal: Goal,
  avoids: number | null = null,
  early = false,
): Field {
  const walker = WALKERS[gait];
  const key = ((avoids === null ? 0 : avoids + 1) << 9) | (turn << 3) | (early ? 4 : 0) | walker.id;
  let field = goal.fields.get(key);
  if (!field) {
    if (++fieldCount % MOST_FIELDS === 0)
      for (const { fields } of [...SINGLE_GOALS, ...goalsAround.values()]) fields.clear();
    const places = goal.compartments.flatMap((compartment) => compartment.places);
    field = measure(walker, turn, places, avoids, early);
    goal.fields.set(key, field);
  }
  return field;
}

export function costFrom(field: Field, place: Place): number {
  return field.costs[place] ?? UNREACHABLE;
}

/** Sorts the higher deck first, then the place further aft. */
const RANKS = PLACES.map(({ compartment }, place) => compartment.deck * PLACES.length * 2 - place);

/** With a field, only by steps that lower its cost, and the cheapest places first. */
function explore(walker: Walker, turn: number, from: Place, points: number, field?: Field): Place[] {
  const spent = new Map([[from, 0]]);
  const found: Place[] = [];
  const costOf = (place: Place): number => (field ? costFrom(field, place) : 0);
  const visit = (place: Place, paid: number): void => {
    for (const door of at(walker.doors, place)) {
      if (field && costFrom(field, door.to) >= costFrom(field, place)) continue;
      const total = paid + at(walker.prices, door.to);
      const before = spent.get(door.to) ?? UNREACHABLE;
      if (total > points || total >= before || !isPassable(door, turn)) continue;
      if (before === UNREACHABLE) found.push(door.to);
      spent.set(door.to, total);
      if (total < points) visit(door.to, total);
    }
  };
  visit(from, 0);
  return found.sort(
    (first, second) => costOf(first) - costOf(second) || at(RANKS, first) - at(RANKS, second),
  );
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
    places = explore(field.walker, field.turn, from, points, field);
    field.advances.set(key, places);
  }
  return places;
}

/** A cheapest way from one place to another, with both ends. */
export function wayBetween(gait: Gait, turn: number, from: Place, to: Place): Place[] {
  if (at(WALKERS[gait].doors, from).some((door) => door.to === to && door.opens <= turn)) return [from, to];
  const whole = compartmentOf(to).places.length === 1;
  const field = whole ? fieldTo(gait, turn, goalAt(to)) : measure(WALKERS[gait], turn, [to], null);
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
