import { exactSearch, firstStage, nearestFirst } from '../../src/games/mercury/bots/best-route.ts';
import { PORTS } from '../../src/games/mercury/data/board.ts';
import { VOYAGES } from '../../src/games/mercury/data/voyages.ts';

/** The route problems of the ladder, each searched afresh. */
export async function measure() {
  const figures = [...VOYAGES]
    .filter(([, { teaching }]) => !teaching)
    .map(([id, { start, jobs }]) => ({
      id,
      start: PORTS[start].id,
      jobs: jobs.map(([from, to]) => ({ from: PORTS[from].id, to: PORTS[to].id })),
      best: exactSearch(jobs).rest(firstStage(start, jobs)),
      nearestFirst: nearestFirst(start, jobs),
    }));
  const rows = figures.map(({ id, jobs, best, nearestFirst }) => [
    id,
    jobs.length,
    best.toFixed(3),
    nearestFirst.toFixed(3),
    `${Math.round((nearestFirst / best - 1) * 100)}%`,
  ]);
  const table = [['Voyage', 'Certificates', 'Best', 'Nearest-first', 'Loses'], ...rows]
    .map((row) => row.map((cell) => String(cell).padEnd(15)).join(''))
    .join('\n');
  return { table, figures };
}
