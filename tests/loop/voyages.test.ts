import { describe, expect, test } from 'vitest';
import { replay } from '../../src/engine/match.ts';
import { exactSearch, firstStage, nearestFirst } from '../../src/games/mercury/bots/best-route.ts';
import { par, playOut } from '../../src/games/mercury/bots/par.ts';
import { dotNamed } from '../../src/games/mercury/data/board.ts';
import { VOYAGES } from '../../src/games/mercury/data/voyages.ts';
import { mercury } from '../../src/games/mercury/rules/mercury.ts';
import { readSetup, voyageSetup } from '../../src/games/mercury/rules/setup.ts';
import { routeStars } from '../../src/games/mercury/rules/voyage.ts';
import { callsOf, notesWithCalls } from '../../src/games/mercury/ui/plan/calls.ts';
import { voyageStories } from '../../src/games/mercury/ui/texts/voyages.ts';
import { Planning } from './planning.ts';

const routes = [...VOYAGES].filter(([, { teaching }]) => !teaching);
const teachings = [...VOYAGES].filter(([, { teaching }]) => teaching);
const summaryOf = (game) => game.session.save.value.summary;
const opened = (id, seed = 1, notes = {}) => new Planning(voyageSetup(id), seed, { notes });

/** The strongest captain's calls in the planner, as "Practise this route" opens them. */
function withAnswer(id, seed) {
  const setup = voyageSetup(id);
  const { match } = replay(
    mercury,
    setup,
    seed,
    par({ edition: 1, setup, seed }, () => {}),
  );
  return opened(id, seed, notesWithCalls(callsOf(match).slice(0, setup.shipsEach), true));
}

async function toTheEnd(game) {
  for (let presses = 0; !game.play.over.value; presses++) {
    expect(presses).toBeLessThan(100);
    const { kind, options } = game.question;
    if (kind === 'load' && !game.play.decision.value) await game.answerLoad(true);
    else await game.press(game.play.decision.value ? undefined : options[0].key);
  }
  return summaryOf(game);
}

test('sixteen route problems grow from 3 to 12 certificates, eight more teach, and all are named', () => {
  const sizes = routes.map(([, { jobs }]) => jobs.length);
  expect([sizes.length, sizes[0], sizes.at(-1), teachings.length]).toEqual([16, 3, 12, 8]);
  expect(sizes).toEqual(sizes.toSorted((first, second) => first - second));
  expect(Object.keys(voyageStories.value)).toEqual([...VOYAGES.keys()]);
});

describe.each(routes)('the route problem %s', (id, { start, jobs, best }) => {
  test('has a proved best, which the planner prices and which earns three stars on any dice', async () => {
    expect(exactSearch(jobs).rest(firstStage(start, jobs))).toBeCloseTo(best, 3);
    for (const seed of [1, 2]) {
      const game = withAnswer(id, seed);
      expect(game.total.moves).toBeCloseTo(best, 3);
      expect(game.visits.reduce((total, { moves }) => total + moves, 0)).toBeCloseTo(best, 2);
      expect(await toTheEnd(game)).toMatchObject({
        level: id,
        stars: 3,
        score: [0, Math.round(best * 10) / 10],
      });
    }
  });
});

test.each(routes.slice(1))('nearest-first earns one star in %s', async (id, { start, jobs, best }) => {
  expect(routeStars(nearestFirst(start, jobs), best)).toBe(1);
  const summary = await toTheEnd(opened(id, 3, { planning: false }));
  expect(summary.stars).toBe(1);
  expect(summary.score[1]).toBeCloseTo(nearestFirst(start, jobs), 1);
});

describe.each(teachings)('the teaching voyage %s', (id, { teaching }) => {
  test('is marked by what the captains make of its own dice', () => {
    const results = ['expert', 'sensible'].map((level, seed) =>
      mercury.summary(playOut(mercury.start(voyageSetup(id), seed), [level, 'sensible']).state),
    );
    expect(results.map(({ turn, achieved }) => (teaching.rival ? achieved : turn))).toEqual(
      teaching.captains,
    );
    expect(results.map(({ stars }) => stars)).toEqual([3, 2]);
  });

  test('gives three stars for the expert’s calls, sailed with the main button, and fewer for the first card', async () => {
    expect((await toTheEnd(withAnswer(id, 5))).stars).toBe(3);
    expect((await toTheEnd(opened(id, 5, { planning: false }))).stars).toBeLessThan(3);
  });
});

test.each([
  ['dispatcher', 'saigon jakarta colombo kuwait sydney nakhodka yokohama shanghai', 3],
  ['surprise', 'algiers rotterdam london murmansk lagos marseille new-york havana', 2],
])('in the voyage %s, the plan’s total foretells the third star of %s', async (id, ports, stars) => {
  const game = opened(id).add(...ports.split(' '));
  expect(game.total.moves <= VOYAGES.get(id).teaching.captains[0]).toBe(stars === 3);
  expect((await toTheEnd(game)).stars).toBe(stars);
});

test('the rival’s voyage gives two stars only to a winner', () => {
  const { jobs, teaching } = VOYAGES.get('rival');
  expect(teaching.captains[1]).toBeGreaterThan(jobs.length / 2);
});

test.each([
  [10.5, 3],
  [10.51, 2],
  [11, 2],
  [11.01, 1],
])('against a best of 10, a route of %d earns %d', (length, stars) => {
  expect(routeStars(length, 10)).toBe(stars);
});

test('a needless call counts, and the plan’s total is the route wherever the ship is', async () => {
  const game = opened('plan').add(
    'london',
    'murmansk',
    'st-petersburg',
    'hamburg',
    'rotterdam',
    'new-york',
    'havana',
  );
  const planned = game.total.moves;
  game.play.commit();
  await game.tick();
  game.play.stop();
  await game.rest();
  game.play.adjust({ planning: true });
  expect(game.actions).toContain('throw');
  expect(game.total.moves).toBeCloseTo(planned, 9);
  expect(await toTheEnd(game)).toMatchObject({ stars: 1, score: [0, 14.6] });
  expect(planned).toBeCloseTo(14.6, 1);
});

test('a hint follows the shortest route from where the player has got to, and marks the try', async () => {
  const game = opened('leave', 1, { planning: false });
  await game.answerLoad(true);
  await game.press(dotNamed('algiers'));
  game.play.askHint();
  game.play.answerWarning(true);
  await game.rest();
  expect(game.play.hint.value.advice).toMatchObject({ type: 'leave', port: dotNamed('dakar') });
  expect(game.session.save.value.practice).toBe(true);
});

test('giving up earns no star, and a late cargo only one', async () => {
  const given = replay(mercury, voyageSetup('first'), 1, ['give-up']).match;
  expect(mercury.summary(given.state)).toMatchObject({ finished: true, stars: 0, score: null });
  const late = opened('dispatcher').add(
    'saigon',
    'colombo',
    'jakarta',
    'sydney',
    'nakhodka',
    'yokohama',
    'shanghai',
    'kuwait',
  );
  const { stars, achieved } = await toTheEnd(late);
  expect([stars, achieved < 5]).toEqual([1, true]);
});

test.each([
  'no-such-voyage',
  'constructor',
  null,
  { start: 0, jobs: [], best: 1 },
  { start: 0, jobs: [[1, 1]], best: 1 },
  {
    start: 0,
    jobs: [
      [1, 2],
      [1, 3],
    ],
    best: 1,
  },
  { start: 0, jobs: [[1, 30]], best: 1 },
  { start: 99, jobs: [[1, 2]], best: 1 },
  { start: 0, jobs: [[1, 2]], best: '1' },
])('the short deal %j is refused by name', (voyage) => {
  expect(readSetup({ deal: 'short', voyage })).toEqual({ ok: false, reason: 'bad-voyage' });
});
