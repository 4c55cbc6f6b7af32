import { describe, expect, test } from 'vitest';
import { plotPoints } from '../../src/app/records/plot.ts';
import { bestFirst, inCategory, runsByStanding } from '../../src/ui/results/ranking.ts';
import { describeMargin } from '../../src/ui/results/texts.ts';
import { daily, historyOf, moves, run, UNFINISHED } from './runs.ts';

const standings = (headers, traces) =>
  Object.values(runsByStanding(historyOf(headers, traces))).map((runs) => moves(runs));
const par = (parMoves) => ({ par: run(parMoves).summary });

describe('which runs count', () => {
  test('practice and other people’s games are kept apart', () => {
    const runs = [run(180), run(120, { practice: true }), run(110, { origin: 'imported' })];
    expect(standings(runs)).toEqual([[180], [120], [110]]);
  });

  test('unfinished, given-up and shared games have no result', () => {
    const runs = [
      run(9, UNFINISHED),
      run(9, { summary: { score: null } }),
      run(9, { summary: { solo: false } }),
    ];
    expect(standings(runs)).toEqual([[], [], []]);
  });

  test('dice played before make a run practice, even unmarked and in another set-up', () => {
    const runs = [run(180, { seed: 0 }), run(140, { seed: 0, category: 'fees' })];
    expect(standings(runs.reverse())).toEqual([[180], [140], []]);
  });

  test('an abandoned first try still uses the dice up', () => {
    expect(standings([run(9, { seed: 0, ...UNFINISHED }), run(140, { seed: 0 })])).toEqual([[], [140], []]);
  });

  test('a first try at someone else’s seed counts', () => {
    const runs = [run(140, { seed: 0, origin: 'imported' }), run(180, { seed: 0 })];
    expect(standings(runs)).toEqual([[180], [], [140]]);
  });

  test('a deleted daily run is still that day’s first attempt', () => {
    const first = daily('2027-01-31');
    const second = daily('2027-01-31', { createdAt: first.createdAt + 1 });
    expect(standings([second], [first])).toEqual([[], [150], []]);
    expect(standings([daily('2027-02-01')], [first])).toEqual([[150], [], []]);
  });

  test('a clock set back lets no practice run take a record away', () => {
    const runs = [run(180, { seed: 0 }), run(140, { seed: 0, practice: true, createdAt: -1 })];
    expect(standings(runs)).toEqual([[180], [140], []]);
  });

  test('of two copies that diverged, the original counts', () => {
    const copies = [run(140, { id: 'a.2' }), run(180, { id: 'a' })];
    expect(standings(copies.map((copy) => ({ ...copy, seed: 0, createdAt: 0 })))).toEqual([[180], [140], []]);
  });
});

describe('bests', () => {
  test('never mix set-ups, and put complete runs first', () => {
    const runs = [run(100, { short: 1 }), run(180), run(90, { category: 'fees' }), run(160)];
    expect(moves(bestFirst(inCategory(runs, 'plain')))).toEqual([160, 180, 100]);
  });

  test('equalling a record does not take it', () => {
    const [first, second] = [run(160), run(160)];
    expect(bestFirst([first, second])[0]).toBe(first);
  });

  test('fresh deals rank by the margin to par, once that is known', () => {
    expect(moves(bestFirst([run(140, par(120)), run(160, par(155)), run(100)], true))).toEqual([160, 140]);
  });

  test.each([
    [[0, -4], '4 ahead'],
    [[0, 12], '12 behind'],
    [[3], '3 behind'],
    [[0, 0], 'level'],
    [[2, -30], 'behind'],
    [[-1, 30], 'ahead'],
  ])('a margin of %j reads "%s"', (margin, text) => {
    expect(describeMargin(margin)).toBe(text);
  });
});

describe('the plot', () => {
  const plotted = (runs, fresh = false) =>
    plotPoints(runs, fresh).map(({ depth, isRecord }) => `${depth}${isRecord ? '*' : ''}`);

  test('marks each record, and leaves out a run that fell short', () => {
    const runs = [run(200), run(150), run(90, { short: 2 }), run(175), run(150), run(100)];
    expect(plotted(runs)).toEqual(['1*', '0.5*', '0.75', '0.5', '0*']);
  });

  test('shows how far runs got when most fell short', () => {
    expect(plotted([run(1, { short: 4 }), run(2, { short: 2 }), run(3)])).toEqual(['1*', '0.5*', '0*']);
  });

  test('follows par on fresh deals, and copes with level runs and with none', () => {
    expect(plotted([run(140, par(120)), run(160, par(155)), run(100)], true)).toEqual(['1*', '0*']);
    expect(plotted([run(150), run(150)])).toEqual(['0*', '0']);
    expect(plotted([run(150)], true)).toEqual([]);
  });
});
