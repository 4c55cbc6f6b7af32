import { parseArgs } from 'node:util';
import { measure as mercury } from './mercury.ts';
import { measure as titanic } from './titanic.ts';
import { measure as voyages } from './voyages.ts';

type Progress = (done: number, total: number) => void;

/** `games` replaces the game's own number of games a cell. */
type Measure = (progress: Progress, games?: number) => Promise<{ table: string; figures: object }>;

const GAMES: Record<string, Measure> = {
  mercury,
  titanic,
  voyages,
};

const USAGE = `Usage: npm run balance -- [--only ${Object.keys(GAMES).join('|')}] [--games N] [--json]`;

function fail(message: string): never {
  console.error(`${message}\n${USAGE}`);
  process.exit(2);
}

function readFlags() {
  try {
    const options = {
      only: { type: 'string' },
      games: { type: 'string' },
      json: { type: 'boolean' },
    } as const;
    return parseArgs({ options }).values;
  } catch (error) {
    return fail((error as Error).message);
  }
}

/** One line rewritten on a terminal, and a line for each tenth anywhere else. */
function showProgress(game: string): Progress {
  let shown = -1;
  return (done, total) => {
    const step = Math.floor((done / total) * (process.stderr.isTTY ? 100 : 10));
    if (step === shown) return;
    shown = step;
    process.stderr.write(
      `${game}: ${done} of ${total} games${process.stderr.isTTY && done < total ? '\r' : '\n'}`,
    );
  };
}

const { only, games, json } = readFlags();
if (only !== undefined && !Object.hasOwn(GAMES, only)) fail(`There is no game called "${only}".`);
if (games !== undefined && !/^[1-9]\d*$/.test(games))
  fail(`--games needs a whole number from 1, not "${games}".`);

const figures: Record<string, object> = {};
for (const [game, measure] of Object.entries(GAMES)) {
  if (only !== undefined && only !== game) continue;
  const measured = await measure(showProgress(game), games === undefined ? undefined : Number(games));
  console.log(`\n${measured.table}\n`);
  figures[game] = measured.figures;
}
if (json) console.log(JSON.stringify(figures));
