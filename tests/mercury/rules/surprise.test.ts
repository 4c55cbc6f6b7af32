import { describe, expect, test } from 'vitest';
import { range } from '../../../src/engine/lists.ts';
import { DOT_COUNT, distance, PORTS, surpriseAt } from '../../../src/games/mercury/data/board.ts';
import { boundForHavana, dot, Scene } from './scene.ts';

const SURPRISE = { conditions: ['surprise'] };
const yellow = (number) => range(DOT_COUNT).filter((each) => surpriseAt(each) === number);
const divert = (port) => ({ type: 'divert', port: dot(port) });

/** Throws until the ship has a die to use. */
function movesMissed(scene) {
  return range(9).findIndex(() => scene.end().throw().state.turn.dice.length > 0);
}

describe('M15 events', () => {
  test.each([
    [1, 1, -5_000, ['durban']],
    [2, 1, 0, ['bombay', 'kuwait']],
    [3, 1, 0, []],
    [4, 2, -15_000, []],
    [5, 3, -70_000, ['havana', 'new-york']],
    [6, 1, -10_000, ['brisbane']],
    [7, 0, 7_000, []],
    [8, 1, 0, ['santa-cruz']],
    [9, 1, -1_000, []],
    [10, 1, 0, []],
    [11, 1, 0, []],
    [12, 1, 0, []],
    [13, 1, 0, []],
    [14, 1, 0, []],
    [15, 1, 0, []],
    [16, 1, 0, []],
    [17, 0, -13_000, []],
    [18, 0, -18_000, []],
    [19, 0, -5_000, []],
    [20, 1, 0, []],
  ])('event %i misses %i moves, changes cash by %i and sends to %j', (number, missed, cash, ports) => {
    expect.hasAssertions();
    for (const place of yellow(number)) {
      for (const end of ports.length > 0 ? ports : [place]) {
        const scene = new Scene(SURPRISE, ['london']).arrive(place);
        expect(scene.legal('divert')).toEqual(ports.length > 1 ? ports.map(divert) : []);
        if (ports.length > 1) scene.act(divert(end));
        expect(movesMissed(scene)).toBe(missed);
        expect([scene.ship().at, scene.player().cash]).toEqual([dot(end), cash]);
      }
    }
  });

  test.each([
    [1, ['durban']],
    [2, ['kuwait', 'bombay']],
  ])('the ports of event %i are the nearest ones', (number, ports) => {
    const away = (port) => distance(yellow(number)[0], port.dot);
    const least = Math.min(...PORTS.map(away));
    expect(PORTS.filter((port) => away(port) === least).map(({ id }) => id)).toEqual(ports);
  });

  test('a choice of port comes before anything else', () => {
    const scene = new Scene(SURPRISE, ['london']).arrive('arabian-sea');
    expect(scene.refusal({ type: 'end' })).toBe('port-owed');
    expect(scene.refusal(divert('colombo'))).toBe('no-diversion');
  });

  test('passing over a yellow dot does nothing', () => {
    const scene = new Scene(SURPRISE, ['london']).put('north-sea').throw(3).move(3, 'north-cape');
    expect(scene.player().cash).toBe(0);
  });

  test('with the condition off, yellow dots are plain', () => {
    const scene = new Scene({}, ['london']).arrive('bermuda');
    expect([scene.player().cash, movesMissed(scene)]).toEqual([0, 0]);
  });

  test('missed moves fall on that ship alone', () => {
    const scene = new Scene({ ...SURPRISE, shipsEach: 2 }, ['london', 'london']).put('canaries');
    scene.throw(1, 1).move(1, 'gibraltar').move(1, 'dover', 1).throw(2);
    expect(new Set(scene.legal('move').map(({ ship }) => ship))).toEqual(new Set([1]));
  });

  test('a ship sent to port delivers, pays the fee and may load', () => {
    const scene = new Scene({ conditions: ['surprise', 'fees'], colours: ['blue'] }, ['alexandria']);
    scene.load(scene.pile('alexandria')[0]).arrive('good-hope');
    expect(scene.player()).toMatchObject({ counted: 1, cash: 30_000 - 5_000 - 2_000 });
    expect(scene.legal('load')).toHaveLength(1);
  });
});

describe('M16 sinking', () => {
  test('the cargo is lost, even if it was bound for the new ship’s port, which charges no fee', () => {
    const scene = boundForHavana({ conditions: ['surprise', 'fees'] }).arrive('bermuda');
    scene.act(divert('havana'));
    expect(scene.player()).toMatchObject({ counted: 0, sunk: 1, cash: -70_000 });
    expect([scene.ship().holds, scene.state.remaining]).toEqual([[], 29]);
  });

  test('register and reservations survive, and the new ship sees its port’s cargo', () => {
    const conditions = ['surprise', 'register', 'broker'];
    const scene = new Scene({ conditions, registers: ['red'] }, ['london']).look('odessa');
    scene.reserve(scene.pile('odessa')[0]).arrive('bermuda').act(divert('new-york'));
    expect([scene.ship().register, scene.state.reservations.length]).toEqual(['red', 1]);
    expect(scene.seen('new-york')).toEqual(scene.pile('new-york'));
  });
});

describe('M17', () => {
  test('event 7 pays again only after a delivery', () => {
    const scene = boundForHavana(SURPRISE).arrive('hawaii').arrive('hawaii');
    expect(scene.player().cash).toBe(7_000);
    expect(scene.arrive('london').end().arrive('hawaii').player().cash).toBe(7_000);
    expect(scene.arrive('havana').end().arrive('hawaii').player().cash).toBe(72_000);
  });

  test('event 7 pays each ship its first time', () => {
    const scene = new Scene({ ...SURPRISE, players: 2 }, ['london', 'london']);
    expect(scene.arrive('hawaii').arrive('hawaii', 1).player(1).cash).toBe(7_000);
  });

  test('event 17 takes money and leaves the certificate', () => {
    const scene = boundForHavana(SURPRISE).arrive('malacca');
    expect([scene.player().cash, scene.ship().holds.length]).toEqual([-13_000, 1]);
  });
});
