import { type Draw, stream } from '../../../src/engine/chance.ts';
import { sum } from '../../../src/engine/lists.ts';
import { expectedSaved } from '../../../src/games/titanic/bots/expectation.ts';
import { goodPolicy } from '../../../src/games/titanic/bots/good.ts';
import { buildPlan, readPlan } from '../../../src/games/titanic/bots/plan.ts';
import { playOut } from '../../../src/games/titanic/bots/playout.ts';
import { SQUARES } from '../../../src/games/titanic/data/night.ts';
import type { Setup } from '../../../src/games/titanic/rules/setup.ts';

const FIRST_TEMPERATURE = 0.2;
const BATCH = 6;

const RANGES: { start: number; least: number; most: number }[] = [];
buildPlan((start, least, most) => {
  RANGES.push({ start, least, most });
  return start;
});

export const STARTING_PLAN = RANGES.map(({ start }) => start);

function vary(plan: number[], draw: Draw): number[] {
  const varied = [...plan];
  for (let changes = draw(1, 3); changes > 0; changes--) {
    const index = draw(0, plan.length - 1);
    const { least, most } = RANGES[index];
    while (varied[index] === plan[index]) {
      const near = Math.min(most, Math.max(least, plan[index] + draw(-2, 2)));
      varied[index] = draw(0, 1) === 0 ? near : draw(least, most);
    }
  }
  return varied;
}

/** Each seed's score, or null as soon as the games so far show that the plan will not come within `slack` of its rival. */
function scores(
  plan: number[],
  setup: Setup,
  seeds: number[],
  rival: number[] = [],
  slack = 0,
): number[] | null {
  const policy = goodPolicy(readPlan(plan));
  const found: number[] = [];
  for (const seed of seeds) {
    found.push(expectedSaved(playOut(setup, seed, policy, SQUARES.sinking).position));
    if (rival.length === 0 || found.length % BATCH !== 0) continue;
    const gains = found.map((score, index) => score - rival[index]);
    const mean = sum(gains) / gains.length;
    const error = Math.sqrt(sum(gains.map((gain) => (gain - mean) ** 2))) / gains.length;
    if (mean + error < -slack) return null;
  }
  return found;
}

/** Simulated annealing: one to three numbers change a step, as the temperature falls to nothing. */
export function anneal(start: number[], setup: Setup, seeds: number[], steps: number) {
  const draw = stream(seeds[0], 'tuning', steps);
  let current = { plan: start, scores: scores(start, setup, seeds) ?? [] };
  let best = current;
  for (let step = 0; step < steps; step++) {
    const slack = FIRST_TEMPERATURE * (1 - step / steps) * -Math.log(draw(1, 1000) / 1000);
    const plan = vary(current.plan, draw);
    const found = scores(plan, setup, seeds, current.scores, slack);
    if (!found || sum(found) < sum(current.scores) - slack * seeds.length) continue;
    current = { plan, scores: found };
    if (sum(found) > sum(best.scores)) best = current;
  }
  return { plan: best.plan, mean: sum(best.scores) / seeds.length };
}
