import { expect, test } from 'vitest';
import { seedFromText, shuffled, stream, throwDie } from '../../src/engine/chance.ts';
import { range, sum } from '../../src/engine/lists.ts';
import { LARGEST_SEED } from '../../src/engine/unchecked.ts';

/** Pearson's statistic against `cells` equally likely outcomes. */
function chiSquare(cells, samples, outcome) {
  const counts = Array(cells).fill(0);
  for (let index = 0; index < samples; index++) counts[outcome(index)]++;
  return sum(counts.map((count) => (count - samples / cells) ** 2 / (samples / cells)));
}

// Fair dice exceed these once in a thousand tries, with 6, 24 and 36 outcomes.
const LIMIT = { 6: 20.5, 24: 49.7, 36: 66.6 };

test.each([0, 1, 2, LARGEST_SEED])('the dice of seed %i are fair', (seed) => {
  expect(chiSquare(6, 30_000, (index) => throwDie(seed, index) - 1)).toBeLessThan(LIMIT[6]);
});

test.each([
  ['one throw and the next', (n) => [throwDie(5, 2 * n), throwDie(5, 2 * n + 1)]],
  ['first throws of neighbouring seeds', (n) => [throwDie(2 * n, 0), throwDie(2 * n + 1, 0)]],
  ['the same throw of two near seeds', (n) => [throwDie(8, n), throwDie(9, n)]],
  ['near seeds one throw apart', (n) => [throwDie(8, n + 1), throwDie(9, n)]],
  ['seeds that differ in the top bit', (n) => [throwDie(3, n), throwDie(3 + 2 ** 31, n)]],
  ['dice and shuffles', (n) => [throwDie(n, 0), stream(n, 'piles')(1, 6)]],
])('%s are independent', (_, pair) => {
  const outcome = (index) => {
    const [first, second] = pair(index);
    return (first - 1) * 6 + second - 1;
  };
  expect(chiSquare(36, 36_000, outcome)).toBeLessThan(LIMIT[36]);
});

test('every order of a shuffle is equally likely, and the list is left alone', () => {
  const cards = Object.freeze([0, 1, 2, 3]);
  const orders = [];
  const outcome = (seed) => {
    const order = shuffled(cards, stream(seed, 'piles')).join('');
    if (!orders.includes(order)) orders.push(order);
    return orders.indexOf(order);
  };
  expect(chiSquare(24, 24_000, outcome)).toBeLessThan(LIMIT[24]);
});

test('ten years of dates give different seeds', () => {
  const days = range(3_653).map((day) => new Date(Date.UTC(2026, 0, 1 + day)).toISOString().slice(0, 10));
  expect(new Set(days.map(seedFromText)).size).toBe(days.length);
});

test('released dice and seeds never change', () => {
  const dice = range(30).map((index) => throwDie(1, index));
  expect(dice.join('')).toMatchInlineSnapshot(`"166134366126655156214134235564"`);
  expect(seedFromText('seven feet')).toMatchInlineSnapshot(`151080180`);
});
