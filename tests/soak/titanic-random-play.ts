import { range } from '../../src/engine/lists.ts';
import { checkGame, PLAYERS } from '../titanic/random-players.ts';

const GAMES_EACH = 1000;

export default async function () {
  const players = Object.values(PLAYERS);
  for (const player of players) for (const seed of range(GAMES_EACH)) checkGame(seed, player);
  return { games: GAMES_EACH * players.length };
}
