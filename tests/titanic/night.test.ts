import { describe, expect, test } from 'vitest';
import { range } from '../../src/engine/lists.ts';
import { CARPATHIA_NEEDS, SQUARES } from '../../src/games/titanic/data/night.ts';
import { rankFor } from '../../src/games/titanic/rules/outcome.ts';
import { actorOf } from '../../src/games/titanic/rules/roles.ts';
import { carpathiaChance } from '../../src/games/titanic/rules/sinking.ts';
import { titanic } from '../../src/games/titanic/rules/titanic.ts';
import {
  AFT,
  arrange,
  BOW,
  boarding,
  CAPTAIN,
  carpathia,
  FIRST,
  lots,
  O1,
  O2,
  O3,
  rescue,
  SAILOR,
  SECOND,
  STERN,
  THIRD,
} from './table.ts';

const all = (ids: number[], placing: string) => Object.fromEntries(ids.map((id) => [id, placing]));
const run = (first: number, count: number) => range(count).map((index) => first + index);

describe('event squares', () => {
  test('T24 on 6 the bow pair start by themselves, and no officer collects them', () => {
    const table = arrange({
      turn: 4,
      cards: { [BOW]: 'D1 waiting', [BOW + 1]: 'D1 waiting', [O3]: 'D2f' },
    }).act('play');
    expect([table.status(BOW), table.refusal(`fetch.${O3}.third-bow.hurry`)]).toEqual([
      'waiting',
      'not-his-group',
    ]);
    expect(table.playTo(7).where(BOW, BOW + 1)).toBe('D3f D2a');
  });

  test('T25 from 20 the Carpathia advances on 2 to 6, and through the ice field on 3 to 6', () => {
    const covers = (turn: number, covered: number, die: number) =>
      arrange({ turn, carpathia: covered, cards: { [AFT]: 'B10' }, dice: { [carpathia(turn)]: die } }).act(
        'play',
      ).position.carpathia - covered;
    expect([
      covers(19, 0, 6),
      covers(20, 0, 1),
      covers(20, 0, 2),
      covers(31, 12, 2),
      covers(31, 13, 2),
      covers(31, 13, 3),
    ]).toEqual([0, 0, 1, 1, 0, 1]);
  });

  test('T25 her exact chance, derived from the data, is 62.9%', () => {
    let chances = [1, ...CARPATHIA_NEEDS.map(() => 0)];
    const arrivedBy: Record<number, string> = {};
    for (let turn: number = SQUARES.carpathia; turn <= SQUARES.last; turn++) {
      const goesOn = (square: number) => (7 - (CARPATHIA_NEEDS[square] ?? 7)) / 6;
      const before = chances;
      chances = before.map(
        (chance, square) => chance * (1 - goesOn(square)) + (before[square - 1] ?? 0) * goesOn(square - 1),
      );
      arrivedBy[turn] = (100 * chances[CARPATHIA_NEEDS.length]).toFixed(1);
    }
    expect(arrivedBy[36]).toBe('62.9');
    expect([32, 33, 34, 35].map((turn) => Math.round(Number(arrivedBy[turn])))).toEqual([0, 6, 22, 43]);
    expect((100 * carpathiaChance(0, 1)).toFixed(1)).toBe('62.9');
  });

  test('T26 on 21 the 3rd-class player gives up one card from the places numbered 28', () => {
    const cards = { [STERN]: 'C11 waiting', [THIRD]: 'S9', [THIRD + 1]: 'S8', [SECOND]: 'S9' };
    const table = arrange({ setup: { berths: 'standard', roles: [0, 1, 2] }, turn: 20, cards }).act('play');
    expect([table.position.choice, actorOf(table.position)]).toEqual([
      { type: 'loss', cause: 'trapped', cards: [THIRD, STERN] },
      2,
    ]);
    expect(table.act(`choose.${STERN}`).where(STERN, THIRD, SECOND)).toBe('gone S9 S9');
  });

  test('T27 on 22 the captain goes to the bridge, even if it is full, and the 1st-class officer commands', () => {
    const table = arrange({
      turn: 21,
      cards: { [CAPTAIN]: 'S8', [O1]: 'B9 waiting', [SAILOR]: 'S3', [SAILOR + 1]: 'S3' },
    }).act('play');
    expect([table.where(CAPTAIN), table.position.commander, table.status(O1)]).toEqual(['S3', O1, 'free']);
    expect(table.refusal('move.0.S4')).toBe('not-free');
  });

  test('T27 on that turn a 6 is wasted, and without that officer nobody throws', () => {
    const cards = { [CAPTAIN]: 'S8', [O2]: 'S8', [THIRD]: 'S8' };
    const table = arrange({ turn: 21, cards: { ...cards, [O1]: 'S8' }, dice: { [boarding(22)]: 6 } }).act(
      'play',
      'load.6',
      'play',
    );
    expect(table.events).toContainEqual({ type: 'boarding', boat: 5, die: 6, pick: 'no-captain' });
    expect(arrange({ turn: 21, cards }).act('play').refusal('load.6')).toBe('no-commander');
  });

  test('T28 on 23 the captain is lost, and the players choose an officer who moves 5 and gives orders', () => {
    const table = arrange({ turn: 21, cards: { [O1]: 'S8', [O2]: 'S4', [O3]: 'B9 waiting' } }).playTo(23);
    expect([table.card(CAPTAIN).fate?.cause, table.position.choice]).toEqual([
      'bridge',
      { type: 'successor', cards: [O1, O2, O3] },
    ]);
    expect(table.act(`choose.${O2}`).reach(O2)).toContain('S9');
    expect(table.act(`brief.${O3}`, 'play', 'play').status(O3)).toBe('free');
  });

  test.each([5, 6])('T28 on a %i the successor seats anyone, and is replaced if he sits', (die) => {
    const cards = { [O1]: 'S8', [O2]: 'B10', [THIRD]: 'S8', [SAILOR]: 'S8' };
    const table = arrange({ turn: 24, commander: O1, cards, dice: { [boarding(24)]: die } }).act(
      'load.6',
      'play',
    );
    expect(table.position.choice).toMatchObject({
      seat: die === 5 ? 'circle' : 'plain',
      cards: [THIRD, SAILOR, O1],
    });
    expect(table.act(`choose.${O1}`).position.commander).toBe(O2);
  });

  test('T28 a captain who drowns early is succeeded at once', () => {
    const table = arrange({
      turn: 10,
      cards: { [CAPTAIN]: 'C2', [O2]: 'B9 waiting', [SAILOR]: 'B8 waiting' },
    }).act('play');
    expect([table.position.commander, table.status(CAPTAIN, O2, SAILOR)]).toEqual([O2, 'gone free free']);
  });

  test('T29 on 25 the stairs to the poop open, and the crew’s shaft from the turbine room', () => {
    const table = arrange({ turn: 24, cards: { [FIRST]: 'D10', [SAILOR]: 'F10' } });
    expect([table.reach(FIRST), table.reach(SAILOR)]).toEqual([
      ['D11a', 'D11f'],
      ['E10a', 'E10f', 'F9'],
    ]);
    expect([table.act('play').reach(FIRST), table.reach(SAILOR)]).toEqual([
      ['C10', 'D11a', 'D11f'],
      ['D10', 'E10a', 'E10f', 'F9'],
    ]);
  });

  test('T30 from 26 the sailor on watch walks to the poop by himself', () => {
    const table = arrange({ turn: 25, cards: { [SAILOR]: 'F8 watch' } });
    expect(range(6).map(() => table.act('play').where(SAILOR))).toEqual([
      'F8',
      'F9',
      'F10',
      'D10',
      'C10',
      'B10',
    ]);
    expect(table.status(SAILOR)).toBe('free');
  });

  test('T31 on 28 and 29 a wave takes one of each class from the open decks, and spares the crew', () => {
    const cards = { [THIRD]: 'S9', [THIRD + 1]: 'A9', [FIRST]: 'S9', [SAILOR]: 'A9', [SECOND]: 'S8' };
    const table = arrange({ turn: 27, cards }).act('play');
    expect(table.position.choice).toEqual({ type: 'loss', cause: 'wave', cards: [THIRD, THIRD + 1] });
    expect(table.act(`choose.${THIRD}`).where(FIRST, THIRD, THIRD + 1)).toBe('gone gone A9');
    expect(table.act('play').where(THIRD + 1, SAILOR, SECOND)).toBe('gone A9 S8');
  });
});

describe('the sinking', () => {
  test('T32 on 32 the poop goes into the water, and the cuts of 33 and 34 follow', () => {
    const table = arrange({
      turn: 31,
      cards: all([...run(SAILOR, 3), ...run(FIRST, 2), ...run(SECOND, 2), ...run(THIRD, 4)], 'B10'),
    });
    const afloat = () =>
      ['first', 'second', 'third', 'sailor'].map(
        (kind) => table.position.cards.filter((card) => card.kind === kind && card.status === 'water').length,
      );
    expect(range(3).map(() => table.act('play') && afloat())).toEqual([
      [2, 2, 4, 3],
      [1, 1, 3, 2],
      [1, 1, 1, 1],
    ]);
  });

  test('T32 the lowest officer’s throw is out, and a tie for lowest is thrown again by all', () => {
    const dice = { [lots(0)]: 2, [lots(1)]: 2, [lots(2)]: 5, [lots(3)]: 3 };
    const table = arrange({ turn: 32, cards: all([O1, O2], 'water'), dice }).act('play');
    expect(table.status(O1, O2)).toBe('water gone');
    const three = arrange({ turn: 32, cards: all([O1, O2, O3], 'water') }).act('play');
    expect(three.status(O1, O2, O3).split(' ').sort()).toEqual(['gone', 'gone', 'water']);
  });

  test.each([
    [1, FIRST],
    [2, SECOND],
    [3, THIRD],
    [4, SAILOR],
    [5, O1],
    [6, null],
  ])('T33 a %i pulls that kind into a free seat', (die, card) => {
    const cards = all([FIRST, SECOND, THIRD, SAILOR, O1], 'water');
    const table = arrange({
      turn: 33,
      cards,
      boats: { 1: { status: 'afloat' } },
      dice: { [rescue(33)]: die },
    }).act('play');
    expect(table.position.boats[0].circle).toBe(card);
    expect(titanic.summary(table.state).achieved).toBe(card === null ? 0 : 1);
  });

  test('T33 there is a throw on 33, 34 and 35, and none without a free seat', () => {
    const dice = { [rescue(33)]: 6, [rescue(34)]: 6, [rescue(35)]: 6 };
    const throws = (circle: number | null) =>
      arrange({ turn: 32, cards: { [FIRST]: 'water' }, boats: { 1: { status: 'afloat', circle } }, dice })
        .playTo(37)
        .events.filter(({ type }) => type === 'rescue').length;
    expect([throws(null), throws(O1)]).toEqual([3, 0]);
  });

  test.each([
    [3, 'carpathia', 2],
    [2, 'sea', 0],
  ])('T34 with a %i for the ice field on 36 the fate is %s', (die, cause, saved) => {
    const table = arrange({
      turn: 36,
      carpathia: 13,
      cards: all([FIRST, SAILOR], 'water'),
      dice: { [carpathia(36)]: die },
    }).act('play');
    expect(table.card(FIRST).fate?.cause).toBe(cause);
    expect(titanic.outcome(table.state)).toMatchObject({ saved, carpathiaArrived: saved > 0 });
    expect([actorOf(table.position), table.refusal('play')]).toEqual([null, 'game-over']);
  });

  test('T34 an early arrival ends the game before the second cut', () => {
    const table = arrange({
      turn: 33,
      carpathia: 13,
      cards: all(run(THIRD, 3), 'water'),
      dice: { [carpathia(33)]: 6 },
    }).act('play');
    expect(titanic.summary(table.state)).toMatchObject({
      finished: true,
      turn: 33,
      achieved: 3,
      score: [29],
    });
  });

  test('T34 ranks', () => {
    expect([9, 10, 14, 15, 18, 19, 22, 23].map(rankFor)).toEqual([
      'worse-than-history',
      'as-it-happened',
      'as-it-happened',
      'steady-hand',
      'steady-hand',
      'hero',
      'hero',
      'legend',
    ]);
  });
});
