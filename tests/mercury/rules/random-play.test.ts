import { test } from 'vitest';
import { range } from '../../../src/engine/lists.ts';
import { audit, MIXES, TABLES } from './audit.ts';

// Each mix meets a third of the tables here, and all of them in the soak.
test.each(range(MIXES))('mix %i ends with all cash and certificates accounted for', (mix) => {
  for (const table of range(TABLES)) if ((mix + table + Math.floor(table / 6)) % 3 === 0) audit(mix, table);
});
