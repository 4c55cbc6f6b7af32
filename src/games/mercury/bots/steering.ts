import { at } from '../../../engine/lists.ts';
import { DOT_COUNT, type Dot, NEIGHBOURS, PORTS } from '../data/board.ts';
import type { Landing } from '../rules/landings.ts';
import type { Setup } from '../rules/setup.ts';
import { cashPerMove } from './prices.ts';
import { routeTo } from './route.ts';
import { type Effect, effectOf, FACES, type LandingEffects, landingEffects } from './sea.ts';

/** Dots are swept nearest the port first, so the costs settle to this within a few sweeps. */
const TOLERANCE = 1e-4;

/** The outlook for reaching one port from every dot, steering by the lowest cost. */
export interface Passage {
  readonly port: Dot;
  /** Expected moves, missed ones included. */
  readonly moves: Float64Array;
  /** Expected fees and losses, as a negative sum. */
  readonly cash: Float64Array;
  /** The two together, in moves. */
  readonly cost: Float64Array;
  effect(landing: Landing): Effect;
  /** The chance of reaching the port within so many moves. */
  chanceWithin(from: Dot, moves: number): number;
  /** The dots of the likeliest way, both ends included. */
  route(from: Dot): readonly Dot[];
}

/** The best landing for each dot and die: where it ends, and the moves that it misses. */
export interface Steering extends Pick<Passage, 'moves' | 'cash' | 'cost'> {
  readonly ends: Int16Array;
  readonly missed: Int8Array;
}

/** Every dot but the port, nearest first. */
function dotsAround(port: Dot): Dot[] {
  const seen = new Uint8Array(DOT_COUNT);
  const dots = [port];
  seen[port] = 1;
  for (const dot of dots) {
    for (const next of NEIGHBOURS[dot] ?? []) {
      if (!seen[next]) dots.push(next);
      seen[next] = 1;
    }
  }
  return dots.slice(1);
}

/** Improves each dot's figures from those of its landings, and gives the largest change. */
function sweep(sea: LandingEffects, dots: readonly Dot[], steering: Steering): number {
  const { starts, ends, costs } = sea;
  const { moves, cash, cost } = steering;
  let change = 0;
  for (const dot of dots) {
    let costSum = 0;
    let movesSum = 0;
    let cashSum = 0;
    for (let key = dot * FACES; key < (dot + 1) * FACES; key++) {
      let best = 0;
      let bestCost = Number.POSITIVE_INFINITY;
      for (let index = starts[key] ?? 0, last = starts[key + 1] ?? 0; index < last; index++) {
        const total = (costs[index] ?? 0) + (cost[ends[index] ?? 0] ?? 0);
        if (total < bestCost) {
          best = index;
          bestCost = total;
        }
      }
      const end = ends[best] ?? 0;
      const missed = sea.missed[best] ?? 0;
      steering.ends[key] = end;
      steering.missed[key] = missed;
      costSum += bestCost;
      movesSum += missed + (moves[end] ?? 0);
      cashSum += (sea.cash[best] ?? 0) + (cash[end] ?? 0);
    }
    change = Math.max(change, Math.abs(1 + costSum / FACES - (cost[dot] ?? 0)));
    cost[dot] = 1 + costSum / FACES;
    moves[dot] = 1 + movesSum / FACES;
    cash[dot] = cashSum / FACES;
  }
  return change;
}

/** Each dot's chance of arriving within one move more than the last of the chances given. */
function withinOneMore(port: Dot, { ends, missed }: Steering, within: readonly Float64Array[]): Float64Array {
  return at(within, 0).map((arrived, dot) => {
    let total = 0;
    for (let key = dot * FACES; key < (dot + 1) * FACES; key++) {
      const end = ends[key] ?? 0;
      total += end === port ? 1 : (within[within.length - 1 - (missed[key] ?? 0)]?.[end] ?? 0);
    }
    return arrived || total / FACES;
  });
}

function steer(sea: LandingEffects, port: Dot): Steering {
  const dots = dotsAround(port);
  const steering = {
    moves: new Float64Array(DOT_COUNT),
    cash: new Float64Array(DOT_COUNT),
    // Too high, so that the first sweep steers only for dots already swept.
    cost: new Float64Array(DOT_COUNT).fill(20).with(port, 0),
    ends: new Int16Array(DOT_COUNT * FACES),
    missed: new Int8Array(DOT_COUNT * FACES),
  };
  while (sweep(sea, dots, steering) > TOLERANCE);
  return steering;
}

function passage(setup: Setup, port: Dot, steering: Steering): Passage {
  const within: Float64Array[] = [];
  let route: ((from: Dot) => Dot[]) | undefined;
  return {
    port,
    moves: steering.moves,
    cash: steering.cash,
    cost: steering.cost,
    effect: (landing) => effectOf(setup, landing, port),
    chanceWithin(from, allowed) {
      within[0] ??= new Float64Array(DOT_COUNT).with(port, 1);
      while (within.length <= allowed) within.push(withinOneMore(port, steering, within));
      return within[allowed]?.[from] ?? 0;
    },
    route(from) {
      route ??= routeTo(setup, port, dotsAround(port));
      return route(from);
    },
  };
}

interface Tables {
  seaFor?: (port: Dot) => LandingEffects;
  readonly steerings: Steering[];
  readonly passages: Passage[];
}

const allTables = new Map<number, Tables>();

/** One set for each mix of the conditions that bear on sailing. */
function tablesFor(setup: Setup): Tables {
  const { conditions } = setup;
  const charges = (conditions.includes('surprise') ? 1 : 0) + (conditions.includes('fees') ? 2 : 0);
  const key = charges && charges + cashPerMove(setup);
  let tables = allTables.get(key);
  if (!tables) {
    tables = { steerings: [], passages: [] };
    allTables.set(key, tables);
  }
  return tables;
}

function steeringTo(setup: Setup, port: Dot): Steering {
  const tables = tablesFor(setup);
  if (tables.steerings[port]) return tables.steerings[port];
  tables.seaFor ??= landingEffects(setup);
  tables.steerings[port] = steer(tables.seaFor(port), port);
  return tables.steerings[port];
}

export function passageTo(setup: Setup, port: Dot): Passage {
  const { passages } = tablesFor(setup);
  passages[port] ??= passage(setup, port, steeringTo(setup, port));
  return passages[port];
}

/** A task: the steering for every port, which would hold a slow phone's page up for a fifth of a second. */
export function steerings({ setup }: { readonly setup: Setup }): Steering[] {
  return PORTS.map(({ dot }) => steeringTo(setup, dot));
}

export function adoptSteerings(setup: Setup, given: readonly Steering[]): void {
  Object.assign(tablesFor(setup).steerings, given);
}
