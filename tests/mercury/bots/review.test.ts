import { describe, expect, test } from 'vitest';
import { throwDie } from '../../../src/engine/chance.ts';
import { lowest, range, sum } from '../../../src/engine/lists.ts';
import { replay } from '../../../src/engine/match.ts';
import { options } from '../../../src/games/mercury/bots/helm.ts';
import { tasks } from '../../../src/games/mercury/bots/index.ts';
import { withoutLuck } from '../../../src/games/mercury/bots/review/best-play.ts';
import { tallyDice } from '../../../src/games/mercury/bots/review/dice.ts';
import { reckon } from '../../../src/games/mercury/bots/review/review.ts';
import { sumUp } from '../../../src/games/mercury/bots/review/summary.ts';
import { isPort, NEIGHBOURS } from '../../../src/games/mercury/data/board.ts';
import { mercury } from '../../../src/games/mercury/rules/mercury.ts';
import { mixedSetup, randomPlay } from '../rules/random-play.ts';
import { dot, setupWith } from '../rules/scene.ts';
import { played } from './play.ts';

const PLAIN = setupWith();
/** What the expert takes for the 30 black certificates, give or take the dice. */
const USUAL = 133.5;

/** The run is judged in full, but set against the usual best play, which is slow to work out afresh. */
function judged(setup, seed, actions, report = () => {}) {
  const account = reckon({ edition: 1, setup, seed, actions }, report);
  return {
    review: sumUp(setup, account, { moves: USUAL, margin: 2, lost: 0 }),
    judgedOneByOne: sum(account.verdicts.map(({ moves }) => moves)),
  };
}

function reviewed(setup, seed, level, overrule) {
  const run = played(mercury.start(setup, seed), [level], overrule);
  const reports = [];
  return {
    run,
    reports,
    ...judged(setup, seed, run.actions, (progress, partial) => reports.push({ progress, partial })),
  };
}

function reviewedInFull(setup, seed, level) {
  const { actions } = played(mercury.start(setup, seed), [level]);
  return tasks.review({ edition: 1, setup, seed, actions }, () => {});
}

/** Where a ship lay at a point of the log, and every dot that it passed from then on. */
function sailedAfter({ setup, seed, actions }, from, ship) {
  let dots = [];
  replay(mercury, setup, seed, actions, ({ state, events }, action, index) => {
    const { at } = state.ships[ship];
    if (index < from || (action.type === 'place' && dots.length === 0)) dots = at < 0 ? [] : [at];
    else
      for (const event of events)
        if (event.type === 'sailed' && event.ship === ship) dots.push(...event.path.slice(1));
  });
  return dots;
}

/** Lets `plant` replace the captain's actions until it has done so that many times. */
function planting(times, plant) {
  let left = times;
  return (state, action, memory) => {
    const planted = left > 0 && plant(state, action, memory);
    if (planted) left--;
    return planted || action;
  };
}

test.each([{}, { shipsEach: 2 }, { colours: ['black', 'red'] }])(
  'the expert is blamed for almost nothing: %j',
  (changes) => {
    const review = reviewedInFull(
      setupWith({ variant: 'business', target: 300_000, ...changes }),
      11,
      'expert',
    );
    expect(Math.abs(review.decisions)).toBeLessThanOrEqual(review.noise);
    expect(review.findings.filter(({ moves }) => moves > 2)).toEqual([]);
  },
);

test('a deliberate detour is found, at about its true cost', () => {
  let [first, cost] = [null, 0];
  const detour = planting(3, (state, action, memory) => {
    const ship = state.ships[0];
    if (action.type !== 'move' || isPort(ship.at)) return null;
    if (first === null && (state.players[0].moves < 40 || action.die < 4)) return null;
    const [{ port }] = memory.orders[0].goals;
    const all = options(PLAIN, ship, action.die, port);
    const worst = all.findLast(({ landing }) => !isPort(landing.to));
    first ??= state.players[0].moves;
    cost += worst.cost - all[0].cost;
    return { ...action, to: worst.landing.to };
  });
  const { review, run } = reviewed(PLAIN, 12, 'expert', detour);
  expect(cost).toBeGreaterThan(5);
  const detours = review.findings.filter(({ mistake }) => mistake.type === 'steering');
  expect(Math.abs(sum(detours.map(({ moves }) => moves)) - cost)).toBeLessThanOrEqual(0.5);
  const finding = lowest(detours, ({ move }) => move);
  expect(finding).toMatchObject({ move: first, mistake: { type: 'steering' } });
  expect(finding.played[0]).toBe(run.steps[finding.index].before.ships[0].at);
  expect(finding.better.at(-1)).toBe(finding.mistake.better);
});

test('turns idled away in port are one finding, at a move each', () => {
  const idle = planting(9, (state) => {
    if (state.placing) return null;
    if (state.turn.thrown) return { type: 'end' };
    return state.turn.staying.length === 0 ? { type: 'stay', ship: 0 } : { type: 'throw' };
  });
  const { findings } = reviewed(
    setupWith({ variant: 'business', target: 100_000 }),
    1,
    'expert',
    idle,
  ).review;
  expect(findings[0].mistake.type).toBe('stay');
  expect(findings[0].moves).toBeCloseTo(3, 1);
});

test('a ship steered into the Bermuda Triangle is the costliest decision', () => {
  const sink = planting(
    1,
    (state) =>
      state.ships[0].holds.length > 0 && mercury.legal(state).find(({ to }) => to === dot('bermuda')),
  );
  const { review, run } = reviewed(setupWith({ conditions: ['surprise'] }), 2, 'sensible', sink);
  const { sunk } = run.state.players[0];
  expect(sunk).toBeGreaterThan(0);
  expect(review.findings[0]).toMatchObject({ mistake: { type: 'sinking' }, certificatesLost: sunk });
});

test.each([
  ['bad', 1],
  ['good', -1],
])('%s dice count as luck, and not as decisions', (_name, sign) => {
  const seed = lowest(range(300), (tried) => sign * sum(range(130).map((index) => throwDie(tried, index))));
  const { review } = reviewed(PLAIN, seed, 'expert');
  expect(sign * review.luck).toBeGreaterThanOrEqual(9);
  expect(Math.abs(review.decisions)).toBeLessThanOrEqual(2);
});

describe('a nearest-first run', () => {
  const { review, reports, run, judgedOneByOne } = reviewed(PLAIN, 13, 'sensible');

  test('has decisions that, judged one by one, add up to what it lost', () => {
    expect(review.baseline + review.luck + review.decisions).toBe(run.state.players[0].moves);
    expect(Math.abs(judgedOneByOne - review.decisions)).toBeLessThanOrEqual(5);
    expect(review.timeline.at(-1)).toEqual([review.moves, review.moves]);
  });

  test('has three findings, costliest first, and none within the noise', () => {
    const costs = review.findings.map(({ moves }) => moves);
    expect(costs).toHaveLength(3);
    expect(costs).toEqual(costs.toSorted((first, second) => second - first));
    for (const { moves, noise } of review.findings) expect(moves).toBeGreaterThanOrEqual(noise);
  });

  test('shows as the player’s choice only what the ship really sailed', () => {
    for (const { played: way, index } of review.findings) {
      expect(way.length).toBeGreaterThan(1);
      expect(
        sailedAfter({ setup: PLAIN, seed: 13, actions: run.actions }, index, 0).slice(0, way.length),
      ).toEqual(way);
    }
  });

  test('reports its first finding early in the work', () => {
    expect(reports.find(({ partial }) => partial.findings.length > 0).progress).toBeLessThan(0.1);
  });
});

test('under Broker, what a run loses by never looking is its own doing, and is named', () => {
  const setup = setupWith({ conditions: ['broker'] });
  const { baseline, noise, decisions, findings } = reviewedInFull(setup, 21, 'sensible');
  expect(Math.abs(baseline - withoutLuck(mercury.start(setup, 21)).moves)).toBeLessThanOrEqual(noise);
  expect(noise).toBeLessThanOrEqual(3);
  expect(decisions).toBeGreaterThan(25);
  expect(findings[0]).toMatchObject({ mistake: { type: 'blind' }, move: 0 });
});

test('a loss made of small slips shows the largest of them', () => {
  const setup = setupWith({ variant: 'business', target: 100_000 });
  const { actions } = played(mercury.start(setup, 1), ['careless']);
  const account = reckon({ edition: 1, setup, seed: 1, actions }, () => {});
  const verdicts = account.verdicts.map((verdict) => ({ ...verdict, noise: 100 }));
  const findingsAgainst = (moves) =>
    sumUp(setup, { ...account, verdicts }, { moves, margin: 2, lost: 0 }).findings;
  expect(findingsAgainst(5).map(({ moves }) => moves)).toEqual([
    Math.max(...verdicts.map(({ moves }) => moves)),
  ]);
  expect(findingsAgainst(account.moves + 10)).toEqual([]);
});

test('a choice is judged the same whatever came after it', () => {
  const setup = setupWith({ variant: 'business', target: 800_000, colours: ['black', 'red'] });
  const { run, reports } = reviewed(setup, 14, 'sensible');
  const { progress, partial } = reports.find((report) => report.partial.findings.length === 2);
  const cut = run.actions.slice(0, Math.round(progress * run.actions.length));
  const verdicts = ({ findings }) => findings.map(({ played: _played, ...verdict }) => verdict);
  expect(verdicts(judged(setup, 14, cut).review)).toEqual(verdicts(partial));
});

test.each([0, 9, 22, 31, 45, 63])('aimless play in mix %i, given up, is reviewed in full', (mix) => {
  const setup = mixedSetup(mix, 1, 1 + (mix % 2), mix);
  const actions = [];
  let last;
  for (const step of randomPlay(setup, mix, 25)) {
    actions.push(mercury.encode(step.action));
    last = step.state;
    if (last.players[0].moves >= 30 && !last.turn.diversion) break;
  }
  if (!last.ending) actions.push('give-up');
  const { review } = judged(setup, mix, actions);
  expect(review.cutShort).toBe(!last.ending);
  expect(review.baseline + review.luck + review.decisions).toBe(review.moves);
  expect(review.moves).toBeGreaterThanOrEqual(last.players[0].moves);
  expect(review.dice).toHaveLength(last.throws);
  expect(review.findings.length).toBeGreaterThan(0);
  for (const { better, played: way, moves, risk, index, ship } of review.findings) {
    expect(sailedAfter({ setup, seed: mix, actions }, index, ship).slice(0, way.length)).toEqual(way);
    expect(Number.isFinite(moves + risk) && way.length > 0).toBe(true);
    expect(better.slice(1).every((next, index) => NEIGHBOURS[better[index]].includes(next))).toBe(true);
  }
});

test('a log that does not replay, or a game of several players, is refused by name', () => {
  const input = { edition: 1, setup: PLAIN, seed: 1, actions: ['throw'] };
  expect(() => tasks.review(input, () => {})).toThrow('Action 1 of the run is refused: ships-unplaced');
  expect(() => tasks.review({ ...input, setup: setupWith({ players: 2 }) }, () => {})).toThrow(
    'Only a solo run',
  );
});

test('the normal range of a face is the binomial’s middle 95%', () => {
  const fair = (throws) => tallyDice(range(throws).map((index) => (index % 6) + 1));
  expect(fair(120)).toMatchObject({
    counts: [20, 20, 20, 20, 20, 20],
    count: { least: 12, most: 28 },
    average: 3.5,
  });
  expect(fair(1).count).toEqual({ least: 0, most: 1 });
  expect(fair(4998).count).toEqual({ least: 782, most: 885 });
});
