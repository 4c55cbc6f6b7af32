import { sum } from '../../../src/engine/lists.ts';
import { KINDS } from '../../../src/games/titanic/data/cards.ts';
import { QUOTAS, SQUARES } from '../../../src/games/titanic/data/night.ts';
import { savedCount } from '../../../src/games/titanic/rules/outcome.ts';
import { carpathiaChance, hasFreeSeat, inWater } from '../../../src/games/titanic/rules/sinking.ts';
import type { Position } from '../../../src/games/titanic/rules/state.ts';

/** The chance that the Carpathia arrives on each turn. Nothing that the players do can change it. */
const ARRIVES = Array.from(
  { length: SQUARES.last + 1 },
  (_, turn) => carpathiaChance(0, 0, turn) - carpathiaChance(0, 0, turn - 1),
);

/** Cards still to be saved from this turn on, weighted by the chance that the game lasts so long. */
function fromTurn(turn: number, before: number[], seats: number, going: number): number {
  if (turn > SQUARES.last) return 0;
  const counts = before.map((count, index) => Math.min(count, QUOTAS[turn]?.[KINDS[index]] ?? count));
  const after = (left: number[], free: number) =>
    ARRIVES[turn] * sum(left) + fromTurn(turn + 1, left, free, going - ARRIVES[turn]);
  const unchanged = after(counts, seats);
  if (seats === 0 || turn > SQUARES.lastRescue) return unchanged;
  const byFace = counts.map((count, face) =>
    count === 0 ? unchanged : going + after(counts.with(face, count - 1), seats - 1),
  );
  return sum(byFace) / byFace.length;
}

const known = new Map<string, number>();

/** The exact mean score of a game that has reached the sinking, so that tuning is not misled by luck. */
export function expectedSaved(position: Position): number {
  const swimmers = inWater(position);
  const counts = KINDS.map((kind) => swimmers.filter((card) => card.kind === kind).length);
  const seats = position.boats.filter(hasFreeSeat).length;
  const key = `${counts}:${seats}`;
  if (!known.has(key)) known.set(key, fromTurn(SQUARES.firstCut, counts, seats, 1));
  return savedCount(position) + (known.get(key) ?? 0);
}
