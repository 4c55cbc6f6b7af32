import { describe, expect, test } from 'vitest';
import { range, sum } from '../../src/engine/lists.ts';
import { BOATS } from '../../src/games/titanic/data/boats.ts';
import { lastCall } from '../../src/games/titanic/rules/darkness.ts';
import type { Boat } from '../../src/games/titanic/rules/state.ts';
import { arrange, boarding, CAPTAIN, FIRST, MIDSHIP, O1, O2, SAILOR, SECOND, THIRD } from './table.ts';

/** The captain throws for boat 1, of 1st class, with these cards at its station. */
function thrown(die: number, present: number[], boat: Partial<Boat> = {}, turn = 1) {
  const seated = [...(boat.plain ?? []), ...(boat.circle ? [boat.circle] : [])];
  const cards = Object.fromEntries([
    ...[CAPTAIN, ...present].map((id) => [id, 'S4']),
    ...seated.map((id) => [id, 'seated']),
  ]);
  return arrange({ turn, cards, boats: { 1: boat }, dice: { [boarding(turn)]: die } }).act('load.1', 'play');
}

const seats = ({ position }: ReturnType<typeof thrown>) => [
  position.boats[0].plain,
  position.boats[0].circle,
];
const EVERYONE = [O1, O2, SAILOR, FIRST, SECOND, THIRD];

describe('boats', () => {
  test('T18 six boats hold 20 seats, with last calls three turns before they flood', () => {
    expect(sum(BOATS.map(({ plainSeats }) => plainSeats + 1))).toBe(20);
    expect(range(6).map((boat) => lastCall('met', boat))).toEqual([10, 14, 17, 20, 23, 27]);
  });

  test('T19 the commander throws on the turn he arrives, once, and only at the named boat’s station', () => {
    const cards = { [SAILOR]: 'S4', [SAILOR + 1]: 'S4' };
    const throws = (token: string) =>
      arrange({ cards })
        .act(token, 'play')
        .events.filter(({ type }) => type === 'boarding').length;
    expect(['load.1', 'load.3', 'go.0.S4'].map(throws)).toEqual([1, 0, 0]);
  });

  test('T19 any card on the station can board, even one lost, and no other', () => {
    const cards = { [CAPTAIN]: 'S4', [THIRD]: 'S4 lost', [THIRD + 1]: 'S4', [SECOND]: 'S5' };
    const boards = (die: number) =>
      arrange({ cards, dice: { [boarding(1)]: die } }).act('load.1', 'play').position.boats[0].plain;
    expect([boards(3), boards(2)]).toEqual([[THIRD], []]);
  });

  test.each([
    [1, FIRST],
    [2, SECOND],
    [3, THIRD],
    [4, SAILOR],
  ])('T20 a %i seats that kind in a plain seat', (die, card) => {
    expect(seats(thrown(die, EVERYONE))).toEqual([[card], null]);
  });

  test.each([2, 3])('T20 on a %i the boat’s own class stands in for an absent one', (die) => {
    expect(seats(thrown(die, [FIRST, SAILOR]))).toEqual([[FIRST], null]);
    expect(seats(thrown(die, [SAILOR, O1]))).toEqual([[], null]);
  });

  test('T20 a 4 has no substitute, and a 5 needs an officer', () => {
    expect(seats(thrown(4, [FIRST, O1]))).toEqual([[], null]);
    expect(seats(thrown(5, [FIRST, SAILOR]))).toEqual([[], null]);
  });

  test('T20 on a 5 an officer takes the white circle or cedes it to his own class', () => {
    const table = thrown(5, EVERYONE);
    expect(table.position.choice).toMatchObject({ seat: 'circle', cards: [FIRST, SECOND, O1, O2] });
    expect([table.refusal(`choose.${THIRD}`), table.refusal('play')]).toEqual([
      'not-on-offer',
      'choice-owed',
    ]);
    expect(seats(table.act(`choose.${SECOND}`))).toEqual([[], SECOND]);
  });

  test('T20 a second 5 gives a plain seat', () => {
    expect(seats(thrown(5, [O1], { circle: O2 }))).toEqual([[O1], O2]);
  });

  test('T20 on a 6 the captain cedes to anyone, and never sits', () => {
    expect(thrown(6, EVERYONE).position.choice).toMatchObject({
      seat: 'plain',
      cards: [FIRST, SECOND, THIRD, SAILOR, O1, O2],
    });
    expect(seats(thrown(6, [THIRD]))).toEqual([[THIRD], null]);
  });

  test('T21 a boat whose plain seats fill may be launched at once', () => {
    const table = thrown(1, [FIRST], { plain: [MIDSHIP] });
    expect(table.position.choice).toEqual({ type: 'launch', boat: 0 });
    expect(table.act('launch.1').position.boats[0]).toMatchObject({ status: 'lowering', left: 1 });
  });

  test('T21 or held, and launched on a later turn', () => {
    const table = thrown(1, [FIRST], { plain: [MIDSHIP] }).act('hold.1', 'play');
    expect(table.position.boats[0].status).toBe('open');
    expect(table.refusal('launch.2')).toBe('boat-unfilled');
    expect(table.act('launch.1', 'play').position.boats[0]).toMatchObject({ status: 'lowering', left: 3 });
  });

  test('T21 a filled boat takes only a 5, and then launches itself, as it does at last call', () => {
    const held = { plain: [MIDSHIP, MIDSHIP + 1], word: 'hold' } as const;
    expect(
      [1, 4, 6, 5].map((die) => thrown(die, [O2, FIRST, SAILOR], held).position.boats[0].status),
    ).toEqual(['open', 'open', 'open', 'lowering']);
    expect(thrown(1, [FIRST], held, 10).position.boats[0]).toMatchObject({
      status: 'lowering',
      circle: null,
    });
  });

  test('T21 a white circle taken early waits for the plain seats', () => {
    expect(thrown(5, [O1]).position.boats[0]).toMatchObject({ status: 'open', circle: O1 });
  });

  test('T22 its cards are saved two played turns after the launch', () => {
    const table = thrown(1, [FIRST], { plain: [MIDSHIP] }).act('launch.1', 'play');
    expect([table.position.boats[0].square, table.status(FIRST)]).toEqual([1, 'seated']);
    expect(table.act('play').card(FIRST).fate).toMatchObject({ cause: 'boat', boat: 0, turn: 3 });
  });

  test('T23 dark turns bring the last calls forward', () => {
    expect(range(6).map((boat) => lastCall('missed-turbine', boat))).toEqual([9, 13, 16, 19, 22, 25]);
    expect(range(6).map((boat) => lastCall('missed-steam-engine', boat))).toEqual([10, 12, 15, 18, 21, 26]);
  });

  test('T23 a boat unfilled after its last throw closes, and its cards step back, free', () => {
    const table = thrown(1, [FIRST], { circle: O1 }, 10);
    expect(table.position.boats[0]).toMatchObject({ status: 'closed', plain: [], circle: null });
    expect([table.where(FIRST, O1), table.status(FIRST, O1), table.refusal('load.1')]).toEqual([
      'S4 S4',
      'free free',
      'boat-gone',
    ]);
  });
});
