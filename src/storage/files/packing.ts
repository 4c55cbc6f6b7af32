import { at, sum } from '../../engine/lists.ts';

// A run of weighted choices as one whole number (asymmetric numeral systems): a likely choice costs
// a fraction of a bit, and a forced one nothing. All of this file is part of link format 1.

const DIGITS = '0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz';
const BASE = BigInt(DIGITS.length);

/** Letters and digits only, which no messenger takes for markup or punctuation. */
export function toDigits(value: bigint, leastLength = 0): string {
  let text = '';
  for (let rest = value; rest > 0n; rest /= BASE) text = DIGITS.charAt(Number(rest % BASE)) + text;
  return text.padStart(leastLength, '0');
}

export function fromDigits(text: string): bigint {
  return [...text].reduce((value, digit) => value * BASE + BigInt(DIGITS.indexOf(digit)), 0n);
}

/** Packing and unpacking make the same calls, so that they cannot drift apart. Unpacking ignores `known`. */
export interface Coder {
  /** An index into `weights`. */
  weighted(weights: readonly number[], known: number): number;
  /** A whole number below `count`. */
  even(count: number, known: number): number;
}

export function packer(): Coder & { finish(): bigint } {
  const choices: (readonly [start: number, weight: number, total: number])[] = [];
  return {
    weighted(weights, known) {
      choices.push([sum(weights.slice(0, known)), at(weights, known), sum(weights)]);
      return known;
    },
    even(count, known) {
      choices.push([known, 1, count]);
      return known;
    },
    finish: () =>
      choices.reduceRight(
        (value, [start, weight, total]) =>
          (value / BigInt(weight)) * BigInt(total) + BigInt(start) + (value % BigInt(weight)),
        0n,
      ),
  };
}

export function unpacker(packed: bigint): Coder & { isSpent(): boolean } {
  let value = packed;
  function take(count: number): number {
    const slot = Number(value % BigInt(count));
    value /= BigInt(count);
    return slot;
  }
  return {
    weighted(weights) {
      let slot = take(sum(weights));
      let index = 0;
      for (; slot >= at(weights, index); index++) slot -= at(weights, index);
      value = value * BigInt(at(weights, index)) + BigInt(slot);
      return index;
    },
    even: take,
    isSpent: () => value === 0n,
  };
}

/** Codes one of `options`, favouring those that have already come up in the same `context`. */
export type Learner = (context: string, options: readonly string[], known: string) => string;

export function learner(coder: Coder, boost: number): Learner {
  const contexts = new Map<string, Map<string, number>>();
  return (context, options, known) => {
    const seen = contexts.get(context) ?? new Map<string, number>();
    const weights = options.map((option) => seen.get(option) ?? 1);
    const index = coder.weighted(weights, options.indexOf(known));
    contexts.set(context, seen.set(at(options, index), at(weights, index) + boost));
    return at(options, index);
  };
}
