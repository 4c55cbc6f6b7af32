import { range, sum } from '../../../../engine/lists.ts';
import { FACES } from '../sea.ts';

export interface Normal {
  readonly least: number;
  readonly most: number;
}

export interface DiceTally {
  /** By face, from 1. */
  readonly counts: readonly number[];
  /** A fair die gives a face a count in this range at least 19 times in 20. */
  readonly count: Normal;
  readonly average: number;
  /** The same for the average, by two standard deviations. */
  readonly averages: Normal;
}

const TAIL = 0.025;
const FACE_VARIANCE = 35 / 12;

/** The binomial's chances, built outwards from the likeliest count so that none underflows on the way. */
function normalCount(throws: number): Normal {
  const likeliest = Math.floor((throws + 1) / FACES);
  const weights = new Float64Array(throws + 1).with(likeliest, 1);
  const ratio = (count: number): number => (throws - count) / ((count + 1) * (FACES - 1));
  for (let count = likeliest; count < throws; count++)
    weights[count + 1] = (weights[count] ?? 0) * ratio(count);
  for (let count = likeliest - 1; count >= 0; count--)
    weights[count] = (weights[count + 1] ?? 0) / ratio(count);
  const all = sum([...weights]);
  let below = 0;
  const shares = weights.map((weight) => {
    below += weight;
    return below / all;
  });
  return {
    least: shares.findIndex((share) => share > TAIL),
    most: shares.findIndex((share) => share >= 1 - TAIL),
  };
}

export function tallyDice(dice: readonly number[]): DiceTally {
  const throws = Math.max(1, dice.length);
  const spread = Math.min(2.5, 2 * Math.sqrt(FACE_VARIANCE / throws));
  return {
    counts: range(FACES).map((face) => dice.filter((die) => die === face + 1).length),
    count: normalCount(dice.length),
    average: sum(dice) / throws,
    averages: { least: 3.5 - spread, most: 3.5 + spread },
  };
}
