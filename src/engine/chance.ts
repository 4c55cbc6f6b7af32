import { uniformInt } from 'pure-rand/distribution/uniformInt';
import { xoroshiro128plusFromState } from 'pure-rand/generator/xoroshiro128plus';
import { at } from './lists.ts';

/** Draws a whole number from `least` to `most`, both included. */
export type Draw = (least: number, most: number) => number;

/** Spreads near inputs far apart, since the generator's first outputs mirror its starting state. */
function scramble(value: number): number {
  const once = Math.imul(value ^ (value >>> 16), 0x85ebca6b);
  const twice = Math.imul(once ^ (once >>> 13), 0xc2b2ae35);
  return twice ^ (twice >>> 16);
}

export function seedFromText(text: string): number {
  let hash = 0;
  for (let index = 0; index < text.length; index++) hash = scramble(hash + text.charCodeAt(index) + 1);
  return hash >>> 0;
}

/** An independent run of draws for each seed, purpose and index. */
export function stream(seed: number, purpose: string, index = 0): Draw {
  const first = scramble(seed ^ seedFromText(purpose));
  const second = scramble(first + scramble(index + 1));
  const third = scramble(second + 0x9e3779b9) ^ first;
  const generator = xoroshiro128plusFromState([second, third, scramble(third) | 1, scramble(second ^ seed)]);
  return (least, most) => uniformInt(generator, least, most);
}

/** The throw depends on the seed and its number alone, so neither reload nor undo rolls again. */
export function throwDie(seed: number, throwNumber: number): number {
  return stream(seed, 'die', throwNumber)(1, 6);
}

export function pick<Item>(items: readonly Item[], draw: Draw): Item {
  return at(items, draw(0, items.length - 1));
}

export function shuffled<Item>(items: readonly Item[], draw: Draw): Item[] {
  const result = [...items];
  for (let last = result.length - 1; last > 0; last--) {
    const other = draw(0, last);
    [result[last], result[other]] = [at(result, other), at(result, last)];
  }
  return result;
}
