import fc from 'fast-check';
import { expect, test } from 'vitest';
import { formRu, number } from '../../src/ui/language/numbers.ts';
import { changeSettings } from '../../src/ui/settings.ts';

const tenths = fc.oneof(fc.integer({ min: -300, max: 2000 }), fc.integer()).map((value) => value / 10);

test.each(['en', 'ru'])('numbers in %s are written as Intl writes them', (language) => {
  changeSettings({ language });
  const format = new Intl.NumberFormat(language, { maximumFractionDigits: 1, signDisplay: 'negative' });
  fc.assert(
    fc.property(tenths, fc.constantFrom(0, 0.04, -0.04), (value, more) => {
      expect(number(value + more)).toBe(format.format(value + more).replace('-', '−'));
    }),
    { numRuns: 1000 },
  );
});

test('Russian words take the form that Intl selects', () => {
  const rules = new Intl.PluralRules('ru');
  for (let value = -125; value <= 1125; value += 0.5)
    expect(formRu(value, 'one', 'few', 'many')).toBe(rules.select(value).replace('other', 'few'));
});
