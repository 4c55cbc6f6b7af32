import { describe, expect, test } from 'vitest';
import { range } from '../../../src/engine/lists.ts';
import { compareScores } from '../../../src/engine/rules.ts';
import { COLOURS } from '../../../src/games/mercury/data/certificates.ts';
import { boundForHavana, dot, from, Scene } from './scene.ts';

/** A solo run whose last delivery is made on this move. */
function finishedIn(moves, changes = {}) {
  const scene = new Scene(changes, ['odessa']);
  const [card] = scene.pile('odessa');
  scene.load(card).keepOnly(() => false);
  return scene.setPlayer({ moves: moves - 1, cash: (changes.target ?? 1) - 1 }).arrive(card.to);
}

const places = (scene) => scene.outcome.standings.map(({ seat, place }) => [seat, place]);

function lastRoundOf(variant, results) {
  const scene = new Scene({ variant, players: results.length, roundLimit: 1 }, Array(6).fill('london'));
  for (const [seat, [counted, cash]] of results.entries()) scene.setPlayer({ counted, cash }, seat).rest();
  return scene;
}

describe('M9 Record holder', () => {
  test.each([
    [30, 150, 200],
    [60, 300, 400],
    [90, 400, 550],
    [120, 500, 700],
  ])('with %i certificates the middle rank runs from %i to %i moves', (count, first, last) => {
    const rank = (moves) => finishedIn(moves, { colours: COLOURS.slice(0, count / 30) }).outcome.rank;
    expect([first - 1, first, last, last + 1].map(rank)).toEqual([
      'grand-schemer',
      'smart-fellow',
      'smart-fellow',
      'greenhorn',
    ]);
  });

  test('the book’s example: 60 certificates in 270 moves', () => {
    expect(finishedIn(270, { colours: ['black', 'red'] }).summary).toMatchObject({
      achieved: 60,
      turn: 270,
      rank: 'grand-schemer',
    });
  });

  test('a fresh deal is scored, but apart from the table', () => {
    const fresh = finishedIn(140, { deal: 'fresh' }).summary;
    expect(fresh).toMatchObject({ rank: null, score: [0, 140] });
    expect(fresh.category).not.toBe(finishedIn(140).summary.category);
  });
});

describe('M10 an incomplete run', () => {
  const short = (moves) =>
    boundForHavana()
      .keepOnly(() => false)
      .setPlayer({ moves: moves - 1, counted: 27, sunk: 2 })
      .arrive('havana').summary;

  test('reads 28 of 30 in 161 moves, and earns no rank', () => {
    expect(short(161)).toMatchObject({ finished: true, achieved: 28, goal: 30, turn: 161, rank: null });
  });

  test('orders by certificates, then by moves', () => {
    expect(compareScores(finishedIn(300).summary.score, short(100).score)).toBeLessThan(0);
    expect(compareScores(short(100).score, short(101).score)).toBeLessThan(0);
  });

  test('set-ups that do not compare have different categories', () => {
    const setups = [
      {},
      { colours: ['red'] },
      { colours: ['black', 'red'] },
      { conditions: ['fees'] },
      { players: 2 },
      { variant: 'business', target: 100_000 },
      { variant: 'business', target: 500_000 },
    ];
    expect(new Set(setups.map((changes) => new Scene(changes).summary.category)).size).toBe(setups.length);
  });
});

describe('M11 Businessman', () => {
  test.each([
    [100_000, 14, 19],
    [500_000, 70, 95],
    [1_000_000, 150, 200],
    [2_000_000, 300, 400],
  ])('for %i two salaries run from %i to %i moves', (target, first, last) => {
    const bonus = (moves) => finishedIn(moves, { variant: 'business', target }).outcome.rank;
    expect([first - 1, first, last, last + 1].map(bonus)).toEqual([
      'three-salaries',
      'two-salaries',
      'two-salaries',
      'no-bonus',
    ]);
  });

  test('the book’s example: 100,000 in 13 moves, carrying containers', () => {
    const scene = finishedIn(13, { variant: 'business', target: 100_000, colours: ['blue'] });
    expect(scene.outcome.rank).toBe('three-salaries');
  });

  test('the table is for 30 certificates and its own four sums', () => {
    const business = { variant: 'business', target: 100_000 };
    expect(finishedIn(13, { ...business, colours: ['black', 'red'] }).outcome.rank).toBeNull();
    expect(finishedIn(13, { ...business, target: 123_000 }).outcome.rank).toBeNull();
  });
});

describe('M12 a solo money run', () => {
  const run = (target, conditions = []) => boundForHavana({ variant: 'business', target, conditions });

  test('ends on reaching the target, once all the move’s payments are made', () => {
    expect(run(58_000).arrive('havana').state.ending).toBe('target');
    expect(run(58_001).arrive('havana').state.ending).toBeNull();
    expect(run(58_000, ['fees']).arrive('havana').state.ending).toBeNull();
  });

  test('lays the set out again before the arriving ship loads', () => {
    const scene = run(2_000_000).keepOnly(() => false);
    scene.arrive('havana');
    expect([scene.state.piles.flat().length, scene.ship().at]).toEqual([30, dot('havana')]);
    expect([scene.state.turn.thrown, scene.legal('load').length]).toEqual([true, 1]);
  });

  test('shuffles the new set afresh', () => {
    const scene = new Scene({ variant: 'business', colours: COLOURS }, ['odessa']);
    const order = () => scene.state.piles.flat().map((card) => card.certificate.id);
    const first = order();
    const [card] = scene.pile('odessa');
    scene.load(card).keepOnly(() => false);
    scene.arrive(card.to);
    expect(order()).not.toEqual(first);
    expect(order().sort()).toEqual(first.sort());
  });

  test('waits for a reserved certificate', () => {
    const scene = run(2_000_000, ['broker']).look('london');
    scene.reserve(scene.pile('london')[0]).keepOnly(() => false);
    expect(scene.arrive('havana').state.piles.flat()).toEqual([]);
  });

  test('goes on with a new set when the last cargo sinks', () => {
    const scene = run(2_000_000, ['surprise']).keepOnly(() => false);
    scene.arrive('bermuda').act({ type: 'divert', port: dot('havana') });
    expect([scene.state.ending, scene.state.remaining]).toEqual([null, 30]);
  });
});

describe('M13 cash', () => {
  test('starts at nothing, may go negative, and counts in Record holder too', () => {
    const scene = boundForHavana({ conditions: ['fees'] });
    expect(scene.player().cash).toBe(0);
    expect(scene.arrive('london').end().player().cash).toBe(-3_000);
    expect(scene.arrive('havana').player().cash).toBe(54_000);
  });

  const results = [
    [5, -1_000],
    [5, 9_000],
    [2, 9_000],
    [5, 9_000],
    [1, 50_000],
  ];

  test('breaks ties in Record holder, and a full tie is shared', () => {
    expect(places(lastRoundOf('record', results)).join(' ')).toBe('1,1 3,1 0,3 2,4 4,5');
  });

  test('decides Businessman, where certificates break ties', () => {
    expect(places(lastRoundOf('business', results)).join(' ')).toBe('4,1 1,2 3,2 2,4 0,5');
  });
});

describe('M14 endings', () => {
  const pair = (changes = {}) => new Scene({ players: 2, ...changes }, ['odessa', 'london']);
  const turnsLeft = (scene) => range(100).findIndex(() => scene.rest().state.ending) + 1;

  test('at once with the last delivery', () => {
    const scene = pair().keepOnly(from('odessa'));
    scene.load(scene.pile('odessa')[0]).arrive('havana');
    expect([scene.state.ending, scene.seat]).toEqual(['no-cargo', null]);
    expect(scene.refusal({ type: 'throw' })).toBe('game-over');
  });

  test('at once when the last cargo sinks', () => {
    const scene = boundForHavana({ conditions: ['surprise'] }).keepOnly(() => false);
    expect(scene.arrive('bermuda').summary).toMatchObject({ finished: true, achieved: 29, rank: null });
  });

  test('after 30 idle rounds, counted from the latest loading or delivery', () => {
    const idle = pair();
    expect([turnsLeft(idle), idle.state.ending]).toEqual([60, 'idle']);
    const busy = pair();
    busy.load(busy.pile('odessa')[0]).cruise().rest().arrive('havana').end().rest();
    expect(turnsLeft(busy)).toBe(60);
    const loaded = pair().rest().rest();
    loaded.load(loaded.pile('odessa')[0]).setShip({ holds: [] });
    expect(turnsLeft(loaded)).toBe(62);
  });

  test('a solo run is never idle', () => {
    expect(turnsLeft(new Scene({}, ['london']))).toBe(0);
  });

  test('at the round limit, where cargo afloat scores nothing', () => {
    const scene = pair({ roundLimit: 2 });
    scene.load(scene.pile('odessa')[0]).cruise().rest().cruise();
    expect(scene.state.ending).toBeNull();
    expect(scene.rest().state.ending).toBe('round-limit');
    expect(scene.player()).toMatchObject({ counted: 0, cash: 0 });
  });

  test('with the round agreed to be the last', () => {
    const scene = pair().act({ type: 'last-round' });
    expect(scene.refusal({ type: 'last-round' })).toBe('already-agreed');
    expect([turnsLeft(scene), scene.state.ending]).toEqual([2, 'agreed']);
    expect(new Scene({}, ['london']).refusal({ type: 'last-round' })).toBe('several-only');
  });

  test('a solo player may give up, unranked', () => {
    const { summary } = new Scene({}, ['london']).act({ type: 'give-up' });
    expect(summary).toMatchObject({ finished: true, score: null, rank: null });
    expect(pair().refusal({ type: 'give-up' })).toBe('solo-only');
  });

  test('after 5,000 moves of all ships together', () => {
    const solo = new Scene({}, ['london']).setPlayer({ moves: 4_998 });
    expect(turnsLeft(solo)).toBe(2);
    expect(solo.summary).toMatchObject({ score: null, rank: null });
    const several = pair().setPlayer({ moves: 2_499 }).setPlayer({ moves: 2_498 }, 1);
    expect([turnsLeft(several), several.state.ending]).toEqual([3, 'move-limit']);
  });
});
