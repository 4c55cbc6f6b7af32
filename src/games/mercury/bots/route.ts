import { at, lowest } from '../../../engine/lists.ts';
import { canalFeeAt, DOT_COUNT, type Dot, NEIGHBOURS } from '../data/board.ts';
import { surpriseOn } from '../data/surprises.ts';
import type { Setup } from '../rules/setup.ts';
import { cashPerMove } from './prices.ts';

/** The way to draw. Dots weigh a little more where a canal charges or a surprise waits, as in steering. */
export function routeTo(setup: Setup, port: Dot, nearestFirst: readonly Dot[]): (from: Dot) => Dot[] {
  const weight = (dot: Dot): number => {
    const passing = setup.conditions.includes('fees') ? canalFeeAt(dot) / cashPerMove(setup) : 0;
    const stopping = setup.conditions.includes('surprise') && surpriseOn(dot) ? 0.2 : 0;
    return 1 / 3.5 + passing + stopping;
  };
  const length = new Float64Array(DOT_COUNT).fill(Number.POSITIVE_INFINITY);
  length[port] = 0;
  const onward = (dot: Dot): Dot => lowest(at(NEIGHBOURS, dot), (next) => at(length, next)) ?? port;
  for (let sweep = 0; sweep < 3; sweep++) {
    for (const dot of nearestFirst) length[dot] = at(length, onward(dot)) + weight(dot);
  }
  return (from) => {
    const route = [from];
    for (let dot = from; dot !== port; route.push(dot)) dot = onward(dot);
    return route;
  };
}
