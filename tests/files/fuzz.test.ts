import { expect, test } from 'vitest';
import { range } from '../../src/engine/lists.ts';
import { checkReader, fuzzInput } from './fuzz.ts';

test('a mangled file or link gives valid games or a named refusal', async () => {
  const answers = new Set();
  for (const number of range(250)) answers.add(await checkReader(fuzzInput(number)));
  expect([...answers]).toEqual(
    expect.arrayContaining([
      'accepted',
      'cut-short',
      'damaged',
      'illegal-action',
      'link-damaged',
      'other-app',
    ]),
  );
});
