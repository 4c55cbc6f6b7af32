import { at, lowest, range } from '../../../engine/lists.ts';
import { canalFeeAt, DOT_COUNT, type Dot, distance, NEIGHBOURS, PORTS } from '../data/board.ts';
import { surpriseOn } from '../data/surprises.ts';
import { type Landing, landings } from '../rules/landings.ts';
import type { Setup } from '../rules/setup.ts';
import { cashPerMove } from './prices.ts';

export { cashPerMove };

const FACES = 6;
/** Enough for the costs to settle, since dots are visited nearest the port first. */
const SWEEPS = 12;
/** In moves. So high that steering never sinks a ship. */
export const SINKING_COST = 1_000;

/** What stopping on a landing brings about. */
export interface Effect {
  /** Where the ship ends up, which a surprise may change. */
  readonly ends: Dot;
  readonly missed: number;
  readonly cash: number;
  readonly sinks: boolean;
}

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

function effectOf(setup: Setup, { to, canalFees }: Landing, port: Dot): Effect {
  const event = setup.conditions.includes('surprise') ? surpriseOn(to) : null;
  const ends = lowest(event?.sentTo ?? [], (sentTo) => distance(sentTo, port)) ?? to;
  const sinks = event?.sinks ?? false;
  const fees = setup.conditions.includes('fees') ? canalFees + (sinks ? 0 : (PORTS[ends]?.fee ?? 0)) : 0;
  // The one reward is left out: it is paid once, so steering by it would circle for ever.
  return { ends, missed: event?.missed ?? 0, cash: Math.min(0, event?.cash ?? 0) - fees, sinks };
}

export function effectCost(setup: Setup, effect: Effect): number {
  return effect.missed - effect.cash / cashPerMove(setup) + (effect.sinks ? SINKING_COST : 0);
}

/** Every landing of every dot and die in flat lists, since each port's passage sweeps them all. */
interface Sea {
  /** The landings of `dot` with `die` start at `starts[dot * 6 + die - 1]`. */
  readonly starts: Int32Array;
  readonly landings: readonly Landing[];
  readonly ends: Int32Array;
  readonly missed: Int32Array;
  readonly cash: Float64Array;
  readonly costs: Float64Array;
  /** The landings whose surprise offers a choice of port. */
  readonly choices: readonly number[];
  readonly passages: Passage[];
}

const seas = new Map<number, Sea>();

function survey(setup: Setup): Sea {
  const starts = new Int32Array(DOT_COUNT * FACES + 1);
  const all: Landing[] = [];
  for (let key = 0; key < DOT_COUNT * FACES; key++) {
    starts[key + 1] = all.push(...landings(Math.floor(key / FACES), (key % FACES) + 1));
  }
  const effects = all.map((landing) => effectOf(setup, landing, 0));
  return {
    starts,
    landings: all,
    ends: new Int32Array(effects.map((effect) => effect.ends)),
    missed: new Int32Array(effects.map((effect) => effect.missed)),
    cash: new Float64Array(effects.map((effect) => effect.cash)),
    costs: new Float64Array(effects.map((effect) => effectCost(setup, effect))),
    choices: range(all.length).filter((index) => (surpriseOn(at(all, index).to)?.sentTo.length ?? 0) > 1),
    passages: [],
  };
}

/** Dots weigh a little more where a canal charges or a surprise waits, as they do in steering. */
function routeTo(setup: Setup, port: Dot, nearestFirst: readonly Dot[]): (from: Dot) => Dot[] {
  const weight = (dot: Dot): number => {
    const passing = setup.conditions.includes('fees') ? canalFeeAt(dot) / cashPerMove(setup) : 0;
    const stopping = setup.conditions.includes('surprise') && surpriseOn(dot) ? 0.2 : 0;
    return 1 / 3.5 + passing + stopping;
  };
  const length = new Float64Array(DOT_COUNT).fill(Number.POSITIVE_INFINITY);
  length[port] = 0;
  const onward = (dot: Dot): Dot => lowest(at(NEIGHBOURS, dot), (next) => at(length, next)) ?? port;
  for (let sweep = 0; sweep < 3; sweep++) {
    for (const dot of nearestFirst) length[dot] = at(length, onward(dot)) + weight(dot);
  }
  return (from) => {
    const route = [from];
    for (let dot = from; dot !== port; route.push(dot)) dot = onward(dot);
    return route;
  };
}

function chart(setup: Setup, sea: Sea, port: Dot): Passage {
  const { starts, missed } = sea;
  const [ends, landingCash, costs] = [sea.ends.slice(), sea.cash.slice(), sea.costs.slice()];
  for (const index of sea.choices) {
    const effect = effectOf(setup, at(sea.landings, index), port);
    [ends[index], landingCash[index], costs[index]] = [effect.ends, effect.cash, effectCost(setup, effect)];
  }
  const nearestFirst = range(DOT_COUNT)
    .filter((dot) => dot !== port)
    .sort((first, second) => distance(first, port) - distance(second, port));
  const moves = Float64Array.from(range(DOT_COUNT), (dot) => distance(dot, port));
  const cost = moves.slice();
  const cash = new Float64Array(DOT_COUNT);
  const taken = new Int32Array(DOT_COUNT * FACES);

  for (let sweep = 0, change = 1; sweep < SWEEPS && change > 1e-9; sweep++) {
    change = 0;
    for (const dot of nearestFirst) {
      let [costSum, movesSum, cashSum] = [0, 0, 0];
      for (let key = dot * FACES; key < (dot + 1) * FACES; key++) {
        let best = 0;
        let bestCost = Number.POSITIVE_INFINITY;
        for (let index = starts[key] ?? 0; index < (starts[key + 1] ?? 0); index++) {
          const total = (costs[index] ?? 0) + (cost[ends[index] ?? 0] ?? 0);
          if (total < bestCost) {
            best = index;
            bestCost = total;
          }
        }
        taken[key] = best;
        costSum += bestCost;
        movesSum += (missed[best] ?? 0) + (moves[ends[best] ?? 0] ?? 0);
        cashSum += (landingCash[best] ?? 0) + (cash[ends[best] ?? 0] ?? 0);
      }
      change = Math.max(change, Math.abs(1 + costSum / FACES - (cost[dot] ?? 0)));
      cost[dot] = 1 + costSum / FACES;
      moves[dot] = 1 + movesSum / FACES;
      cash[dot] = cashSum / FACES;
    }
  }

  const within: Float64Array[] = [Float64Array.from(range(DOT_COUNT), (dot) => (dot === port ? 1 : 0))];
  function withinOneMore(): Float64Array {
    const chances = at(within, 0).slice();
    for (const dot of nearestFirst) {
      let total = 0;
      for (const index of taken.subarray(dot * FACES, (dot + 1) * FACES)) {
        const end = at(ends, index);
        total += end === port ? 1 : (within[within.length - 1 - at(missed, index)]?.[end] ?? 0);
      }
      chances[dot] = total / FACES;
    }
    return chances;
  }

  let route: ((from: Dot) => Dot[]) | undefined;
  return {
    port,
    moves,
    cash,
    cost,
    effect: (landing) => effectOf(setup, landing, port),
    chanceWithin(from, allowed) {
      while (within.length <= allowed) within.push(withinOneMore());
      return within[allowed]?.[from] ?? 0;
    },
    route(from) {
      route ??= routeTo(setup, port, nearestFirst);
      return route(from);
    },
  };
}

/** Worked out once for each port and each mix of the conditions that bear on sailing. */
export function passageTo(setup: Setup, port: Dot): Passage {
  const { conditions } = setup;
  const charges = (conditions.includes('surprise') ? 1 : 0) + (conditions.includes('fees') ? 2 : 0);
  const key = charges && charges + cashPerMove(setup);
  let sea = seas.get(key);
  if (!sea) {
    sea = survey(setup);
    seas.set(key, sea);
  }
  sea.passages[port] ??= chart(setup, sea, port);
  return sea.passages[port];
}
