import { describe, expect, test } from 'vitest';
import { shuffled, stream } from '../../../src/engine/chance.ts';
import { range, sum } from '../../../src/engine/lists.ts';
import { tasks } from '../../../src/games/mercury/bots/index.ts';
import { mercury } from '../../../src/games/mercury/rules/mercury.ts';
import { LEVELS } from '../../../src/games/mercury/rules/setup.ts';
import { mixedSetup } from '../rules/random-play.ts';
import { dot, from, Scene, setupWith } from '../rules/scene.ts';
import { decisions, played } from './play.ts';

const solo = (changes, level, seed = 1) => played(mercury.start(setupWith(changes), seed), [level]);
const choice = (scene, level) => tasks.decide({ view: scene.view, level, memory: null }).action;

/** Each condition and the variant, on and off, beside each of the others. */
const MIXES = [0, 3, 5, 12, 18, 23, 24, 31, 32, 38, 41, 47, 50, 53, 60, 63];

test.each(MIXES)('captains finish a game of mix %i with legal actions, and never sink', (mix) => {
  const turn = MIXES.indexOf(mix);
  const players = 1 + (turn % 6);
  const ships = 1 + (Math.floor(turn / 3) % 2);
  const setup = mixedSetup(mix, players, ships, mix, { deal: mix % 7 === 3 ? 'fresh' : 'book' });
  const levels = range(players).map((seat) => LEVELS[(seat + turn + Math.floor(turn / 6)) % 3]);
  const { state, events } = played(mercury.start(setup, mix), levels);
  expect(['no-cargo', 'target', 'colour-gone']).toContain(state.ending);
  expect(events.filter(({ type }) => type === 'sunk')).toEqual([]);
  for (const player of state.players) expect(player.counted).toBeGreaterThan(0);
});

describe.each(LEVELS)('%s', (level) => {
  /** The same game as anyone can see it, with other dice to come and other cards where none shows. */
  function disguised(state) {
    const draw = stream(state.throws, 'disguise');
    const hidden = shuffled(
      state.piles.flat().filter((card) => !card.faceUp),
      draw,
    );
    const swapped = (card) => {
      const { to, pay, term } = hidden.pop().certificate;
      return { ...card, certificate: { ...card.certificate, to, pay, term } };
    };
    const piles = state.piles.map((pile) => pile.map((card) => (card.faceUp ? card : swapped(card))));
    return { ...state, seed: state.seed + 1, throws: state.throws + 7, piles };
  }

  test.each([[[]], [['broker', 'surprise']]])(
    'ignores future dice and buried cards, with %j',
    (conditions) => {
      const setup = setupWith({
        variant: 'business',
        colours: ['black', 'red'],
        players: 2,
        conditions,
        roundLimit: 25,
      });
      let changed = 0;
      for (const { before, question, action } of decisions(mercury.start(setup, 5), [level, level])) {
        const other = disguised(before);
        if (JSON.stringify(other.piles) !== JSON.stringify(before.piles)) changed++;
        expect(tasks.decide({ ...question, view: mercury.view(other) }).action).toEqual(action);
      }
      expect(changed).toBeGreaterThan(50);
    },
  );

  test('chooses legally with no memory, or one from any other moment or seat', () => {
    const setup = setupWith({ players: 2, shipsEach: 2, conditions: ['surprise', 'broker'], roundLimit: 12 });
    for (const { steps } of [
      played(mercury.start(setup, 2), [level, level]),
      solo({ shipsEach: 2 }, level),
    ]) {
      for (const [index, { question }] of steps.slice(0, 60).entries()) {
        for (const shift of [-3, 2, 40]) {
          const memory = structuredClone(steps[index + shift]?.question.memory ?? null);
          expect(question.view.legal).toContainEqual(tasks.decide({ ...question, memory }).action);
        }
      }
    }
  });

  test('delivers most cargo on time under Dispatcher', () => {
    const counted = [1, 2].map(
      (seed) => solo({ conditions: ['dispatcher'] }, level, seed).state.players[0].counted,
    );
    expect(sum(counted)).toBeGreaterThanOrEqual(54);
  });

  test('leaves a ship with no work in port', () => {
    const scene = new Scene({ shipsEach: 2, registers: ['black', 'red'], conditions: ['register'] }, [
      'odessa',
      'sydney',
    ]);
    scene.keepOnly(({ colour, from: port }) => colour === 'black' && port === dot('odessa'));
    const { events, state } = played(scene.state, [level]);
    expect(state.ending).toBe('no-cargo');
    expect(events.filter(({ type, ship }) => type === 'sailed' && ship === 1)).toEqual([]);
  });

  test('reserves the cargo that a rival is nearer to, but pays no fee when the rival is far off', () => {
    const race = (rivalPort) => {
      const scene = new Scene({ variant: 'business', players: 2, conditions: ['broker'] }, [
        'marseille',
        rivalPort,
      ]);
      scene.keepOnly(from('odessa')).look('odessa');
      return scene.set({ turn: { ...scene.state.turn, pick: null } });
    };
    const close = race('novorossiysk');
    expect(choice(close, level)).toEqual({ type: 'look', port: dot('odessa') });
    expect(choice(close.look('odessa'), level)).toEqual({
      type: 'reserve',
      certificate: close.pile('odessa')[0].id,
    });
    expect(choice(race('sydney'), level)).toEqual({ type: 'throw' });
  });
});

describe('the expert', () => {
  test.each([{}, { shipsEach: 2 }, { deal: 'fresh' }, { colours: ['blue', 'red'] }])(
    'is well ahead of sensible, and sensible of careless, with %j',
    (changes) => {
      const [careless, sensible, expert] = LEVELS.map((level) => solo(changes, level).state.players[0].moves);
      expect(expert).toBeLessThan(sensible * 0.88);
      expect(sensible).toBeLessThan(careless * 0.92);
    },
  );

  test('picks the cargo that pays, to reach a sum', () => {
    const { moves, counted } = solo({ variant: 'business', target: 500_000 }, 'expert').state.players[0];
    expect(counted).toBeLessThan(14);
    expect(moves).toBeLessThan(62);
  });

  test('turns up every pile where cash is no object, and only some where it is', () => {
    const looks = (changes) =>
      solo({ conditions: ['broker'], ...changes }, 'expert').events.filter(({ type }) => type === 'looked')
        .length;
    expect(looks({})).toBe(29);
    expect(looks({ variant: 'business', target: 100_000 })).toBeLessThan(10);
  });

  test('pays the broker for a buried card that reaches the target at once', () => {
    const scene = new Scene(
      { variant: 'business', target: 90_000, colours: ['black', 'red'], conditions: ['broker'] },
      ['odessa'],
    );
    const [top, buried] = scene.keepOnly(from('odessa')).state.piles[dot('odessa')];
    const paying = ({ certificate }, pay, to) => ({
      certificate: { ...certificate, pay, to: dot(to) },
      faceUp: true,
    });
    const pile = [paying(top, 5_000, 'sydney'), paying(buried, 99_000, 'marseille')];
    scene.set({ piles: scene.state.piles.with(dot('odessa'), pile) });
    expect(played(scene.state, ['expert']).actions.slice(0, 3)).toEqual([
      `look.${dot('odessa')}`,
      `load.0.${buried.certificate.id}`,
      'throw',
    ]);
  });

  test('does not race a rival who is sure to be first', () => {
    const heading = (rivalPort) => {
      const scene = new Scene({ players: 2 }, ['lagos', rivalPort]).keepOnly(
        from('odessa', 'buenos-aires', 'sydney', 'murmansk'),
      );
      return tasks.hint({ view: scene.view }).port;
    };
    const unopposed = heading('yokohama');
    expect(heading(unopposed)).not.toBe(unopposed);
  });
});
