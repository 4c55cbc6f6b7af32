import { at, lowest, sum } from '../../../engine/lists.ts';
import type { Dot } from '../data/board.ts';
import type { Certificate } from '../data/certificates.ts';
import { FINE, movesLeft } from '../rules/conditions/dispatcher.ts';
import { type Landing, landings } from '../rules/landings.ts';
import type { Setup } from '../rules/setup.ts';
import type { Ship, Table } from '../rules/state.ts';
import { cashPerMove, type Effect, effectCost, passageTo } from './steering.ts';

/** In Record holder, what a certificate that fails to count is worth in moves. */
const LATE_COST = 8;

/** A landing, judged for a ship on its way to a port. */
export interface Option {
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
export function options(setup: Setup, ship: Ship, die: number, port: Dot): Option[] {
  const passage = passageTo(setup, port);
  const timed = setup.conditions.includes('dispatcher')
    ? ship.holds.filter((cargo) => cargo.certificate.to === port && movesLeft(cargo) > 0)
    : [];
  const lateCost = setup.variant === 'record' ? LATE_COST : FINE / cashPerMove(setup);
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
        cost: effectCost(setup, effect) + at(passage.cost, ends) + (timed.length - onTime) * lateCost,
      };
    })
    .sort((first, second) => first.cost - second.cost);
}

/** Whether some other landing is clearly better in one way, without being far worse in all. */
export function hasTradeOff(setup: Setup, [best, ...others]: readonly Option[]): boolean {
  return others.some(
    (other) =>
      best !== undefined &&
      other.cost - best.cost < 1.5 &&
      (best.moves - other.moves >= 0.5 ||
        other.onTime - best.onTime >= 0.1 ||
        (setup.variant === 'business' && other.cash - best.cash >= 4_000)),
  );
}

/** M5: the better die for each ship that has still to move, in the order of `turn.toMove`. */
export function shareDice(table: Table, portFor: (ship: Ship) => Dot): readonly number[] {
  const { dice, toMove } = table.turn;
  if (dice.length < 2) return dice;
  const cost = (share: readonly number[]): number =>
    sum(
      toMove.map((id, index) => {
        const ship = at(table.ships, id);
        return at(options(table.setup, ship, at(share, index), portFor(ship)), 0).cost;
      }),
    );
  return lowest([dice, dice.toReversed()], cost) ?? dice;
}

/** The chance that a certificate loaded now arrives within its term, sailing straight there. */
export function chanceOnTime(setup: Setup, ship: Ship, certificate: Certificate): number {
  return passageTo(setup, certificate.to).chanceWithin(certificate.from, certificate.term - ship.missed);
}
