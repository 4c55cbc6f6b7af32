import { describe, expect, test } from 'vitest';
import { range } from '../../src/engine/lists.ts';
import { forecast } from '../../src/games/titanic/bots/forecast.ts';
import { fillChances, launchOdds, waterOdds } from '../../src/games/titanic/bots/odds.ts';
import { PLACES } from '../../src/games/titanic/data/liner.ts';
import { DEFAULT_SETUP } from '../../src/games/titanic/rules/setup.ts';
import { titanic } from '../../src/games/titanic/rules/titanic.ts';
import { isSure } from '../../src/games/titanic/ui/driver/outcome.ts';
import { firstRow, Night } from './nights.ts';
import { checkNight, checkRow } from './promises.ts';
import { arrange, CAPTAIN, FIRST, MIDSHIP, O1, O3, SAILOR, STERN, Table, THIRD } from './table.ts';

const ahead = (table: Table, ...tokens: string[]) =>
  forecast(table.view, { actions: tokens.map(titanic.decode), intents: [] }, { framed: true });

describe('a forecast', () => {
  test.each([3, 12, 47, 88, 171, 1347, 1405, 2572, 2729])(
    'holds for every row of night %i, and nobody drowns unwarned',
    (seed) => {
      const { checked, wrong, unwarned, rows, sureRows } = checkNight(seed);
      expect([wrong, unwarned]).toEqual([[], []]);
      expect(checked).toBeGreaterThan(300);
      expect(sureRows).toBeGreaterThan(rows / 2);
    },
  );

  test('is caught by that check if it is a turn out', () => {
    const night = Night.from(arrange({ turn: 9, cards: { [FIRST]: 'C4' } }).act('wait.0'));
    const row = firstRow(night);
    expect(checkRow(night, row).wrong).toEqual([]);
    Object.assign(row.forecast.courses[FIRST], { arrives: row.outcome.arrives + 1 });
    expect(checkRow(night, row).wrong).toHaveLength(1);
  });

  test('is the same whatever the dice to come', () => {
    const night = Night.start(DEFAULT_SETUP, 4);
    while (night.view.turn < 16) {
      const twin = new Night({ ...structuredClone(night.state), seed: night.view.turn + 1000 });
      twin.notes = night.notes;
      if (night.view.loading !== null)
        expect(JSON.stringify(twin.open(null).question)).toBe(JSON.stringify(night.question));
      night.commit(firstRow(night));
    }
  });

  test('gives the table after each turn, and who stands behind whom', () => {
    const cards = { [MIDSHIP]: 'C6f waiting', [MIDSHIP + 1]: 'C6a waiting', [SAILOR]: 'E6f' };
    const { frames, courses } = ahead(arrange({ cards }), `go.${SAILOR}.S4`);
    expect(frames.slice(0, 2).map((frame) => PLACES[frame.cards[SAILOR].place].name)).toEqual(['D6', 'D6']);
    expect(courses[SAILOR].halts[0]).toMatchObject({ turn: 2, behind: [MIDSHIP, MIDSHIP + 1] });
  });

  test('counts the waves and the trapped card', () => {
    const waves = ahead(arrange({ turn: 27, cards: { [FIRST]: 'S8' } }), `go.${FIRST}.B10`);
    expect(waves.courses[FIRST].lost).toMatchObject({ cause: 'wave', turn: 28 });
    const trapped = ahead(
      arrange({ turn: 18, cards: { [STERN]: 'E11a' } }),
      `go.${STERN}.S8`,
      `wait.${STERN}`,
    );
    expect(forecast(trapped.end, { actions: [], intents: [] }, { least: 22 }).courses[STERN].lost.cause).toBe(
      'trapped',
    );
  });

  test('is unsure of a walk that a launch could end, and sure of one that it could not', () => {
    const cards = {
      [CAPTAIN]: 'S4',
      [THIRD]: 'S4',
      [THIRD + 1]: 'S4',
      [THIRD + 2]: 'S4',
      [FIRST]: 'B7',
      [SAILOR]: 'B9',
    };
    const night = ahead(
      arrange({ turn: 11, cards, boats: { 2: { plain: [MIDSHIP, MIDSHIP + 1] } } }),
      'load.2',
      `go.${FIRST}.S4`,
      `go.${SAILOR}.B10`,
    );
    expect([isSure(night, FIRST), isSure(night, SAILOR)]).toEqual([false, true]);
  });
});

describe('odds', () => {
  const crowd = { [CAPTAIN]: 'S4', [O1]: 'S4', [THIRD]: 'S4', [THIRD + 1]: 'S4', [SAILOR]: 'S4' };

  test('of filling a boat agree with play', () => {
    const start = arrange({ turn: 11, cards: crowd });
    const people = start.view.cards.filter(({ id }) => id in crowd && id !== CAPTAIN);
    const said = fillChances(start.view, start.view.boats[1], people, 4)[4];
    const filled = range(300).filter((seed) => {
      const table = new Table({ ...start.state, seed }).act('load.2');
      while (
        table.view.turn <= 14 &&
        table.view.boats[1].status === 'open' &&
        table.view.boats[1].plain.length < 3
      ) {
        const { choice } = table.view;
        table.act(choice ? `choose.${choice.cards[0]}` : 'play');
      }
      return table.view.boats[1].plain.length === 3;
    });
    expect(said).toBeGreaterThan(0.05);
    expect(Math.abs(filled.length / 300 - said)).toBeLessThan(0.06);
  });

  test('of a 5 need an officer, and waiting for it costs the next boat', () => {
    const filled = { turn: 7, boats: { 1: { plain: [FIRST, FIRST + 1], word: 'hold' as const } } };
    const odds = launchOdds(arrange({ ...filled, cards: { ...crowd, [THIRD + 2]: 'S4' } }).view, 0);
    expect([odds.throws, odds.circle]).toEqual([4, expect.closeTo(1 - (5 / 6) ** 4)]);
    expect(odds.next.ifHeld).toBeLessThan(odds.next.ifLaunched);
    expect(launchOdds(arrange({ ...filled, cards: { [CAPTAIN]: 'S4' } }).view, 0).circle).toBe(0);
  });

  test('in the water name the faces that find someone, and what the cold will take', () => {
    const cards = { [O3]: 'water', [THIRD]: 'water', [THIRD + 1]: 'water' };
    const { view } = arrange({ turn: 33, carpathia: 13, cards, boats: { 1: { status: 'afloat' } } });
    expect(waterOdds(view)).toEqual({
      swimmers: 3,
      left: 1,
      needs: 3,
      carpathia: expect.closeTo(1 - 1 / 3 ** 4),
      faces: [3, 5],
      cold: 1,
    });
  });
});
