import { at, sum } from '../../../engine/lists.ts';
import { KINDS } from '../data/cards.ts';
import { QUOTAS, SQUARES } from '../data/night.ts';
import { savedCount } from '../rules/outcome.ts';
import { carpathiaChance, hasFreeSeat, inWater } from '../rules/sinking.ts';
import type { Position } from '../rules/state.ts';

const arrivals: number[] = [];

/** The chance that the Carpathia arrives on this turn. Nothing that the players do can change it. */
function arrivesOn(turn: number): number {
  arrivals[turn] ??= carpathiaChance(0, 0, turn) - carpathiaChance(0, 0, turn - 1);
  return at(arrivals, turn);
}

/** Cards still to be saved from this turn on, weighted by the chance that the game lasts so long. */
function fromTurn(turn: number, before: number[], seats: number, going: number): number {
  if (turn > SQUARES.last) return 0;
  const counts = before.map((count, index) => Math.min(count, QUOTAS[turn]?.[at(KINDS, index)] ?? count));
  const after = (left: number[], free: number): number =>
    arrivesOn(turn) * sum(left) + fromTurn(turn + 1, left, free, going - arrivesOn(turn));
  const unchanged = after(counts, seats);
  if (seats === 0 || turn > SQUARES.lastRescue) return unchanged;
  const byFace = counts.map((count, face) =>
    count === 0 ? unchanged : going + after(counts.with(face, count - 1), seats - 1),
  );
  return sum(byFace) / byFace.length;
}

const known = new Map<string, number>();

/** The exact mean score of a game that has reached the sinking, so that luck in the water misleads nobody. */
export function expectedSaved(position: Position): number {
  const swimmers = inWater(position);
  const counts = KINDS.map((kind) => swimmers.filter((card) => card.kind === kind).length);
  const seats = position.boats.filter(hasFreeSeat).length;
  const key = `${counts}:${seats}`;
  if (!known.has(key)) known.set(key, fromTurn(SQUARES.firstCut, counts, seats, 1));
  return savedCount(position) + (known.get(key) ?? 0);
}
