import { stream } from '../../src/engine/chance.ts';
import { range, sum } from '../../src/engine/lists.ts';
import type { Policy } from '../../src/games/titanic/bots/advice.ts';
import { goodPolicy } from '../../src/games/titanic/bots/good.ts';
import { planFor } from '../../src/games/titanic/bots/plan.ts';
import { playOut } from '../../src/games/titanic/bots/playout.ts';
import { randomPolicy } from '../../src/games/titanic/bots/random.ts';
import { sensible } from '../../src/games/titanic/bots/sensible.ts';
import { OPENINGS } from '../../src/games/titanic/data/cards.ts';
import { savedCount } from '../../src/games/titanic/rules/outcome.ts';
import { DEFAULT_SETUP, type Setup } from '../../src/games/titanic/rules/setup.ts';
import { firstRow, Night } from '../titanic/nights.ts';
import { checkNight } from '../titanic/promises.ts';
import { seedsOfOpening } from '../titanic/seeds.ts';

const SHUFFLED: Setup = { ...DEFAULT_SETUP, berths: 'shuffled' };

type Player = (setup: Setup, opening: number, seed: number) => Policy;

const random: Player = (_setup, _opening, seed) => randomPolicy(stream(seed, 'random player'));
const good: Player = (setup, opening) => goodPolicy(planFor({ setup, opening }));
const withoutDuty: Player = (setup, opening) =>
  goodPolicy({ ...planFor({ setup, opening }), dutyRank: null });

const ROWS: [key: string, title: string, setup: Setup, player: Player][] = [
  ['random', 'Random', DEFAULT_SETUP, random],
  ['sensible', 'Sensible', DEFAULT_SETUP, () => sensible],
  ['good', 'Good', DEFAULT_SETUP, good],
  ['goodWithoutDuty', 'Good, duty ignored', DEFAULT_SETUP, withoutDuty],
  ['sensible', 'Sensible, shuffled berths', SHUFFLED, () => sensible],
  ['good', 'Good, shuffled berths', SHUFFLED, good],
];

const meanOf = (values: number[]) => sum(values) / values.length;

/** A night from the dock takes far longer than a computer player's. */
const DOCK_GAMES = 240;

/** Nights played through the real driver: by the first row, and with every row checked against play. */
function measureDock(games: number, progress: (done: number, total: number) => void) {
  const seeds = OPENINGS.flatMap((_, opening) => seedsOfOpening(opening, games / OPENINGS.length, 0));
  let done = 0;
  const counted = (play) => (seed: number) => {
    progress(++done, 3 * games);
    return play(seed);
  };
  const [firstCard, shuffled] = [DEFAULT_SETUP, SHUFFLED].map((setup) => {
    const scores = seeds.map(
      counted((seed) => savedCount(Night.start(setup, seed).playOut(firstRow).position)),
    );
    return Number(meanOf(scores as number[]).toFixed(2));
  });
  const nights = range(games).map(counted(checkNight));
  const total = (part: string) => sum(nights.map((night) => night[part].length ?? night[part]));
  const forecast = Object.fromEntries(
    ['checked', 'wrong', 'rows', 'sureRows', 'warned', 'unwarned'].map((part) => [part, total(part)]),
  );
  const lines = [
    `Always the first row, ${games} games: ${firstCard}, and on shuffled berths ${shuffled}`,
    `Forecasts over ${games} nights: ${forecast.wrong} wrong of ${forecast.checked} certainties, in ${forecast.rows} rows of which ${forecast.sureRows} were certain throughout`,
    `Drownings and unattended boats: ${forecast.warned} told of in time, ${forecast.unwarned} not`,
    ...nights.flatMap(({ wrong, unwarned }) => [...wrong, ...unwarned]).slice(0, 20),
  ];
  return { lines, shuffled, figures: { firstCard, forecast: { ...forecast, nights: games } } };
}

/** Mean cards saved by each policy, with the games spread evenly over the six openings. */
export async function measurePolicies(progress: (done: number, total: number) => void, games = 1200) {
  const each = Math.ceil(games / OPENINGS.length);
  const total = each * OPENINGS.length;
  const means: Record<string, Record<string, number>> = { standard: {}, shuffled: {} };
  const lines = [
    `Titanic: mean cards saved of 32, ${total} games a row`,
    `${'Policy'.padEnd(27)} mean  error  by opening`,
  ];
  let done = 0;
  for (const [key, title, setup, player] of ROWS) {
    const byOpening = OPENINGS.map((_, opening) =>
      seedsOfOpening(opening, each, 0).map((seed) => {
        progress(++done, total * ROWS.length);
        return savedCount(playOut(setup, seed, player(setup, opening, seed)).position);
      }),
    );
    const scores = byOpening.flat();
    const mean = meanOf(scores);
    const error = Math.sqrt(meanOf(scores.map((score) => (score - mean) ** 2)) / total);
    means[setup.berths][key] = Number(mean.toFixed(2));
    const openings = byOpening.map((list) => meanOf(list).toFixed(1).padStart(4)).join(' ');
    lines.push(`${title.padEnd(27)}${mean.toFixed(2).padStart(5)}  ±${error.toFixed(2)}  ${openings}`);
  }
  return { table: lines.join('\n'), figures: { ...means.standard, shuffled: means.shuffled, games: total } };
}

export async function measure(progress: (done: number, total: number) => void, games = 1200) {
  const { table, figures } = await measurePolicies(progress, games);
  const dock = measureDock(Math.min(figures.games, DOCK_GAMES), progress);
  return {
    table: [table, ...dock.lines].join('\n'),
    figures: { ...figures, ...dock.figures, shuffled: { ...figures.shuffled, firstCard: dock.shuffled } },
  };
}
