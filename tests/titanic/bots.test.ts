import { describe, expect, test } from 'vitest';
import { pick, seedFromText, stream } from '../../src/engine/chance.ts';
import { range, sum } from '../../src/engine/lists.ts';
import { replay } from '../../src/engine/match.ts';
import { expectedSaved } from '../../src/games/titanic/bots/expectation.ts';
import { goodPolicy } from '../../src/games/titanic/bots/good.ts';
import { tasks } from '../../src/games/titanic/bots/index.ts';
import { planFor } from '../../src/games/titanic/bots/plan.ts';
import { playOut } from '../../src/games/titanic/bots/playout.ts';
import type { Action } from '../../src/games/titanic/rules/actions.ts';
import { openingOf } from '../../src/games/titanic/rules/deal.ts';
import { savedCount } from '../../src/games/titanic/rules/outcome.ts';
import { seatOf } from '../../src/games/titanic/rules/roles.ts';
import { COMPUTER_SEAT, DEFAULT_SETUP, type Setup } from '../../src/games/titanic/rules/setup.ts';
import { titanic } from '../../src/games/titanic/rules/titanic.ts';
import { measurePolicies } from '../balance/titanic.ts';
import { arrange, CAPTAIN, SAILOR, Table, THIRD } from './table.ts';

const SHUFFLED: Setup = { ...DEFAULT_SETUP, berths: 'shuffled' };
const tokens = (actions: readonly Action[]) => actions.map(titanic.encode);
const good = (setup: Setup, seed: number) => goodPolicy(planFor({ setup, opening: openingOf(seed) }));

test('the policies rank as they should, even over a few games', async () => {
  const { figures } = await measurePolicies(() => {}, 36);
  expect(figures.random).toBeLessThan(4);
  expect(figures.sensible).toBeGreaterThan(13);
  expect(figures.good).toBeGreaterThan(figures.sensible + 2);
  expect(figures.goodWithoutDuty).toBeLessThan(figures.good - 4);
  expect(figures.shuffled.good).toBeGreaterThan(figures.shuffled.sensible + 1);
});

test('T39 the duty is met on every shuffled deal tried', () => {
  for (const seed of range(100))
    expect(playOut(SHUFFLED, seed, good(SHUFFLED, seed), 11).position.duty).toBe('met');
});

test('tuning’s exact expectation of the water agrees with playing it out', () => {
  const { position } = playOut(DEFAULT_SETUP, 3, good(DEFAULT_SETUP, 3), 32);
  const scores = range(600).map((seed) => {
    // The Carpathia's first twelve throws belong to the seed too.
    const { carpathia } = arrange({ turn: 20, cards: { [SAILOR]: 'B10' } }, seed).playTo(32).position;
    return savedCount(new Table({ seed, position: { ...position, carpathia } }).playTo(37).position);
  });
  expect(Math.abs(sum(scores) / scores.length - expectedSaved(position))).toBeLessThan(0.25);
});

describe('par', () => {
  test.each([DEFAULT_SETUP, SHUFFLED])('is a legal, finished log on $berths berths', (setup) => {
    for (const seed of range(12)) {
      const replayed = replay(titanic, setup, seed, tasks.par({ edition: 1, setup, seed }));
      expect(replayed.ok && titanic.summary(replayed.match.state)).toMatchObject({
        finished: true,
        ...(setup === SHUFFLED && { rank: null, category: 'shuffled' }),
      });
    }
  });

  // If this changes, raise PAR_PLAYER in src/storage/save.ts, so that stored pars are worked out again.
  test('is the same on every device', () => {
    const logs = [DEFAULT_SETUP, SHUFFLED].flatMap((setup) =>
      range(24).map((seed) => tasks.par({ edition: 1, setup, seed })),
    );
    expect(seedFromText(logs.join(' '))).toMatchInlineSnapshot(`1528659732`);
  });
});

describe('the computer partner', () => {
  function playWith(roles: Setup['roles'], seed: number, person: (table: Table) => void) {
    const table = new Table(titanic.start({ berths: 'standard', roles }, seed));
    while (!table.position.over) {
      const owed = table.position.choice;
      const decided = tasks.decide({ view: structuredClone(table.view) });
      for (const action of decided) {
        if (!owed && 'card' in action)
          expect(seatOf(table.position, table.card(action.card))).toBe(COMPUTER_SEAT);
      }
      table.act(...tokens(decided));
      if (!owed || decided.length === 0) person(table);
    }
    return savedCount(table.position);
  }

  const followHints = (table: Table) =>
    table.act(titanic.encode(tasks.hint({ view: table.view, cards: [] })[0]?.action ?? { type: 'play' }));
  const mean = (score: (seed: number) => number) => sum(range(8).map(score)) / 8;

  test('plays at the good level, alone or beside a person who follows the hints', () => {
    const par = mean((seed) => savedCount(playOut(DEFAULT_SETUP, seed, good(DEFAULT_SETUP, seed)).position));
    expect(mean((seed) => playWith([null, null, null], seed, (table) => table.act('play')))).toBe(par);
    expect(mean((seed) => playWith([0, null, null], seed, followHints))).toBeGreaterThan(par - 1);
    expect(mean((seed) => playWith([0, 0, 0], seed, followHints))).toBeGreaterThan(par - 1);
  });

  test('gives only legal orders, to its own cards, whatever a person does', () => {
    for (const seed of range(9)) {
      const draw = stream(seed, 'person');
      const erratic = (table: Table) =>
        table.act(
          !table.position.choice && draw(0, 1) === 0
            ? 'play'
            : titanic.encode(pick(titanic.legal(table.state), draw)),
        );
      expect(playWith([null, null, null].with(seed % 3, 0 as never), seed, erratic)).toBeLessThanOrEqual(28);
    }
  });

  test('brings its cards to the boat that a person has chosen to load', () => {
    const table = arrange({
      setup: { berths: 'standard', roles: [0, null, null] },
      turn: 8,
      cards: { [CAPTAIN]: 'S8', [THIRD]: 'S5' },
    });
    expect(tokens(tasks.decide({ view: table.act('load.5').view }))).toEqual([`go.${THIRD}.S8`]);
  });
});
