import { readFileSync, writeFileSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { OPENINGS } from '../../../src/games/titanic/data/cards.ts';
import { BERTHS, DEFAULT_SETUP } from '../../../src/games/titanic/rules/setup.ts';
import { FIRST_TUNING_SEED, seedsOfOpening } from '../seeds.ts';
import { anneal, STARTING_PLAN } from './anneal.ts';

const { values } = parseArgs({
  options: {
    steps: { type: 'string', default: '1000' },
    seeds: { type: 'string', default: '48' },
    berths: { type: 'string' },
    file: { type: 'string', default: 'src/games/titanic/data/plans.json' },
    resume: { type: 'boolean', default: false },
  },
});
const [steps, count] = [Number(values.steps), Number(values.seeds)];
const chosen = BERTHS.filter((berths) => berths === (values.berths ?? berths));
if (!Number.isInteger(steps) || !Number.isInteger(count) || steps < 0 || count < 1 || chosen.length === 0) {
  console.error(
    'Usage: npm run tune -- [--steps N] [--seeds N] [--berths standard|shuffled] [--file PLANS] [--resume]',
  );
  process.exit(2);
}

function store(berths: string, opening: number, plan: number[]) {
  const plans = JSON.parse(readFileSync(values.file, 'utf8'));
  plans[berths][opening] = plan;
  const lists = BERTHS.map(
    (name) => `  "${name}": [\n    ${plans[name].map(JSON.stringify).join(',\n    ')}\n  ]`,
  );
  writeFileSync(values.file, `{\n${lists.join(',\n')}\n}\n`);
}

for (const berths of chosen) {
  for (const opening of OPENINGS.keys()) {
    const start = values.resume
      ? JSON.parse(readFileSync(values.file, 'utf8'))[berths][opening]
      : STARTING_PLAN;
    const seeds = seedsOfOpening(opening, count, FIRST_TUNING_SEED);
    const { plan, mean } = anneal(start, { ...DEFAULT_SETUP, berths }, seeds, steps);
    store(berths, opening, plan);
    console.log(`${berths} berths, opening ${opening + 1}: ${mean.toFixed(2)} cards on the tuning seeds`);
  }
}
