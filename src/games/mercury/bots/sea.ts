import { lowest } from '../../../engine/lists.ts';
import { DOT_COUNT, type Dot, distance, PORTS } from '../data/board.ts';
import { surpriseOn } from '../data/surprises.ts';
import { type Landing, landings } from '../rules/landings.ts';
import type { Setup } from '../rules/setup.ts';
import { cashPerMove } from './prices.ts';

export const FACES = 6;
/** In moves. So high that steering never sinks a ship. */
const SINKING_COST = 1_000;

/** What stopping on a landing brings about. */
export interface Effect {
  /** Where the ship ends up, which a surprise may change. */
  readonly ends: Dot;
  readonly missed: number;
  readonly cash: number;
  readonly sinks: boolean;
}

/** Where a surprise offers two ports, a ship bound for `port` takes the nearer. */
export function effectOf(setup: Setup, { to, canalFees }: Landing, port: Dot): Effect {
  const event = setup.conditions.includes('surprise') ? surpriseOn(to) : null;
  const ends = event ? (lowest(event.sentTo, (sentTo) => distance(sentTo, port)) ?? to) : to;
  const sinks = event?.sinks ?? false;
  const fees = setup.conditions.includes('fees') ? canalFees + (sinks ? 0 : (PORTS[ends]?.fee ?? 0)) : 0;
  // The one reward is left out: it is paid once, so steering by it would circle for ever.
  return { ends, missed: event?.missed ?? 0, cash: Math.min(0, event?.cash ?? 0) - fees, sinks };
}

export function effectCost(setup: Setup, effect: Effect): number {
  return effect.missed - effect.cash / cashPerMove(setup) + (effect.sinks ? SINKING_COST : 0);
}

/** The effect of every landing of every dot and die, in flat lists, since each port's passage sweeps them all. */
export interface LandingEffects {
  /** The landings of `dot` with `die` start at `starts[dot * 6 + die - 1]`. */
  readonly starts: Int32Array;
  readonly ends: Int32Array;
  readonly missed: Int32Array;
  readonly cash: Float64Array;
  readonly costs: Float64Array;
}

/** Gives the sea as a ship bound for a port finds it. Each answer holds only until the next is asked for. */
export function landingEffects(setup: Setup): (port: Dot) => LandingEffects {
  const starts = new Int32Array(DOT_COUNT * FACES + 1);
  const all: Landing[] = [];
  for (let key = 0; key < DOT_COUNT * FACES; key++) {
    starts[key + 1] = all.push(...landings(Math.floor(key / FACES), (key % FACES) + 1));
  }
  const sea = {
    starts,
    ends: new Int32Array(all.length),
    missed: new Int32Array(all.length),
    cash: new Float64Array(all.length),
    costs: new Float64Array(all.length),
  };
  function enter(landing: Landing, index: number, port: Dot): void {
    const effect = effectOf(setup, landing, port);
    sea.ends[index] = effect.ends;
    sea.missed[index] = effect.missed;
    sea.cash[index] = effect.cash;
    sea.costs[index] = effectCost(setup, effect);
  }
  const choices: [Landing, number][] = [];
  all.forEach((landing, index) => {
    enter(landing, index, 0);
    if (sea.ends[index] !== landing.to) choices.push([landing, index]);
  });
  return (port) => {
    for (const [landing, index] of choices) enter(landing, index, port);
    return sea;
  };
}
