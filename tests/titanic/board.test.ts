import { describe, expect, test } from 'vitest';
import { range } from '../../src/engine/lists.ts';
import { COMPARTMENTS, PLACES, placeNamed } from '../../src/games/titanic/data/liner.ts';
import { areNear } from '../../src/games/titanic/rules/paths.ts';
import { actorOf, roleOf } from '../../src/games/titanic/rules/roles.ts';
import { COMPUTER_SEAT, DEFAULT_SETUP } from '../../src/games/titanic/rules/setup.ts';
import { titanic } from '../../src/games/titanic/rules/titanic.ts';
import {
  AFT,
  arrange,
  boarding,
  CAPTAIN,
  carpathia,
  FIRST,
  O1,
  O2,
  O3,
  SAILOR,
  SECOND,
  STERN,
  Table,
  THIRD,
} from './table.ts';

const start = (seed = 0) => new Table(titanic.start(DEFAULT_SETUP, seed));

describe('players and cards', () => {
  test('T1 each role holds its class, that class’s officer and its crew', () => {
    const roles = [CAPTAIN, SECOND, O2, SAILOR, FIRST, O1, THIRD, O3].map((id) => roleOf(start().card(id)));
    expect(roles).toEqual([0, 0, 0, 1, 1, 1, 2, 2]);
  });

  test.each([
    [[0, 1, 2], 0],
    [[null, 0, 1], 0],
    [[null, null, null], COMPUTER_SEAT],
  ])('T2 with roles %j a shared choice goes to seat %i', (roles, seat) => {
    const cards = { [CAPTAIN]: 'S4', [FIRST]: 'S4', [SAILOR]: 'S4' };
    const table = arrange({ setup: { berths: 'standard', roles }, cards, dice: { [boarding(1)]: 6 } }).act(
      'load.1',
      'play',
    );
    expect(table.position.choice?.type).toBe('seat');
    expect(actorOf(table.position)).toBe(seat);
  });

  test('T2 a shared choice follows the command to another player', () => {
    const cards = { [O3]: 'S8', [FIRST]: 'S8', [SAILOR]: 'S8' };
    const setup = { berths: 'standard', roles: [0, 1, 2] } as const;
    const table = arrange({ setup, turn: 24, commander: O3, cards, dice: { [boarding(24)]: 6 } }).act(
      'load.6',
      'play',
    );
    expect(actorOf(table.position)).toBe(2);
  });

  test('T2 a run is solo only when one person has all three roles', () => {
    const summaries = [
      [0, 0, 0],
      [0, 0, null],
      [0, 1, 1],
      [null, null, null],
    ].map((roles) => titanic.summary(titanic.start({ berths: 'standard', roles }, 1)));
    expect(summaries.map(({ solo }) => solo)).toEqual([true, false, false, false]);
    expect(summaries[0]).toMatchObject({ goal: 32, category: 'standard', score: null });
  });

  test('T3 cards start on their marks', () => {
    expect(start().where(CAPTAIN, ...range(28).map((index) => SAILOR + index))).toBe(
      'S3 B1 C1 E4f F4 F5 F5 C2 C3 C3 C6f C6a C7f D8a D9f D9a C10 C10 D1 D1 E2f E2a E3f E3a C11 D11f D11a E11f E11a',
    );
  });

  test('T3 the officers are dealt to their marks in all six ways', () => {
    const openings = new Set(range(60).map((seed) => start(seed).where(O1, O2, O3)));
    expect(openings.size).toBe(6);
    for (const opening of openings) expect(opening.split(' ').sort()).toEqual(['B5', 'B9', 'D3f']);
  });
});

describe('the board', () => {
  test('T4 has 67 compartments, 19 of them split', () => {
    expect(COMPARTMENTS.length).toBe(67);
    expect(COMPARTMENTS.filter(({ places }) => places.length === 2).length).toBe(19);
    expect(
      ['S8', 'B10', 'E1', 'F7', 'C6a'].map((name) => PLACES[placeNamed(name)].compartment.number),
    ).toEqual([30, 32, 2, 12, 21]);
  });

  test.each([
    ['C10', 'C11', 1, false],
    ['D6', 'D7', 1, false],
    ['D9a', 'D10', 1, false],
    ['C6f', 'C7a', 1, true],
    ['C6a', 'D6', 1, true],
    ['B6', 'C6f', 1, false],
    ['B7', 'C7f', 1, false],
    ['C10', 'B10', 24, false],
    ['C10', 'B10', 25, true],
  ])('T5 %s and %s on turn %i are neighbours: %s', (one, other, turn, near) => {
    expect(areNear(turn, placeNamed(one), placeNamed(other))).toBe(near);
  });

  test('T5 a split compartment is entered sideways by its nearer half, and by stairs at either', () => {
    expect(arrange({ cards: { [SECOND]: 'D7' } }).reach(SECOND)).toEqual(['D8a', 'D8f', 'D9f', 'C8'].sort());
    expect(arrange({ cards: { [SECOND]: 'C8' } }).reach(SECOND)).toEqual(
      expect.arrayContaining(['D8f', 'D8a', 'D9f']),
    );
  });

  test('T6 only crew use the crew’s stairs, and not an officer with a column', () => {
    const table = arrange({ cards: { [SAILOR]: 'B7', [FIRST]: 'B7' } });
    expect(table.reach(SAILOR)).toEqual(['A7', 'B6', 'B8', 'C7a', 'C7f']);
    expect(table.reach(FIRST)).toEqual(['B6', 'B8']);
    expect(arrange({ cards: { [O1]: 'B7', [FIRST]: 'B7 column' } }).reach(O1)).toEqual(['B6', 'B8']);
  });

  test('T7 a half holds one card, a compartment two, the ladder one and a station any number', () => {
    const full = {
      [FIRST]: 'A5',
      [FIRST + 1]: 'A5',
      [THIRD]: 'S4',
      [THIRD + 1]: 'S4',
      [THIRD + 2]: 'S4',
      [SECOND]: 'C6f',
    };
    const table = arrange({ cards: { ...full, [O1]: 'B4', [SAILOR]: 'F9', [SAILOR + 1]: 'F10' } });
    expect(
      [`move.${O1}.A5`, `move.${O1}.C6f`, `move.${SAILOR + 1}.F9`].map((move) => table.refusal(move)),
    ).toEqual(Array(3).fill('place-full'));
    expect(table.reach(O1)).toEqual(expect.arrayContaining(['S4', 'C6a']));
  });

  test('T7 a full compartment is passed through, but blocks a card of speed 1', () => {
    const table = arrange({ cards: { [FIRST]: 'C9', [FIRST + 1]: 'C9', [SAILOR]: 'C10', [THIRD]: 'C10' } });
    expect(table.reach(SAILOR)).toEqual([]);
    expect(table.reach(THIRD)).toContain('C8');
  });
});

describe('a turn', () => {
  test('T8 a card is removed when its compartment’s number comes up', () => {
    const table = arrange({ cards: { [SAILOR]: 'F4' } }).playTo(3);
    expect(table.where(SAILOR)).toBe('F4');
    expect(table.act('play').card(SAILOR).fate).toMatchObject({
      cause: 'flood',
      turn: 4,
      place: placeNamed('F4'),
    });
  });

  test('T8 nobody enters or crosses a flooded place', () => {
    expect(
      arrange({ turn: 12, cards: { [O1]: 'E7f' } })
        .reach(O1)
        .filter((name) => /^(F7|E4|F6)/.test(name)),
    ).toEqual([]);
    expect(arrange({ turn: 24, commander: O1, cards: { [O1]: 'S5' } }).reach(O1)).not.toContain('S4');
  });

  test('T8 the open decks flood on 31, not on their printed numbers', () => {
    const table = arrange({ turn: 27, cards: { [SAILOR]: 'S9', [SAILOR + 1]: 'A9', [AFT]: 'B10' } }).playTo(
      30,
    );
    expect(table.where(SAILOR, SAILOR + 1)).toBe('S9 A9');
    expect(table.act('play').where(SAILOR, SAILOR + 1)).toBe('gone gone');
  });

  test('T9 movement, boarding, launching and the Carpathia come in order, then flooding and the event', () => {
    const table = arrange({
      turn: 20,
      cards: { [CAPTAIN]: 'S7', [SAILOR]: 'S6', [SECOND]: 'seated', [FIRST]: 'D7', [STERN]: 'C11 waiting' },
      boats: { 4: { plain: [SECOND] } },
      dice: { [boarding(20)]: 4, [carpathia(20)]: 2 },
    }).act('load.4', 'play');
    expect(table.events.map((event) => (event.type === 'gone' ? event.cause : event.type))).toEqual([
      'moved',
      'boarding',
      'seated',
      'launched',
      'carpathia',
      'turn',
      'flood',
      'trapped',
    ]);
  });

  test.each([
    ['the captain', CAPTAIN, 'B8', 'B9'],
    ['an officer', O1, 'B7', 'B8'],
    ['a sailor', SAILOR, 'B4', 'B5'],
    ['1st class', FIRST, 'B4', 'B5'],
    ['2nd class', SECOND, 'B5', 'B6'],
    ['3rd class', THIRD, 'B6', 'B7'],
  ])('T10 from B3 %s reaches %3$s and no further', (_name, id, furthest, beyond) => {
    const table = arrange({ cards: { [id]: 'B3' } });
    expect(table.refusal(`move.${id}.${furthest}`)).toBeNull();
    expect(table.refusal(`move.${id}.${beyond}`)).toBe('out-of-reach');
  });

  test('T10 crew cross a split compartment as one, and 2nd and 3rd class by halves', () => {
    const along = (id: number) =>
      arrange({ cards: { [id]: 'E7f' } })
        .reach(id)
        .filter((name) => /^E(7|8|9|1\d)/.test(name));
    expect(along(SAILOR)).toEqual(['E7a', 'E8a', 'E8f']);
    expect(along(SECOND)).toEqual(['E7a', 'E8a', 'E8f']);
    expect(along(THIRD)).toEqual(['E7a', 'E8a', 'E8f']);
    expect(along(O1)).toContain('E11a');
  });

  test('T10 a card moves once a turn, and its unused points vanish', () => {
    const table = arrange().act('move.0.S4');
    expect(table.refusal('move.0.S5')).toBe('already-moved');
    expect(table.act('load.6', 'play').where(CAPTAIN)).toBe('S4');
    expect(table.act('play').where(CAPTAIN)).toBe('S8');
  });
});
