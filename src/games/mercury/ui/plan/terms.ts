import { sum } from '../../../../engine/lists.ts';
import type { Cargo } from '../../rules/state.ts';

/** Cargo aboard at some point of a plan. Under Dispatcher its age is then a mean. */
export interface Carried extends Cargo {
  /** The chance of each age up to the term, once dice have come into it. */
  readonly ages?: readonly number[];
}

function agesOf({ certificate, age, ages }: Carried): readonly number[] {
  return ages ?? new Array<number>(certificate.term + 1).fill(0).fill(1, age, age + 1);
}

/** The cargo after a leg, given the leg's mean length and its chance of taking so many moves at most. */
export function aged(cargo: Carried, moves: number, within: (moves: number) => number): Carried {
  const before = agesOf(cargo);
  const exactly = before.map((_, length) => within(length) - within(length - 1));
  const ages = before.map((_, age) =>
    before.reduce(
      (total, chance, was) => (was <= age ? total + chance * (exactly[age - was] ?? 0) : total),
      0,
    ),
  );
  return { certificate: cargo.certificate, age: cargo.age + moves, ages };
}

export function chanceInTerm(cargo: Carried): number {
  return sum(agesOf(cargo));
}

/** The expected moves beyond the term: the mean excess, with the moves to spare added back. */
export function overdue(cargo: Carried): number {
  const { term } = cargo.certificate;
  return cargo.age - term + sum(agesOf(cargo).map((chance, age) => chance * (term - age)));
}
