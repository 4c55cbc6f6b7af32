import { at, lowest, sum } from '../../../engine/lists.ts';
import type { Dot } from '../data/board.ts';
import type { Certificate } from '../data/certificates.ts';
import { movesLeft } from '../rules/conditions/dispatcher.ts';
import { type Landing, landings } from '../rules/landings.ts';
import type { Setup } from '../rules/setup.ts';
import type { Ship, Table } from '../rules/state.ts';
import { fineCost, lateCost } from './prices.ts';
import { type Effect, effectCost } from './sea.ts';
import { passageTo } from './steering.ts';

/** A port that a ship may steer for, and what the rest of the run costs from there, in moves. */
export interface Goal {
  readonly port: Dot;
  readonly after: number;
}

/** A landing, judged for a ship on its way to a port. */
export interface LandingOption {
  readonly landing: Landing;
  readonly effect: Effect;
  /** Expected moves from there on, missed ones included. */
  readonly moves: number;
  /** Expected fees and losses, this landing's included. */
  readonly cash: number;
  /** Under Dispatcher, how many of the certificates for that port should arrive on time. */
  readonly onTime: number;
  /** All of it together, in moves. */
  readonly cost: number;
}

/** Every landing for a die, best first. */
export function options(setup: Setup, ship: Ship, die: number, port: Dot): LandingOption[] {
  const passage = passageTo(setup, port);
  const timed = setup.conditions.includes('dispatcher')
    ? ship.holds.filter((cargo) => cargo.certificate.to === port && movesLeft(cargo) > 0)
    : [];
  const missCost = lateCost(setup) + fineCost(setup);
  return landings(ship.at, die)
    .map((landing) => {
      const effect = passage.effect(landing);
      const { ends, missed } = effect;
      const chances = timed.map((cargo) =>
        ends === port ? 1 : passage.chanceWithin(ends, movesLeft(cargo) - 1 - missed),
      );
      const onTime = effect.sinks ? 0 : sum(chances);
      return {
        landing,
        effect,
        moves: missed + at(passage.moves, ends),
        cash: effect.cash + at(passage.cash, ends),
        onTime,
        cost: effectCost(setup, effect) + at(passage.cost, ends) + (timed.length - onTime) * missCost,
      };
    })
    .sort((first, second) => first.cost - second.cost);
}

/** Whether some other landing is clearly better in one way, without being far worse in all. */
export function hasTradeOff(setup: Setup, [best, ...others]: readonly LandingOption[]): boolean {
  return others.some(
    (other) =>
      best !== undefined &&
      other.cost - best.cost < 1.5 &&
      (best.moves - other.moves >= 0.5 ||
        other.onTime - best.onTime >= 0.1 ||
        (setup.variant === 'business' && other.cash - best.cash >= 4_000)),
  );
}

/** The best landing for whichever goal the die favours. Its cost includes what comes after. */
export function bestOption(
  setup: Setup,
  ship: Ship,
  die: number,
  goals: readonly Goal[],
): LandingOption & Goal {
  const bests = goals.map((goal) => {
    const option = at(options(setup, ship, die, goal.port), 0);
    return { ...option, ...goal, cost: option.cost + goal.after };
  });
  return lowest(bests, ({ cost }) => cost) ?? at(bests, 0);
}

/** M5: the cheaper way to give the dice to the ships that have still to move, in the order of `turn.toMove`. */
export function bestShare(table: Table, costOf: (ship: Ship, die: number) => number): readonly number[] {
  const { dice, toMove } = table.turn;
  if (dice.length < 2) return dice;
  const cost = (share: readonly number[]): number =>
    sum(toMove.map((id, index) => costOf(at(table.ships, id), at(share, index))));
  return lowest([dice, dice.toReversed()], cost) ?? dice;
}

/** The better share of the dice for ships that each head for one port. */
export function shareDice(table: Table, portFor: (ship: Ship) => Dot): readonly number[] {
  return bestShare(table, (ship, die) => at(options(table.setup, ship, die, portFor(ship)), 0).cost);
}

/** The chance that a certificate loaded now arrives within its term, sailing straight there. */
export function chanceOnTime(setup: Setup, ship: Ship, certificate: Certificate): number {
  return passageTo(setup, certificate.to).chanceWithin(certificate.from, certificate.term - ship.missed);
}
