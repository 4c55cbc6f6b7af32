import { describe, expect, test } from 'vitest';
import {
  AFT,
  arrange,
  boarding,
  CAPTAIN,
  FIRST,
  MIDSHIP,
  O1,
  O2,
  O3,
  SAILOR,
  SECOND,
  THIRD,
} from './table.ts';

describe('orders and columns', () => {
  test('T11 officers and sailors wait for the captain, and may move in the turn of his order', () => {
    const table = arrange({ cards: { [O1]: 'B5 waiting', [O2]: 'B9 waiting', [SAILOR]: 'B1 waiting' } });
    expect([table.refusal(`move.${O1}.B6`), table.refusal(`move.${SAILOR}.B2`)]).toEqual([
      'not-free',
      'not-free',
    ]);
    table.act('move.0.B5', `move.${O1}.B6`, `move.${SAILOR}.B2`);
    expect(table.status(O1, O2, SAILOR)).toBe('free waiting free');
  });

  test('T11 passing through an officer’s compartment gives no order', () => {
    expect(
      arrange({ cards: { [O1]: 'B5 waiting' } })
        .act('move.0.B6', 'play')
        .status(O1),
    ).toBe('waiting');
  });

  test('T11 under standing orders the turn breaks off, so that the officer can be told where to go', () => {
    const table = arrange({ cards: { [O1]: 'B5 waiting' } }).act('brief.1', 'play');
    expect([table.position.turn, table.status(O1)]).toEqual([1, 'free']);
    expect(table.act(`go.${O1}.S6`, 'load.1', 'play').where(CAPTAIN, O1)).toBe('B5 S6');
  });

  test('T12 a whole group joins its own officer when he stops next to one of them', () => {
    const group = { [SECOND]: 'D8a waiting', [SECOND + 1]: 'D9f waiting', [SECOND + 2]: 'D9a waiting' };
    expect(
      arrange({ cards: { ...group, [O2]: 'C8' } })
        .act('play')
        .status(SECOND, SECOND + 2),
    ).toBe('column column');
    for (const other of [{ [O2]: 'B8' }, { [O1]: 'C8' }, { [O2]: 'C8 waiting' }]) {
      expect(
        arrange({ cards: { ...group, ...other } })
          .act('play')
          .status(SECOND),
      ).toBe('waiting');
    }
  });

  test('T12 he collects a second group while leading the first', () => {
    const table = arrange({ cards: { [O2]: 'C8', [SECOND]: 'C8 column', [AFT]: 'C10 waiting' } });
    expect(table.act(`fetch.${O2}.second-aft.together`, 'play').status(SECOND, AFT)).toBe('column column');
  });

  test('T13 the officer goes at his class’s speed, and the column follows without passing him', () => {
    const table = arrange({
      cards: { [O2]: 'B4', [SECOND]: 'B3 column', [SECOND + 1]: 'B4 column', [SECOND + 2]: 'B3 column' },
    });
    expect(table.refusal(`move.${O2}.B7`)).toBe('out-of-reach');
    expect(table.act(`move.${O2}.B5`).where(O2, SECOND, SECOND + 1, SECOND + 2)).toBe('B5 B4 B5 B4');
  });

  test('T13 the 1st-class officer exchanges places with his column in a full compartment', () => {
    const cards = { [O1]: 'C2', [FIRST]: 'C3 column', [FIRST + 1]: 'C3 column' };
    const table = arrange({ cards }).act(`exchange.${FIRST}`);
    expect(table.where(O1, FIRST)).toBe('C3 C2');
    expect(table.refusal(`move.${O1}.C4`)).toBe('already-moved');
    expect(arrange({ cards: { ...cards, [FIRST + 1]: 'C2 column' } }).refusal(`exchange.${FIRST}`)).toBe(
      'no-exchange',
    );
    expect(arrange({ cards }).act(`lead.${O1}.S4.together`, 'play').where(O1, FIRST)).toBe('C3 C2');
  });

  test('T14 a chain of neighbours keeps the column whole', () => {
    const table = arrange({ cards: { [O1]: 'B5', [FIRST]: 'B3 column', [FIRST + 1]: 'B2 column' } }).act(
      'play',
    );
    expect([table.where(FIRST, FIRST + 1), table.status(FIRST, FIRST + 1)]).toEqual([
      'B4 B3',
      'column column',
    ]);
  });

  test('T14 a passenger left behind misses two turns, goes on alone and never rejoins', () => {
    const table = arrange({ cards: { [O1]: 'B6', [FIRST]: 'B3 column' } }).act('play');
    expect([table.status(FIRST), table.where(FIRST)]).toEqual(['lost', 'B4']);
    expect(table.act(`move.${O1}.B4`, 'play', 'play').where(FIRST)).toBe('B4');
    expect([table.act('play').where(FIRST), table.status(FIRST)]).toEqual(['A4', 'alone']);
  });

  test('T14 the whole column is lost when its officer sits or drowns', () => {
    const seated = arrange({
      cards: { [CAPTAIN]: 'S4', [O1]: 'S4', [FIRST]: 'B4 column' },
      dice: { [boarding(1)]: 5 },
    });
    expect(seated.act('load.1', 'play').status(O1, FIRST)).toBe('seated lost');
    const behind = arrange({ turn: 17, cards: { [O3]: 'E6f', [SAILOR]: 'E6a', [THIRD]: 'D6 column' } });
    expect(behind.act('play').status(O3, THIRD)).toBe('gone lost');
  });

  test('T15 a passenger alone walks to the nearest station, aft on a tie, and is free there', () => {
    const table = arrange({ cards: { [THIRD]: 'A5 alone', [FIRST]: 'B4 alone' } }).act('play');
    expect([table.where(THIRD, FIRST), table.status(THIRD, FIRST)]).toEqual(['S6 A4', 'free alone']);
    expect(table.refusal(`move.${FIRST}.S4`)).toBe('not-free');
  });

  test('T15 with no station in reach he makes for the poop', () => {
    expect(
      arrange({ turn: 30, cards: { [THIRD]: 'A9 alone' } })
        .act('play')
        .where(THIRD),
    ).toBe('B10');
  });

  test('T15 a passenger may be freed only beside his officer on a station or the poop', () => {
    const table = arrange({ cards: { [O1]: 'S4', [FIRST]: 'S4 column', [MIDSHIP]: 'A4 column' } });
    expect(table.refusal(`free.${MIDSHIP}`)).toBe('not-with-officer');
    expect(table.act(`free.${FIRST}`).status(FIRST, MIDSHIP)).toBe('free column');
  });
});

describe('the engine-room duty', () => {
  const darkTurns = (table: ReturnType<typeof arrange>) =>
    table.playTo(22).events.flatMap((event) => (event.type === 'turn' && event.dark ? [event.turn] : []));

  test('T16 a sailor in the turbine room by 8 and the steam-engine room by 10 keeps watch', () => {
    const table = arrange({ turn: 2, duty: 'open', cards: { [SAILOR]: 'F5' } })
      .act(`duty.${SAILOR}`)
      .playTo(9);
    expect(table.where(SAILOR)).toBe('F10');
    expect([table.playTo(11).where(SAILOR), table.status(SAILOR), table.position.duty]).toEqual([
      'F8',
      'watch',
      'met',
    ]);
    expect(table.refusal(`move.${SAILOR}.F9`)).toBe('not-free');
    expect(darkTurns(table)).toEqual([]);
  });

  test('T16 arriving early counts, by hand too', () => {
    const table = arrange({ duty: 'open', cards: { [SAILOR]: 'E10f' } });
    for (const place of ['F10', 'F9', 'F8']) table.act(`move.${SAILOR}.${place}`, 'play');
    expect([table.position.turn, table.position.duty]).toEqual([4, 'met']);
  });

  test('T16 it must be the same sailor', () => {
    const table = arrange({ turn: 8, duty: 'open', cards: { [SAILOR]: 'F10', [SAILOR + 1]: 'F9' } });
    expect(table.act(`move.${SAILOR + 1}.F8`).playTo(11).position.duty).toBe('missed-steam-engine');
  });

  test('T17 failing on 8 frees the sailor and darkens 11, 14 and so on', () => {
    const table = arrange({ turn: 3, duty: 'open', cards: { [SAILOR]: 'F5' } })
      .act(`duty.${SAILOR}`)
      .playTo(9);
    expect([table.position.duty, table.card(SAILOR).order]).toEqual(['missed-turbine', null]);
    expect(darkTurns(table)).toEqual([11, 14, 17, 20]);
  });

  test('T17 failing on 10 darkens 13, 16 and so on', () => {
    expect(darkTurns(arrange({ turn: 8, duty: 'open', cards: { [SAILOR]: 'F10' } }))).toEqual([
      13, 16, 19, 22,
    ]);
  });

  test('T17 a dark turn has no movement, boarding or lowering, but the water and the Carpathia go on', () => {
    const table = arrange({
      turn: 20,
      duty: 'missed-turbine',
      cards: { [CAPTAIN]: 'S8', [SAILOR]: 'S8', [SAILOR + 1]: 'D7', [SECOND]: 'seated' },
      boats: { 4: { status: 'lowering', plain: [SECOND] } },
    });
    expect(table.refusal(`move.${SAILOR}.S9`)).toBe('dark-turn');
    table.act('load.6', `go.${SAILOR + 1}.S8`, 'play');
    expect(table.events.map(({ type }) => type)).toEqual(['carpathia', 'turn', 'gone']);
  });

  test('T17 a dark turn counts towards a lost passenger’s wait', () => {
    const table = arrange({ turn: 10, duty: 'missed-turbine', cards: { [O1]: 'B7', [FIRST]: 'B3 column' } });
    expect(table.playTo(13).status(FIRST)).toBe('alone');
  });
});
