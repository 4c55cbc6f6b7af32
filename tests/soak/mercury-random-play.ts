import { range } from '../../src/engine/lists.ts';
import { audit, MIXES, TABLES } from '../mercury/rules/audit.ts';

export default async function () {
  for (const mix of range(MIXES)) for (const table of range(TABLES)) audit(mix, table);
  return { games: MIXES * TABLES };
}
