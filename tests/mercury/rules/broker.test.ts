import { describe, expect, test } from 'vitest';
import { COLOURS } from '../../../src/games/mercury/data/certificates.ts';
import { dot, from, Scene } from './scene.ts';

const BROKER = { conditions: ['broker'], colours: COLOURS };
const REGISTERED = { conditions: ['register', 'broker'], players: 2, registers: ['black', 'red'] };
const shown = (scene) => scene.view.piles.flat().filter((card) => card.certificate).length;
const reserveRefusal = (scene, { id }) => scene.refusal({ type: 'reserve', certificate: id });

describe('M20 looking', () => {
  test('top cards show only where a ship is, once all are placed', () => {
    const scene = new Scene({ ...BROKER, players: 2 }).act({ type: 'place', port: dot('london') });
    expect(shown(scene)).toBe(0);
    scene.act({ type: 'place', port: dot('odessa') });
    expect([shown(scene), scene.revealed]).toEqual([2, true]);
    expect(scene.arrive('havana').seen('havana')).toEqual([scene.pile('havana')[0], null, null, null]);
    expect(shown(scene)).toBe(3);
  });

  test('under Register each colour’s card is a top card', () => {
    const scene = new Scene(REGISTERED, ['odessa', 'odessa']);
    expect(scene.seen('odessa')).toEqual(scene.pile('odessa'));
    expect(scene.seen('london')).toEqual([null, null]);
  });

  test('2,000 turns up a whole pile for everyone, for good, picked from or not', () => {
    const scene = new Scene({ ...BROKER, players: 2 }, ['odessa', 'odessa']).look('sydney');
    expect([scene.player().cash, scene.revealed]).toEqual([-2_000, true]);
    expect(scene.rest().seat).toBe(1);
    expect(scene.seen('sydney')).toEqual(scene.pile('sydney'));
  });

  test('one fee loads one buried card, and the top card stays free', () => {
    const scene = new Scene(BROKER, ['odessa']);
    const [top, , third, fourth] = scene.pile('odessa');
    expect(scene.loadRefusal(third)).toBe('not-on-offer');
    expect(scene.look('odessa').load(third).loadRefusal(fourth)).toBe('not-on-offer');
    expect(reserveRefusal(scene, fourth)).toBe('no-pick');
    expect(scene.load(top).player().cash).toBe(-2_000);
  });

  test('taking the top card does not use the pick', () => {
    const scene = new Scene(BROKER, ['odessa']);
    const [top, , , fourth] = scene.pile('odessa');
    expect(scene.look('odessa').load(top).load(fourth).ship().holds).toHaveLength(2);
  });

  test('a pick loads only into a ship in that port', () => {
    const scene = new Scene(BROKER, ['odessa']).look('london');
    expect(scene.loadRefusal(scene.pile('london')[1])).toBe('not-on-offer');
  });

  test('a pick lasts until the throw, another look or the turn’s end', () => {
    const looked = () => new Scene(BROKER, ['odessa']).look('london');
    const [card] = looked().pile('london');
    expect(reserveRefusal(looked(), card)).toBeUndefined();
    expect(reserveRefusal(looked().throw(1), card)).toBe('no-pick');
    expect(reserveRefusal(looked().look('sydney'), card)).toBe('no-pick');
    const late = looked().throw(1).look('london').move(1, 'black-sea');
    expect(reserveRefusal(late, card)).toBeUndefined();
    expect(reserveRefusal(late.end(), card)).toBe('no-pick');
  });

  test('needs the condition, and a pile to look at', () => {
    const look = (port) => ({ type: 'look', port: dot(port) });
    expect(new Scene({}, ['odessa']).refusal(look('london'))).toBe('condition-off');
    expect(new Scene(BROKER, ['odessa']).refusal(look('brisbane'))).toBe('empty-pile');
    expect(new Scene(BROKER, ['odessa']).refusal(look('suez'))).toBe('not-a-port');
  });
});

describe('M21 reserving', () => {
  test('two at most, however many ships, each for its own fee and in no hold', () => {
    const scene = new Scene({ ...BROKER, shipsEach: 2 }, ['odessa', 'odessa']);
    const [first, second, third, fourth] = scene.pile('london');
    expect(reserveRefusal(scene.look('london').reserve(second), third)).toBe('no-pick');
    scene.look('london').reserve(third).look('london');
    expect(reserveRefusal(scene, first)).toBe('reservations-full');
    expect([scene.pile('london'), scene.ship().holds]).toEqual([[first, fourth], []]);
    expect(scene.state.remaining).toBe(120);
  });

  test('the card waits in its port for its owner, who loads it free', () => {
    const scene = new Scene({ ...BROKER, players: 2 }, ['odessa', 'london']);
    const [, card] = scene.pile('london');
    expect(scene.look('london').reserve(card).loadRefusal(card)).toBe('not-on-offer');
    expect(scene.rest().loadRefusal(card, 1)).toBe('not-on-offer');
    expect(scene.refusal({ type: 'give-back', certificate: card.id })).toBe('not-reserved');
    scene.rest().arrive('london').load(card);
    expect([scene.player().cash, scene.state.reservations]).toEqual([-2_000, []]);
  });

  test('under Register it must suit one of the owner’s ships', () => {
    const scene = new Scene(REGISTERED, ['odessa', 'odessa']).look('london');
    const [black, red] = scene.pile('london');
    expect([reserveRefusal(scene, black), reserveRefusal(scene, red)]).toEqual([undefined, 'wrong-register']);
  });

  test('it may go back on top of its pile, with no refund', () => {
    const scene = new Scene(BROKER, ['odessa']);
    const [first, second, third, fourth] = scene.pile('london');
    scene.look('london').reserve(third).act({ type: 'give-back', certificate: third.id });
    expect(scene.seen('london')).toEqual([third, first, second, fourth]);
    expect([scene.player().cash, scene.state.reservations]).toEqual([-2_000, []]);
  });

  test('once every pile is empty, anyone in its port may load it', () => {
    const scene = new Scene({ conditions: ['broker'], players: 2 }, ['odessa', 'london']);
    const [card] = scene.keepOnly(from('london')).pile('london');
    scene.look('london').reserve(card).rest().load(card, 1);
    expect([scene.ship(1).holds.length, scene.state.reservations]).toEqual([1, []]);
  });
});
