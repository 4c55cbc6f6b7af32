import { describe, expect, test } from 'vitest';
import { range } from '../../src/engine/lists.ts';
import { SHUFFLED_BERTHS, SHUFFLED_SAILOR_BERTHS } from '../../src/games/titanic/data/cards.ts';
import { hasRoom } from '../../src/games/titanic/rules/cards.ts';
import { titanic } from '../../src/games/titanic/rules/titanic.ts';
import {
  AFT,
  arrange,
  BOW,
  boarding,
  CAPTAIN,
  FIRST,
  MIDSHIP,
  O1,
  O2,
  O3,
  SAILOR,
  SECOND,
  STERN,
  Table,
  THIRD,
} from './table.ts';

const MIDSHIP_GROUP = {
  [MIDSHIP]: 'C6f waiting',
  [MIDSHIP + 1]: 'C6a waiting',
  [MIDSHIP + 2]: 'C7f waiting',
};

describe('walking to a goal', () => {
  const after = (cards: Record<number, string>, token: string, turn = 1) =>
    arrange({ turn, cards }).act(token, 'play');

  test('T35 takes the lowest remaining cost, the higher deck on a tie, then aft', () => {
    expect(after({ [SAILOR]: 'B7' }, `go.${SAILOR}.S8`).where(SAILOR)).toBe('A7');
    expect(after({ [SAILOR]: 'C5' }, `go.${SAILOR}.B10`).where(SAILOR)).toBe('C6a');
  });

  test('T35 stops short of a full place, and stays if nothing is left', () => {
    const full = { [FIRST]: 'S7', [FIRST + 1]: 'S7' };
    expect(after({ ...full, [THIRD]: 'S4' }, `go.${THIRD}.S8`).where(THIRD)).toBe('S6');
    expect(after({ ...full, [SAILOR]: 'S6' }, `go.${SAILOR}.S8`).where(SAILOR)).toBe('S6');
  });

  test('T35 does not stop where the water comes before its next move, dark turns counted', () => {
    const walk = (duty: 'met' | 'missed-turbine') =>
      arrange({ turn: 13, duty, cards: { [FIRST]: 'C5' } })
        .act(`go.${FIRST}.S4`, 'play')
        .where(FIRST);
    expect([walk('met'), walk('missed-turbine')]).toEqual(['C4', 'C5']);
  });

  test('T35 a card cut off from the poop waits at the “25” stairs, and takes them when they open', () => {
    const table = after({ [STERN]: 'E9a' }, `go.${STERN}.B10`, 22);
    expect(table.playTo(25).where(STERN)).toBe('D10');
    expect(table.act('play').where(STERN)).toBe('B10');
  });

  test('T35 a blocked card about to be flooded takes the place that floods last', () => {
    expect(after({ ...MIDSHIP_GROUP, [SAILOR]: 'C5' }, `go.${SAILOR}.S8`, 16).where(SAILOR)).toBe('gone');
    expect(
      after({ [FIRST]: 'A8', [FIRST + 1]: 'A8', [SAILOR]: 'B8' }, `go.${SAILOR}.S8`, 25).where(SAILOR),
    ).toBe('B9');
  });
});

describe('standing orders', () => {
  test('T36 an order persists, and a card moved by hand keeps it', () => {
    const table = arrange({ cards: { [SAILOR]: 'S5' } }).act(`go.${SAILOR}.S8`, `move.${SAILOR}.S4`, 'play');
    expect(table.where(SAILOR)).toBe('S4');
    expect([table.playTo(6).where(SAILOR), table.card(SAILOR).order]).toEqual(['S8', null]);
  });

  test('T36 fetching stops as soon as the officer neighbours the group', () => {
    const table = arrange({ cards: { [O2]: 'B8', [AFT]: 'C10 waiting' } }).act(
      `fetch.${O2}.second-aft.hurry`,
      'play',
    );
    expect([table.where(O2), table.card(O2).order]).toEqual(['C9', null]);
  });

  test('T36 keeping together loses nobody where hurrying does', () => {
    const cards = {
      [O3]: 'B5',
      [THIRD]: 'B4 column',
      [SAILOR]: 'B7',
      [SAILOR + 1]: 'B7',
      [FIRST]: 'B6',
      [FIRST + 1]: 'B6',
    };
    const led = (pace: string) => arrange({ cards }).act(`lead.${O3}.B10.${pace}`, 'play');
    expect([led('hurry').where(O3), led('hurry').status(THIRD)]).toEqual(['B8', 'lost']);
    expect([led('together').where(O3, THIRD), led('together').status(THIRD)]).toEqual(['B5 B5', 'column']);
    // Once the whole column would stand still, he takes a step anyway.
    expect(led('together').act('play').where(O3)).toBe('B8');
  });

  test('T36 leading frees each passenger who joins the officer at the goal', () => {
    const table = arrange({ cards: { [O1]: 'A4', [FIRST]: 'A4 column', [FIRST + 1]: 'B4 column' } }).act(
      `lead.${O1}.S4.hurry`,
      'play',
    );
    expect([table.status(FIRST, FIRST + 1), table.card(O1).order?.type]).toEqual(['free column', 'lead']);
    expect([table.act('play').status(FIRST + 1), table.card(O1).order]).toEqual(['free', null]);
  });

  test('T36 an order to a kind reaches its free cards, but not the duty sailor', () => {
    const table = arrange({
      duty: 'open',
      cards: { [SAILOR]: 'E9f', [SAILOR + 1]: 'S5', [SAILOR + 2]: 'A6' },
    });
    expect(table.act(`duty.${SAILOR}`, 'send.sailor.S6', 'play').where(SAILOR, SAILOR + 1, SAILOR + 2)).toBe(
      'E10a S6 S6',
    );
  });

  test('T36 a blocked card and its fellows can be sent round', () => {
    const table = arrange({ cards: { ...MIDSHIP_GROUP, [SAILOR]: 'D6', [SAILOR + 1]: 'D6' } }).act(
      'send.sailor.S8',
      'play',
    );
    expect(table.where(SAILOR, SAILOR + 1)).toBe('D6 D6');
    expect(
      table
        .act(`round.${SAILOR}`)
        .playTo(12)
        .where(SAILOR, SAILOR + 1),
    ).toBe('S8 S8');
    expect(arrange({ cards: { [SAILOR]: 'S5' } }).refusal(`round.${SAILOR}`)).toBe('not-blocked');
  });

  test('T36 an order ends when the water cuts off its way', () => {
    const table = arrange({ turn: 23, cards: { [SAILOR]: 'S8' } }).act(`go.${SAILOR}.S4`, 'play');
    expect([table.card(SAILOR).order, table.stops()]).toEqual([null, expect.arrayContaining(['cut-off'])]);
  });

  test('T37 the watch, the commander, the duty, officers, free cards and those alone move in that order', () => {
    const cards = {
      [SAILOR]: 'F8 leaving-watch',
      [SAILOR + 1]: 'E7f',
      [O2]: 'B5',
      [SECOND]: 'B5 column',
      [O1]: 'B3',
      [FIRST]: 'B3 column',
    };
    const table = arrange({
      duty: 'open',
      cards: { ...cards, [BOW]: 'A9 alone', [THIRD]: 'C8', [THIRD + 1]: 'A8' },
    });
    table.act(
      'send.third.S8',
      `lead.${O2}.S6.hurry`,
      `lead.${O1}.S4.hurry`,
      `duty.${SAILOR + 1}`,
      'load.1',
      'play',
    );
    expect(table.events.flatMap((event) => (event.type === 'moved' ? [event.card] : []))).toEqual([
      SAILOR,
      CAPTAIN,
      SAILOR + 1,
      O1,
      FIRST,
      O2,
      SECOND,
      THIRD + 1,
      THIRD,
      BOW,
    ]);
  });

  test('T37 a blocked duty sailor tries again after the officers', () => {
    const table = arrange({ duty: 'open', cards: { [SAILOR]: 'E5f', [O3]: 'E6f', [THIRD]: 'E6a column' } });
    expect(table.act(`duty.${SAILOR}`, `lead.${O3}.S4.hurry`, 'play').where(SAILOR)).toBe('E6a');
  });

  test('T37 a commander who leads still throws on the named boat’s station', () => {
    const table = arrange({
      turn: 24,
      commander: O3,
      cards: { [O3]: 'A8', [THIRD]: 'A8 column' },
      dice: { [boarding(24)]: 3 },
    });
    expect(table.act('load.6', 'play').status(THIRD)).toBe('seated');
  });
});

describe('the one button', () => {
  const quiet = (cards: Record<number, string>, turn = 1) =>
    arrange({ turn, cards: { [CAPTAIN]: 'S8', ...cards } }).act('wait.0');

  test('T36 “wait” holds until something changes for the card', () => {
    const table = quiet({ [O1]: 'C4' }, 11).act(`wait.${O1}`);
    expect(range(3).map(() => table.act('play').card(O1).order)).toEqual([
      { type: 'wait' },
      { type: 'wait' },
      null,
    ]);
  });
});

describe('shuffled berths', () => {
  const deals = range(300).map(
    (seed) => new Table(titanic.start({ berths: 'shuffled', roles: [0, 0, 0] }, seed)),
  );

  test('T39 there are 27,216 deals', () => {
    const sailors = (SHUFFLED_SAILOR_BERTHS.length * (SHUFFLED_SAILOR_BERTHS.length - 1)) / 2;
    expect(Object.values(SHUFFLED_BERTHS).reduce((count, starts) => count * starts.length, 6 * sailors)).toBe(
      27_216,
    );
  });

  test.each([
    [FIRST, 3, ['B2 B3 B4', 'C1 C2 C3', 'C2 C3 C4']],
    [MIDSHIP, 3, ['C5 C6f C6a', 'C6f C6a C7f', 'C7f C7a C8']],
    [SECOND, 3, ['D7 D8f D8a', 'D8a D9f D9a']],
    [AFT, 2, ['C9 C10', 'E6a E7f', 'E8a E9f']],
    [THIRD, 4, ['D4a D5f D5a D6', 'D4f D4a D5f D5a', 'E2f E2a E3f E3a']],
    [STERN, 5, ['C11 D11f D11a E11f E11a']],
  ])('T39 the group of card %i fills a drawn place and those aft of it', (first, count, berths) => {
    expect(
      [...new Set(deals.map((table) => table.where(...range(count).map((index) => first + index))))].sort(),
    ).toEqual(berths);
  });

  test('T39 the sailors have six different places, and no place is over capacity', () => {
    for (const { position } of deals) {
      expect(
        new Set(position.cards.filter(({ kind }) => kind === 'sailor').map(({ place }) => place)).size,
      ).toBe(6);
      const without = (id: number) => ({
        ...position,
        cards: position.cards.filter((card) => card.id !== id),
      });
      expect(position.cards.every(({ id, place }) => hasRoom(without(id), place))).toBe(true);
    }
  });

  test('T39 a seed always gives the same deal', () => {
    expect(deals[7].where(...range(32))).toMatchInlineSnapshot(
      `"S3 B5 D3f B9 B1 C1 E5f F4 F5 F7 C2 C3 C4 C5 C6f C6a D8a D9f D9a C9 C10 D1 D1 E2f E2a E3f E3a C11 D11f D11a E11f E11a"`,
    );
  });
});
