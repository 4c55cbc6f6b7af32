import fc from 'fast-check';
import { expect, test } from 'vitest';
import { range } from '../../src/engine/lists.ts';
import { readCode, writeCode } from '../../src/ui/code/format.ts';

const seeds = fc.integer({ min: 100_000, max: 999_999 });

test('a code is its seed and a check digit', () => {
  expect([100_000, 274_321, 999_999].map(writeCode)).toEqual([
    '100\u00a00002',
    '274\u00a03214',
    '999\u00a09990',
  ]);
  fc.assert(fc.property(seeds, (seed) => readCode(writeCode(seed)).seed === seed));
});

test('any one wrong digit and any swap of neighbours is refused as a slip', () => {
  fc.assert(
    fc.property(seeds, (seed) => {
      const digits = [...readCode(writeCode(seed)).digits];
      const wrong = range(7).flatMap((at) => range(10).map((digit) => digits.with(at, String(digit))));
      const swapped = range(6).map((at) => digits.with(at, digits[at + 1]).with(at + 1, digits[at]));
      const slips = [...wrong, ...swapped]
        .map((slip) => slip.join(''))
        .filter((slip) => slip !== digits.join(''));
      expect(slips.length).toBeGreaterThanOrEqual(63);
      expect(slips.filter((slip) => readCode(slip).reason !== 'slip')).toEqual([]);
    }),
    { numRuns: 500 },
  );
});

test.each([
  '2743214',
  ' 274 32 14\n',
  '274-3214',
  '274–32—14',
  '2,743,214',
  '274.3214',
  '\u200e２７４３２１４',
  '٢٧٤٣٢١٤',
])('%j is read', (typed) => expect(readCode(typed)).toMatchObject({ ok: true, seed: 274_321 }));

test.each([
  ['', 'short'],
  ['274 321', 'short'],
  ['02743214', 'long'],
  ['27432l4', 'not-digits'],
  ['2.7e6', 'not-digits'],
])('%j is refused as %s', (typed, reason) => expect(readCode(typed)).toMatchObject({ ok: false, reason }));
