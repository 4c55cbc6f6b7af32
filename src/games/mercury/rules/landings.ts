import { at } from '../../../engine/lists.ts';
import { canalFeeAt, type Dot, isPort, NEIGHBOURS } from '../data/board.ts';

export interface Landing {
  readonly to: Dot;
  /** From the dot left to the landing. */
  readonly path: readonly Dot[];
  readonly canalFees: number;
}

const known: (readonly Landing[])[] = [];

/** M22 takes the cheaper of two ways; the shorter one settles a tie. */
function isBetter(way: Landing, other: Landing): boolean {
  return (way.canalFees - other.canalFees || way.path.length - other.path.length) < 0;
}

function findLandings(from: Dot, die: number): Landing[] {
  const found = new Map<Dot, Landing>();
  const path = [from];
  function stepFrom(dot: Dot, previous: Dot, fees: number): void {
    for (const to of at(NEIGHBOURS, dot)) {
      if (to === previous) continue;
      const canalFees = fees + canalFeeAt(to);
      path.push(to);
      if (isPort(to) || path.length > die) {
        const way = { to, path: [...path], canalFees };
        const other = found.get(to);
        if (!other || isBetter(way, other)) found.set(to, way);
      } else {
        stepFrom(to, dot, canalFees);
      }
      path.pop();
    }
  }
  stepFrom(from, from, 0);
  return [...found.values()];
}

/** M4: wherever a die can take a ship, never turning straight back and stopping in any port entered. */
export function landings(from: Dot, die: number): readonly Landing[] {
  const key = from * 6 + die - 1;
  known[key] ??= findLandings(from, die);
  return known[key];
}
