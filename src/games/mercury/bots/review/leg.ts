import { at, lowest, range, sum } from '../../../../engine/lists.ts';
import type { Dot } from '../../data/board.ts';
import { movesLeft } from '../../rules/conditions/dispatcher.ts';
import { type Landing, landings } from '../../rules/landings.ts';
import type { Setup } from '../../rules/setup.ts';
import type { Ship, Table } from '../../rules/state.ts';
import { chanceLate } from '../planning/problem.ts';
import { cashPerMove, lateCost, sailingPace } from '../prices.ts';
import { effectCost } from '../sea.ts';
import { passageTo } from '../steering.ts';
import type { Cost } from './types.ts';

/** A port to steer for, and what the rest of the run costs from there. */
export interface Prospect extends Cost {
  readonly port: Dot;
}

export interface Valued extends Prospect {
  readonly landing: Landing;
  readonly sinks: boolean;
}

export const NO_COST: Cost = { moves: 0, risk: 0 };

export function total({ moves, risk }: Cost): number {
  return moves + risk;
}

export function plus(first: Cost, second: Cost, times = 1): Cost {
  return { moves: first.moves + times * second.moves, risk: first.risk + times * second.risk };
}

/** The way from a dot to a port, for a ship that will have spent so many moves before it sets out. */
export function wayCost(setup: Setup, ship: Ship, from: Dot, port: Dot, spent: number): Cost {
  const { cost, moves } = passageTo(setup, port);
  const timed = setup.conditions.includes('dispatcher') ? ship.holds : [];
  const late = timed.map((cargo) =>
    chanceLate(
      movesLeft(cargo) - spent,
      at(moves, from) + at(passageTo(setup, cargo.certificate.to).moves, port),
    ),
  );
  return { moves: at(cost, from), risk: sum(late) * lateCost(setup) };
}

/** The rest of the run after a landing, by whichever prospect suits it best. */
export function valueLanding(
  setup: Setup,
  ship: Ship,
  landing: Landing,
  prospects: readonly Prospect[],
): Valued {
  const values = prospects.map((prospect) => {
    const { port } = prospect;
    const effect = passageTo(setup, port).effect(landing);
    const lost = effect.sinks ? ship.holds.map((cargo) => cargo.certificate.pay) : [];
    const stopping = {
      moves: effectCost(setup, { ...effect, sinks: false }) + sum(lost) / cashPerMove(setup),
      risk: lost.length * lateCost(setup),
    };
    const way = wayCost(setup, ship, effect.ends, port, 1 + effect.missed);
    return { ...plus(plus(prospect, stopping), way), port, landing, sinks: effect.sinks };
  });
  return lowest(values, total) ?? at(values, 0);
}

/** The best landing for each face of the die, from 1 to 6. Sinking is never held up as the best. */
export function bestByFace(setup: Setup, ship: Ship, prospects: readonly Prospect[]): Valued[] {
  return range(6).map((face) => {
    const values = landings(ship.at, face + 1).map((landing) =>
      valueLanding(setup, ship, landing, prospects),
    );
    return (
      lowest(
        values.filter(({ sinks }) => !sinks),
        total,
      ) ?? at(values, 0)
    );
  });
}

/** What a throw leaves to do, shared as well as it can be between the ships that sail. */
export function afterThrow(fleet: readonly (readonly Cost[])[], dice: readonly number[]): Cost {
  const shares = [dice, dice.toReversed()].map((share) =>
    fleet.reduce((cost, faces, ship) => plus(cost, at(faces, at(share, ship) - 1)), NO_COST),
  );
  return lowest(shares, total) ?? NO_COST;
}

/** How many moves a throw cost beside the average throw, and the variance of that. */
export interface Luck {
  readonly luck: number;
  readonly variance: number;
}

/** The luck of the throw on the table. A ship with no port to make for gains nothing from any die. */
export function luckOf(
  { setup, ships, turn }: Table,
  prospectsOf: (ship: number) => readonly Prospect[],
): Luck {
  const fleet = turn.toMove.map((ship) =>
    prospectsOf(ship).length > 0
      ? bestByFace(setup, at(ships, ship), prospectsOf(ship))
      : range(6).map(() => NO_COST),
  );
  const left = (dice: readonly number[]): number => afterThrow(fleet, dice).moves * sailingPace(setup);
  const throws = range(fleet.length === 1 ? 6 : 36).map((both) =>
    left([(both % 6) + 1, Math.floor(both / 6) + 1].slice(0, fleet.length)),
  );
  const mean = sum(throws) / throws.length;
  return {
    luck: left(turn.dice) - mean,
    variance: sum(throws.map((moves) => (moves - mean) * (moves - mean))) / throws.length,
  };
}
