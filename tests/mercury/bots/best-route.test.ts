import { expect, test } from 'vitest';
import { pick, seedFromText, shuffled, stream } from '../../../src/engine/chance.ts';
import { range } from '../../../src/engine/lists.ts';
import { exactSearch, firstStage, nearestFirst } from '../../../src/games/mercury/bots/best-route.ts';
import { shortDeal } from '../../../src/games/mercury/bots/short-deal.ts';
import { passageTo } from '../../../src/games/mercury/bots/steering.ts';
import { CARGO_PORTS, dotNamed, PORTS } from '../../../src/games/mercury/data/board.ts';
import { DEFAULT_SETUP } from '../../../src/games/mercury/rules/setup.ts';
import { expectedMoves } from '../../../src/games/mercury/rules/voyage.ts';

const leg = (from, to) => passageTo(DEFAULT_SETUP, to).moves[from];

/** Every order of loadings and deliveries, one certificate at a time, priced by the steering itself. */
function bruteForce(port, waiting, aboard) {
  if (waiting.length + aboard.length === 0) return 0;
  const without = (jobs, job) => jobs.filter((other) => other !== job);
  return Math.min(
    ...aboard.map((job) => leg(port, job[1]) + bruteForce(job[1], waiting, without(aboard, job))),
    ...(aboard.length < 2 ? waiting : []).map(
      (job) => leg(port, job[0]) + bruteForce(job[0], without(waiting, job), [...aboard, job]),
    ),
  );
}

test('a leg of a route is what the steering expects, between any two ports', () => {
  for (const { dot: from } of PORTS)
    for (const { dot: to } of PORTS) expect(expectedMoves(from, to)).toBeCloseTo(leg(from, to), 4);
});

test('the search finds what brute force finds', () => {
  const draw = stream(1, 'deals');
  for (const deal of range(60)) {
    // Few ports, so that destinations are shared and are also where cargo waits.
    const ports = shuffled(CARGO_PORTS, draw)
      .slice(0, 7)
      .map(({ dot }) => dot);
    const jobs = ports.slice(0, 1 + (deal % 5)).map((from) => [
      from,
      pick(
        ports.filter((to) => to !== from),
        draw,
      ),
    ]);
    const start = pick(ports, draw);
    const best = exactSearch(jobs).rest(firstStage(start, jobs));
    expect(best).toBeCloseTo(bruteForce(start, jobs, []), 3);
    expect(nearestFirst(start, jobs)).toBeGreaterThan(best - 1e-9);
  }
});

test('nearest-first fills both holds nearby, and pays for it', () => {
  const route = ['london', 'rotterdam', 'new-york', 'havana', 'st-petersburg', 'hamburg'].map(dotNamed);
  const jobs = [
    [0, 3],
    [1, 2],
    [4, 5],
  ].map((job) => job.map((call) => route[call]));
  const length = route.slice(1).reduce((total, port, call) => total + leg(route[call], port), 0);
  expect(nearestFirst(route[0], jobs)).toBeCloseTo(length, 3);
});

test('released short deals stay as they are', () => {
  const deals = [6, 7, 8, 9, 10, 12].map((size) => shortDeal({ size, seed: 1 }));
  expect(deals[0]).toMatchInlineSnapshot(`
    {
      "best": 35.473,
      "jobs": [
        [
          25,
          26,
        ],
        [
          12,
          15,
        ],
        [
          5,
          25,
        ],
        [
          18,
          1,
        ],
        [
          3,
          15,
        ],
        [
          23,
          20,
        ],
      ],
      "start": 25,
    }
  `);
  expect(seedFromText(JSON.stringify(deals))).toMatchInlineSnapshot(`139370673`);
});
