import { stream } from '../../src/engine/chance.ts';
import { sum } from '../../src/engine/lists.ts';
import type { Policy } from '../../src/games/titanic/bots/advice.ts';
import { goodPolicy } from '../../src/games/titanic/bots/good.ts';
import { planFor } from '../../src/games/titanic/bots/plan.ts';
import { playOut } from '../../src/games/titanic/bots/playout.ts';
import { randomPolicy } from '../../src/games/titanic/bots/random.ts';
import { sensible } from '../../src/games/titanic/bots/sensible.ts';
import { OPENINGS } from '../../src/games/titanic/data/cards.ts';
import { savedCount } from '../../src/games/titanic/rules/outcome.ts';
import { DEFAULT_SETUP, type Setup } from '../../src/games/titanic/rules/setup.ts';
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

/** Mean cards saved by each policy, with the games spread evenly over the six openings. */
export async function measure(progress: (done: number, total: number) => void, games = 1200) {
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
