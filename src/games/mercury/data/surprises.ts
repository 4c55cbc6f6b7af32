import { at } from '../../../engine/lists.ts';
import { type Dot, dotNamed, surpriseAt } from './board.ts';

/** One of the 20 events of M15. */
export interface Surprise {
  readonly number: number;
  /** Where the ship is put. With two ports the player chooses. */
  readonly sentTo: readonly Dot[];
  readonly missed: number;
  readonly cash: number;
  readonly sinks: boolean;
}

function event(number: number, missed: number, cash = 0, ...sentTo: string[]): Surprise {
  return { number, missed, cash, sentTo: sentTo.map(dotNamed), sinks: false };
}

export const SURPRISES: readonly Surprise[] = [
  event(1, 1, -5_000, 'durban'),
  event(2, 1, 0, 'bombay', 'kuwait'),
  event(3, 1),
  event(4, 2, -15_000),
  { ...event(5, 3, -70_000, 'havana', 'new-york'), sinks: true },
  event(6, 1, -10_000, 'brisbane'),
  event(7, 0, 7_000),
  event(8, 1, 0, 'santa-cruz'),
  event(9, 1, -1_000),
  event(10, 1),
  event(11, 1),
  event(12, 1),
  event(13, 1),
  event(14, 1),
  event(15, 1),
  event(16, 1),
  event(17, 0, -13_000),
  event(18, 0, -18_000),
  event(19, 0, -5_000),
  event(20, 1),
];

export function surpriseOn(dot: Dot): Surprise | null {
  const number = surpriseAt(dot);
  return number === 0 ? null : at(SURPRISES, number - 1);
}
