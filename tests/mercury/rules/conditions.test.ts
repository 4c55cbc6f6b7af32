import { describe, expect, test } from 'vitest';
import { CARGO_PORTS, distance } from '../../../src/games/mercury/data/board.ts';
import { bookCertificates, COLOURS } from '../../../src/games/mercury/data/certificates.ts';
import { mercury } from '../../../src/games/mercury/rules/mercury.ts';
import { boundForHavana, draftSetup, from, Scene } from './scene.ts';

describe('M18 Register', () => {
  const registered = (registers, changes = {}) => ({
    conditions: ['register'],
    players: registers.length / (changes.shipsEach ?? 1),
    registers,
    ...changes,
  });

  test('colours lie side by side, and a ship takes only its own', () => {
    const scene = new Scene(registered(['green', 'black']), ['odessa', 'odessa']);
    const [black, green] = scene.seen('odessa');
    expect([black.colour, green.colour]).toEqual(['black', 'green']);
    expect(scene.loadRefusal(black)).toBe('wrong-register');
    expect(scene.load(green).legal('load')).toEqual([]);
  });

  test.each([
    ['0', true],
    ['01', true],
    ['00', false],
    ['012', true],
    ['001', false],
    ['0011', true],
    ['0123', true],
    ['0001', false],
    ['0012', false],
    ['00011', true],
    ['00112', true],
    ['00123', true],
    ['00001', false],
    ['00012', false],
    ['00000', false],
    ['000111', true],
    ['001122', true],
    ['001123', false],
    ['00112233', true],
    ['0000011111', true],
    ['0001112223', false],
    ['000111222333', true],
  ])('ships of the types %s are balanced: %s', (types, balanced) => {
    const registers = [...types].map((type) => COLOURS[type]);
    const setup = draftSetup(registered(registers, { shipsEach: types.length > 6 ? 2 : 1 }));
    expect(mercury.readSetup(setup).reason).toBe(balanced ? undefined : 'bad-register');
  });

  test('exactly the registered colours are laid out', () => {
    for (const colours of [['black'], ['black', 'blue'], ['black', 'blue', 'red']]) {
      const setup = draftSetup(registered(['black', 'red'], { colours }));
      expect(mercury.readSetup(setup).reason).toBe('bad-register');
    }
  });

  const lastBlack = (card) => card.colour === 'red' || from('odessa')(card);

  test('a game of several ends with the round in which a colour runs out', () => {
    const scene = new Scene(registered(['black', 'red']), ['odessa', 'london']).keepOnly(lastBlack);
    scene.load(scene.pile('odessa')[0]).cruise().rest();
    expect(scene.arrive('havana').state.ending).toBeNull();
    expect(scene.rest().state.ending).toBe('colour-gone');
  });

  test('a solo run goes on with the other colour', () => {
    const scene = new Scene(registered(['black', 'red'], { shipsEach: 2 }), ['odessa', 'london']);
    scene.keepOnly((card) => card.colour === 'red');
    expect(scene.rest().state.ending).toBeNull();
  });
});

describe('M19 Dispatcher', () => {
  function deliveredOn(move, variant) {
    const scene = boundForHavana({ variant, conditions: ['dispatcher'] });
    for (let before = 1; before < move; before++) scene.cruise();
    return scene.arrive('havana').player();
  }

  test('a term is a third of the distance, rounded up, plus one', () => {
    for (const card of COLOURS.flatMap(bookCertificates)) {
      expect(card.term).toBe(Math.ceil(distance(card.from, card.to) / 3) + 1);
    }
  });

  test('in Record holder a late certificate pays in full but does not count', () => {
    expect(deliveredOn(9, 'record')).toMatchObject({ counted: 1, cash: 58_000 });
    expect(deliveredOn(10, 'record')).toMatchObject({ counted: 0, uncounted: 1, cash: 58_000 });
  });

  test('a Businessman pays 1,000 for each later move, the arriving one included', () => {
    expect(deliveredOn(9, 'business')).toMatchObject({ counted: 1, cash: 58_000 });
    expect(deliveredOn(10, 'business')).toMatchObject({ counted: 1, cash: 57_000 });
    expect(deliveredOn(12, 'business')).toMatchObject({ counted: 1, cash: 55_000 });
  });

  test('missed moves count, each certificate is fined, and late cargo keeps its hold', () => {
    const scene = boundForHavana({ variant: 'business', conditions: ['dispatcher'] }).arrive('hamburg');
    scene.load(scene.pile('hamburg')[0]).setShip({ missed: 10 });
    for (let move = 0; move < 10; move++) scene.throw();
    // Odessa's has had 11 moves of 9, and Hamburg's 10 of 2.
    expect([scene.player().cash, scene.ship().holds.length]).toEqual([-10_000, 2]);
  });

  test('other players’ moves do not count', () => {
    const scene = new Scene({ players: 2, conditions: ['dispatcher'] }, ['hamburg', 'london']);
    scene.load(scene.pile('hamburg')[0]).cruise().rest().arrive('london');
    expect(scene.player().counted).toBe(1);
  });

  test('with the condition off, nothing is late', () => {
    const scene = boundForHavana();
    for (let move = 0; move < 12; move++) scene.cruise();
    expect(scene.arrive('havana').player().counted).toBe(1);
  });
});

describe('M22 Fees', () => {
  const FEES = { conditions: ['fees'] };
  const BOOK = {
    3000: 'Ванкувер, Иокогама, Лондон, Лос-Анджелес, Марсель, Нью-Йорк, Роттердам',
    2000: 'Александрия, Дурбан, Санкт-Петербург, Мурманск, Новороссийск, Находка, Одесса, Сингапур, Шанхай, Эль-Кувейт',
    1000: 'Алжир, Бомбей, Буэнос-Айрес, Гавана, Гамбург, Гонконг, Дакар, Джакарта, Коломбо, Лагос, Рио-де-Жанейро, Сайгон, Сидней',
  };
  const paid = (place, changes = FEES) => 0 - new Scene(changes, ['london']).arrive(place).player().cash;

  test.each(Object.entries(BOOK))('the book’s ports at %s', (fee, names) => {
    const charging = CARGO_PORTS.filter((port) => paid(port.dot) === Number(fee));
    expect(new Set(charging.map((port) => port.ru))).toEqual(new Set(names.split(', ')));
  });

  test('canals cost 3,000, havens nothing, and all is free with the condition off', () => {
    expect(['suez', 'panama', 'brisbane', 'santa-cruz'].map((place) => paid(place))).toEqual([
      3_000, 3_000, 0, 0,
    ]);
    expect([paid('suez', {}), paid('london', {})]).toEqual([0, 0]);
  });

  test('a canal is paid on passing, and not again on leaving', () => {
    const passing = new Scene(FEES, ['london']).put('nile-roads').throw(3).move(3, 'red-sea');
    expect(passing.player().cash).toBe(-3_000);
    const stopping = new Scene(FEES, ['london']).arrive('suez').throw(2).move(2, 'red-sea');
    expect(stopping.player().cash).toBe(-3_000);
  });

  test('the starting port is free until the ship returns, and staying costs nothing', () => {
    const scene = new Scene(FEES, ['london']).rest().throw(1).move(1, 'dover');
    expect(scene.player().cash).toBe(0);
    expect(scene.throw(1).move(1, 'london').end().rest().player().cash).toBe(-3_000);
  });
});
