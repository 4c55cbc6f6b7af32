import { range, sum } from '../../src/engine/lists.ts';
import { CONDITION_IDS, LEVELS, VARIANTS } from '../../src/games/mercury/rules/setup.ts';
import { bestPlayHolds, PACE_MOVE, raceAgainstPar } from './mercury-forecasts.ts';
import { duel, soloMoves } from './mercury-games.ts';

const COLUMNS = ['30', '60', '90', '120', '100000', '500000', '1000000', '2000000', 'fresh'];
const DUELS = { plain: false, everyCondition: true };
/** Games a cell. The quick captains vary most, so they play most. */
const GAMES = { careless: 120, sensible: 120, expert: 48, duel: 100, pace: 48, review: 10 };
/** In moves, a loss to par that the pace should have shown coming. */
const HEAVY_LOSS = 20;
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
  const total =
    COLUMNS.length * sum(LEVELS.map(gamesFor)) +
    duelCells * gamesFor('duel') +
    gamesFor('pace') +
    CONDITION_IDS.length * gamesFor('review');
  let done = 0;
  const playAll = <Result>(games: number, play: (seed: number) => Result) =>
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

  const races = playAll(gamesFor('pace'), raceAgainstPar);
  const shownLevel = races.filter(({ lead }) => lead >= 0);
  const pace = {
    runs: races.length,
    shownLevel: shownLevel.length,
    flattered: shownLevel.filter(({ margin }) => margin <= -HEAVY_LOSS).length / races.length,
    medianLead: quantile(
      races.map(({ lead }) => lead),
      0.5,
    ),
    meanError: Number((sum(races.map(({ error }) => error)) / races.length).toFixed(1)),
  };

  const review = Object.fromEntries(
    CONDITION_IDS.map((condition) => {
      const held = playAll(gamesFor('review'), (seed) => bestPlayHolds(condition, seed));
      return [condition, held.filter(Boolean).length / held.length];
    }),
  );

  const table = [
    `Mercury alone: median moves (10th–90th percentile)`,
    layOut([['column', ...LEVELS.map((level) => `${level} (${gamesFor(level)} games)`)], ...soloRows]),
    '',
    `Mercury, two seats: games that expert wins against sensible, ${gamesFor('duel')} a cell`,
    layOut([['', ...VARIANTS], ...duelRows]),
    '',
    `Mercury, the pace at move ${PACE_MOVE} in ${pace.runs} sensible runs`,
    `median lead over par ${pace.medianLead}; level or ahead in ${pace.shownLevel}; so, and then ${HEAVY_LOSS} or more behind, in ${Math.round(pace.flattered * 100)}%`,
    `par's projected finish less its result: ${pace.meanError} on average`,
    '',
    `Mercury, the review: sensible runs whose best play is within its ± of par less its luck, ${gamesFor('review')} a cell`,
    layOut([[...CONDITION_IDS], Object.values(review).map((share) => `${Math.round(share * 100)}%`)]),
  ].join('\n');
  return { table, figures: { ...medians, duels, pace, review } };
}
