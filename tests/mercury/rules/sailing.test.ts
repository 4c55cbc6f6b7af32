import { describe, expect, test } from 'vitest';
import { range } from '../../../src/engine/lists.ts';
import { canalFeeAt, DOT_COUNT, isPort, NEIGHBOURS } from '../../../src/games/mercury/data/board.ts';
import { COLOURS } from '../../../src/games/mercury/data/certificates.ts';
import { landings } from '../../../src/games/mercury/rules/landings.ts';
import { boundForHavana, dot, Scene } from './scene.ts';

/** Every walk the rule allows, grown a step at a time. */
function walks(start, die) {
  let found = [[start]];
  for (let pip = 0; pip < die; pip++) {
    found = found.flatMap((walk) =>
      walk.length > 1 && isPort(walk.at(-1))
        ? [walk]
        : NEIGHBOURS[walk.at(-1)].filter((next) => next !== walk.at(-2)).map((next) => [...walk, next]),
    );
  }
  return found;
}

const everyThrow = range(DOT_COUNT).flatMap((start) => range(6).map((pip) => [start, pip + 1]));
const reach = (scene) => scene.legal('move').map(({ to }) => to);

describe('M4 moving', () => {
  test('players take turns', () => {
    const scene = new Scene({ players: 3 }, ['london', 'london', 'london']);
    expect(range(4).map(() => scene.rest().seat)).toEqual([1, 2, 0, 1]);
    expect(scene.refusal({ type: 'stay', ship: 0 })).toBe('not-your-ship');
  });

  test('the die is thrown once, before the way is picked, and must be used', () => {
    const scene = new Scene({}, ['london']);
    expect(scene.refusal({ type: 'move', ship: 0, die: 1, to: dot('dover') })).toBe('not-thrown');
    scene.throw(2);
    expect(scene.refusal({ type: 'throw' })).toBe('already-thrown');
    expect(scene.refusal({ type: 'end' })).toBe('must-move');
    expect(scene.refusal({ type: 'move', ship: 0, die: 1, to: dot('dover') })).toBe('no-such-die');
    expect(scene.refusal({ type: 'move', ship: 0, die: 2, to: dot('dover') })).toBe('out-of-reach');
  });

  test('a ship stops in port with pips left, and never turns straight back', () => {
    const scene = new Scene({}, ['odessa']).throw(6);
    expect(reach(scene)).toContain(dot('novorossiysk'));
    expect(reach(scene)).not.toContain(dot('odessa'));
  });

  test('the next move may go back', () => {
    const scene = new Scene({}, ['london']).throw(1).move(1, 'dover').throw(1);
    expect(reach(scene)).toContain(dot('london'));
  });

  test('from every dot, each die reaches exactly the ends of the walks allowed', () => {
    for (const [start, die] of everyThrow) {
      const ends = new Set(walks(start, die).map((walk) => walk.at(-1)));
      expect(ends.size).toBeGreaterThan(0);
      expect(new Set(landings(start, die).map(({ to }) => to))).toEqual(ends);
    }
  });

  test('an empty ship may stay in port, if that is declared before the throw', () => {
    const stay = { type: 'stay', ship: 0 };
    const scene = new Scene({}, ['london']).act(stay).throw();
    expect([scene.ship().at, scene.state.throws, scene.revealed]).toEqual([dot('london'), 0, false]);
    expect(new Scene({}, ['london']).throw(3).refusal(stay)).toBe('already-thrown');
    expect(new Scene({}, ['london']).cruise().refusal(stay)).toBe('not-in-port');
    expect(boundForHavana().refusal(stay)).toBe('cargo-aboard');
  });
});

test('M22 of two ways to one landing, a ship takes the cheaper', () => {
  const cost = (walk) => walk.slice(1).reduce((total, each) => total + canalFeeAt(each), 0);
  for (const [start, die] of everyThrow) {
    const allowed = walks(start, die);
    for (const { to, path } of landings(start, die)) {
      const ways = allowed.filter((walk) => walk.at(-1) === to);
      expect(ways.map(String)).toContain(String(path));
      expect(cost(path)).toBe(Math.min(...ways.map(cost)));
    }
  }
});

describe('M5 two ships', () => {
  const pair = () => new Scene({ shipsEach: 2 }, ['london', 'odessa']);

  test('either ship takes either die and moves first, and the other gets what is left', () => {
    const scene = pair().throw(1, 3);
    const shares = new Set(scene.legal('move').map(({ ship, die }) => `${ship}:${die}`));
    expect(shares).toEqual(new Set(['0:1', '0:3', '1:1', '1:3']));
    scene.move(1, 'black-sea', 1);
    expect(new Set(scene.legal('move').map(({ ship, die }) => `${ship}:${die}`))).toEqual(new Set(['0:3']));
  });

  test('a double serves both ships', () => {
    expect(pair().throw(1, 1).move(1, 'dover').move(1, 'black-sea', 1).state.round).toBe(2);
  });

  test('one die is thrown when one ship sails', () => {
    const scene = pair().act({ type: 'stay', ship: 0 }).throw(4);
    expect(scene.state.turn.dice).toEqual([4]);
    expect(scene.refusal({ type: 'move', ship: 0, die: 4, to: dot('rotterdam') })).toBe('not-sailing');
  });

  test('cargo never passes between ships', () => {
    const scene = new Scene({ shipsEach: 2 }, ['odessa', 'odessa']);
    const [card] = scene.pile('odessa');
    expect(scene.load(card).loadRefusal(card, 1)).toBe('not-on-offer');
  });
});

describe('M6 counting moves', () => {
  test('sailing, staying and missing a turn count one each', () => {
    const scene = new Scene({}, ['london']).rest().cruise().setShip({ missed: 1 }).throw();
    expect(scene.summary.turn).toBe(3);
  });

  test('the final turn counts for both ships', () => {
    const scene = new Scene({ shipsEach: 2 }, ['hamburg', 'odessa']);
    scene.load(scene.pile('hamburg')[0]).keepOnly(() => false);
    scene.throw(3, 5).move(3, 'london');
    expect(scene.summary).toMatchObject({ finished: true, turn: 2 });
  });

  test('one ship and two are judged together', () => {
    expect(new Scene({ shipsEach: 2 }).summary.category).toBe(new Scene().summary.category);
  });
});

describe('M7 loading', () => {
  test('takes the top card for no move, shows the next, and stops at two', () => {
    const scene = new Scene({ colours: COLOURS }, ['odessa']);
    const [first, second, third] = scene.pile('odessa');
    expect(scene.loadRefusal(second)).toBe('not-on-offer');
    expect(scene.load(first).seen('odessa')).toEqual([second, null, null]);
    expect(scene.revealed).toBe(true);
    expect(scene.load(second).loadRefusal(third)).toBe('hold-full');
    expect(scene.player().moves).toBe(0);
  });

  test('is optional on arrival, and open again before the next throw', () => {
    const scene = new Scene({}, ['london']).arrive('odessa');
    expect(scene.ship().holds).toEqual([]);
    expect(scene.legal('load')).toHaveLength(1);
    expect(scene.act({ type: 'end' }).legal('load')).toHaveLength(1);
  });

  test('is closed at sea, in other ports, and between the throw and the move', () => {
    const scene = new Scene({}, ['odessa']);
    const [card] = scene.pile('odessa');
    expect(scene.loadRefusal(scene.pile('london')[0])).toBe('not-on-offer');
    expect(scene.throw(1).loadRefusal(card)).toBe('must-move');
    expect(scene.move(1, 'black-sea').loadRefusal(card)).toBe('not-in-port');
  });

  test('is open on a turn that the ship stays or misses', () => {
    expect(new Scene({}, ['odessa']).act({ type: 'stay', ship: 0 }).throw().legal('load')).toHaveLength(1);
    expect(new Scene({}, ['odessa']).setShip({ missed: 1 }).throw().legal('load')).toHaveLength(1);
  });

  test('is for the owner’s turn only', () => {
    const scene = new Scene({ players: 2 }, ['london', 'odessa']);
    expect(scene.loadRefusal(scene.pile('odessa')[0], 1)).toBe('not-your-ship');
  });

  test('a turn passes by itself once nothing can be loaded', () => {
    const scene = new Scene({ players: 2 }, ['london', 'london']).arrive('odessa');
    expect(scene.seat).toBe(0);
    expect(scene.load(scene.pile('odessa')[0]).seat).toBe(1);
  });
});

describe('M8 delivery', () => {
  test('the book’s example: Odessa to Havana pays 58,000 and leaves the game', () => {
    const scene = boundForHavana({ variant: 'business' }).arrive('london').end();
    expect(scene.player()).toMatchObject({ cash: 0, counted: 0 });
    scene.arrive('havana');
    expect(scene.player()).toMatchObject({ cash: 58_000, counted: 1 });
    expect([scene.ship().holds, scene.state.remaining]).toEqual([[], 29]);
  });

  test('empties both holds by itself, before loading', () => {
    const scene = boundForHavana().arrive('new-york');
    scene.load(scene.pile('new-york')[0]).arrive('havana');
    expect(scene.player().counted).toBe(2);
    expect(scene.legal('load')).toHaveLength(1);
  });
});
