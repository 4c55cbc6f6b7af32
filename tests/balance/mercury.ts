import { range, sum } from '../../src/engine/lists.ts';
import { LEVELS, VARIANTS } from '../../src/games/mercury/rules/setup.ts';
import { duel, soloMoves } from './mercury-games.ts';

const COLUMNS = ['30', '60', '90', '120', '100000', '500000', '1000000', '2000000', 'fresh'];
const DUELS = { plain: false, everyCondition: true };
/** Games a cell. The quick captains vary most, so they play most. */
const GAMES = { careless: 120, sensible: 120, expert: 48, duel: 100 };
/** The captains were tuned on seeds below this. */
const FIRST_SEED = 1_000_000;

function quantile(values: readonly number[], share: number): number {
  const sorted = values.toSorted((first, second) => first - second);
  const index = (sorted.length - 1) * share;
  return (sorted[Math.floor(index)]! + sorted[Math.ceil(index)]!) / 2;
}

function layOut(rows: readonly string[][]): string {
  const widths = rows[0]!.map((_, column) => Math.max(...rows.map((row) => row[column]!.length)));
  return rows.map((row) => row.map((cell, column) => cell.padStart(widths[column]!)).join('   ')).join('\n');
}

export async function measure(progress: (done: number, total: number) => void, gamesInEveryCell?: number) {
  const gamesFor = (kind: keyof typeof GAMES) => gamesInEveryCell ?? GAMES[kind];
  const duelCells = VARIANTS.length * Object.keys(DUELS).length;
  const total = COLUMNS.length * sum(LEVELS.map(gamesFor)) + duelCells * gamesFor('duel');
  let done = 0;
  const playAll = (games: number, play: (seed: number) => number) =>
    range(games).map((game) => {
      const result = play(FIRST_SEED + game);
      progress(++done, total);
      return result;
    });

  const medians: Record<string, Record<string, number>> = {};
  const soloRows = COLUMNS.map((column) => [
    column,
    ...LEVELS.map((level) => {
      const moves = playAll(gamesFor(level), (seed) => soloMoves(column, level, seed));
      medians[column] = { ...medians[column], [level]: quantile(moves, 0.5) };
      return `${quantile(moves, 0.5)} (${Math.round(quantile(moves, 0.1))}–${Math.round(quantile(moves, 0.9))})`;
    }),
  ]);

  const duels: Record<string, Record<string, number>> = {};
  const duelRows = Object.entries(DUELS).map(([name, everyCondition]) => [
    everyCondition ? 'every condition' : name,
    ...VARIANTS.map((variant) => {
      const share =
        sum(playAll(gamesFor('duel'), (seed) => duel(variant, everyCondition, seed))) / gamesFor('duel');
      duels[name] = { ...duels[name], [variant]: Number(share.toFixed(3)) };
      return `${Math.round(share * 100)}%`;
    }),
  ]);

  const table = [
    `Mercury alone: median moves (10th–90th percentile)`,
    layOut([['column', ...LEVELS.map((level) => `${level} (${gamesFor(level)} games)`)], ...soloRows]),
    '',
    `Mercury, two seats: games that expert wins against sensible, ${gamesFor('duel')} a cell`,
    layOut([['', ...VARIANTS], ...duelRows]),
  ].join('\n');
  return { table, figures: { ...medians, duels } };
}
