import { at } from '../../engine/lists.ts';
import type { SaveHeader } from '../../storage/save.ts';
import { bestFirst, merit } from '../../ui/results/ranking.ts';

const LATEST_RUNS = 40;

export interface PlotPoint {
  readonly run: SaveHeader;
  /** From 0 for the best shown to 1 for the worst. */
  readonly depth: number;
  /** It was a record when it was played. */
  readonly isRecord: boolean;
}

/**
 * The latest runs, oldest first, on one scale. Moves compare only between runs that got equally far, so
 * a few that fell short are left out, and if most did, the plot shows how far each got.
 */
export function plotPoints(runs: readonly SaveHeader[], fresh: boolean): PlotPoint[] {
  const order = bestFirst(runs, fresh);
  if (order.length === 0) return [];
  const score = (run: SaveHeader): readonly number[] => merit(run, fresh) ?? [];
  const reach = (run: SaveHeader): string => score(run).slice(0, -1).join();
  const places = new Map(order.map((run, place) => [run, place]));
  const scored = runs.filter((run) => places.has(run));
  const asFar = scored.filter((run) => reach(run) === reach(at(order, 0)));
  const [shown, item] = asFar.length * 2 > scored.length ? [asFar, -1] : [scored, 0];

  let bestPlace = order.length;
  const points = shown
    .map((run) => {
      const place = places.get(run) ?? 0;
      bestPlace = Math.min(bestPlace, place);
      return { run, value: score(run).at(item) ?? 0, isRecord: place === bestPlace };
    })
    .slice(-LATEST_RUNS);
  const values = points.map(({ value }) => value);
  const least = Math.min(...values);
  const span = Math.max(...values) - least || 1;
  return points.map(({ run, value, isRecord }) => ({ run, isRecord, depth: (value - least) / span }));
}
