import { describe, expect, test } from 'vitest';
import { range, sum } from '../../../src/engine/lists.ts';
import {
  CARGO_PORTS,
  canalFeeAt,
  DOT_COUNT,
  distance,
  isPort,
  NEIGHBOURS,
  PORTS,
  surpriseAt,
} from '../../../src/games/mercury/data/board.ts';
import { bookCertificates, COLOURS } from '../../../src/games/mercury/data/certificates.ts';
import { mercury } from '../../../src/games/mercury/rules/mercury.ts';
import { NOWHERE } from '../../../src/games/mercury/rules/state.ts';
import { dot, draftSetup, Scene } from './scene.ts';

const dots = range(DOT_COUNT);

describe('M1 the board', () => {
  test('has 30 cargo ports, two havens, two canals and 242 sea dots', () => {
    expect(CARGO_PORTS).toHaveLength(30);
    expect(PORTS.slice(30).map(({ id, fee }) => [id, fee])).toEqual([
      ['brisbane', 0],
      ['santa-cruz', 0],
    ]);
    expect(dots.filter((each) => canalFeeAt(each) > 0)).toEqual([dot('suez'), dot('panama')]);
    expect(dots.filter((each) => !isPort(each))).toHaveLength(242);
  });

  test('has a yellow dot for each of the 20 events', () => {
    expect(new Set(dots.map(surpriseAt))).toEqual(new Set(range(21)));
  });

  test('hangs each port on a spur, and leaves no dead end at sea', () => {
    for (const each of dots) expect(NEIGHBOURS[each].length === 1).toBe(isPort(each));
  });

  test('is one world, which wraps', () => {
    expect(dots.filter((each) => distance(each, 0) === 0)).toEqual([0]);
    expect(distance(dot('izu'), dot('hawaii'))).toBe(8);
    expect(distance(dot('yokohama'), dot('vancouver'))).toBe(12);
  });

  test('counts an unplaced ship as in no port', () => {
    expect(isPort(NOWHERE)).toBe(false);
  });
});

describe('M2 certificates', () => {
  test.each(COLOURS)('%s has one a port and pays a million', (colour) => {
    const cards = bookCertificates(colour);
    expect(cards.map((card) => card.from).sort((a, b) => a - b)).toEqual(range(30));
    expect(sum(cards.map((card) => card.pay))).toBe(1_000_000);
    expect(cards.filter((card) => card.to === card.from || card.to >= 30)).toEqual([]);
  });

  test('all 120 have their own id', () => {
    expect(new Set(COLOURS.flatMap(bookCertificates).map((card) => card.id)).size).toBe(120);
  });

  test.each([1, 2, 3, 4])('%i colours lie by port of departure, showing height and top card', (count) => {
    const scene = new Scene({ colours: COLOURS.slice(0, count) });
    expect(scene.view.remaining).toBe(30 * count);
    for (const port of CARGO_PORTS) {
      const pile = scene.pile(port.dot);
      expect(pile.map((card) => card.from)).toEqual(Array(count).fill(port.dot));
      expect(scene.seen(port.dot)).toEqual([pile[0], ...Array(count - 1).fill(null)]);
    }
    expect([...scene.pile('brisbane'), ...scene.pile('santa-cruz')]).toEqual([]);
  });

  test('piles are shuffled from the seed, port by port', () => {
    const tops = (seed) =>
      CARGO_PORTS.map((port) => new Scene({ colours: COLOURS }, [], seed).pile(port.dot)[0].colour);
    expect(tops(1)).toEqual(tops(1));
    expect(tops(1)).not.toEqual(tops(2));
    expect(new Set(tops(1)).size).toBe(4);
  });

  test('black is the default', () => {
    expect(new Scene().pile('odessa')).toMatchObject([{ colour: 'black' }]);
  });
});

describe('M3 placing ships', () => {
  test('the last seat places first, and the first seat then opens', () => {
    const scene = new Scene({ players: 3, shipsEach: 2 });
    expect(scene.refusal({ type: 'throw' })).toBe('ships-unplaced');
    const order = range(6).map(() => {
      const { seat } = scene;
      scene.act({ type: 'place', port: dot('london') });
      return seat;
    });
    expect(order).toEqual([2, 2, 1, 1, 0, 0]);
    expect(scene.seat).toBe(0);
    expect(scene.refusal({ type: 'place', port: 0 })).toBe('ships-placed');
  });

  test('any port or haven will do, but not the sea', () => {
    const scene = new Scene();
    expect(scene.legal('place')).toHaveLength(32);
    expect(scene.refusal({ type: 'place', port: dot('suez') })).toBe('not-a-port');
    expect(scene.refusal({ type: 'place', port: NOWHERE })).toBe('not-a-port');
  });

  test('ships never block each other', () => {
    const scene = new Scene({ players: 2 }, ['london', 'london']);
    scene.throw(1).move(1, 'dover').throw(1).move(1, 'dover', 1);
    expect(scene.ship(1).at).toBe(scene.ship(0).at);
    scene.put('london').throw(2).move(2, 'north-sea');
  });
});

describe('a set-up', () => {
  const seat = { name: '', captain: null, colour: 'red', registers: [] };
  test.each([
    [{ variant: 'race' }, 'bad-setup'],
    [{ deal: undefined }, 'bad-setup'],
    [{ shipsEach: 3 }, 'bad-ships'],
    [{ colours: [] }, 'bad-colours'],
    [{ colours: ['black', 'black'] }, 'bad-colours'],
    [{ colours: ['white'] }, 'bad-colours'],
    [{ conditions: ['fees', 'fees'] }, 'bad-conditions'],
    [{ seats: [] }, 'bad-seats'],
    [{ seats: [seat, seat] }, 'bad-seats'],
    [{ seats: [{ ...seat, name: 'x'.repeat(25) }] }, 'bad-seats'],
    [{ seats: [{ ...seat, captain: 'admiral' }] }, 'bad-seats'],
    [{ target: 100_000 }, 'bad-target'],
    [{ variant: 'business', target: null }, 'bad-target'],
    [{ variant: 'business', target: 0 }, 'bad-target'],
    [{ variant: 'business', target: 10_000_001 }, 'bad-target'],
    [{ variant: 'business', players: 2, target: 100_000 }, 'bad-target'],
    [{ roundLimit: 10 }, 'bad-round-limit'],
    [{ players: 2, roundLimit: 1.5 }, 'bad-round-limit'],
  ])('with %j is refused as %s', (changes, reason) => {
    expect(mercury.readSetup(draftSetup(changes)).reason).toBe(reason);
  });

  test('is read into one fixed order, without stray keys', () => {
    const read = (changes) => JSON.stringify(mercury.readSetup(draftSetup(changes)));
    expect(read({ colours: ['red', 'black'], conditions: ['fees', 'broker'], stray: 1 })).toBe(
      read({ colours: ['black', 'red'], conditions: ['broker', 'fees'] }),
    );
  });
});
