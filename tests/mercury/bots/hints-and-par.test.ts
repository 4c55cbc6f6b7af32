import { expect, test } from 'vitest';
import { seedFromText } from '../../../src/engine/chance.ts';
import { replay } from '../../../src/engine/match.ts';
import { tasks } from '../../../src/games/mercury/bots/index.ts';
import { mercury } from '../../../src/games/mercury/rules/mercury.ts';
import { boundForHavana, dot, from, Scene, setupWith } from '../rules/scene.ts';
import { played } from './play.ts';

const EVERY_CONDITION = {
  conditions: ['surprise', 'register', 'dispatcher', 'broker', 'fees'],
  shipsEach: 2,
  registers: ['black', 'red'],
};

// If one of these changes, raise PAR_PLAYER in src/storage/save.ts, so that stored pars are worked out again.
test.each([
  ['30 black', {}, 1, 133, 4203516685],
  ['a fresh deal', { deal: 'fresh' }, 2, 126, 3805766691],
  ['60 certificates', { colours: ['blue', 'green'] }, 3, 249, 1159891513],
  ['two ships', { shipsEach: 2 }, 4, 120, 1829126146],
  ['500,000', { variant: 'business', target: 500_000 }, 5, 51, 3230194205],
  ['every condition', { ...EVERY_CONDITION, variant: 'business', target: 300_000 }, 6, 62, 1460356962],
  ['Dispatcher and Surprise', { conditions: ['surprise', 'dispatcher'] }, 7, 207, 791595216],
])('par is fixed for %s', (_name, changes, seed, moves, fingerprint) => {
  const setup = setupWith(changes);
  const progress = [];
  const actions = tasks.par({ edition: 1, setup, seed }, (share) => progress.push(share));
  const { finished, turn } = mercury.summary(replay(mercury, setup, seed, actions).match.state);
  expect([finished, turn, seedFromText(actions.join())]).toEqual([true, moves, fingerprint]);
  expect(progress).toEqual(progress.toSorted((first, second) => first - second));
  expect(progress.at(-1)).toBe(1);
});

test('par refuses an edition that it does not know', () => {
  expect(() => tasks.par({ edition: 2, setup: setupWith(), seed: 1 }, () => {})).toThrow('no edition 2');
});

test('a hint names the action, the port and why', () => {
  const hintFor = (scene) => tasks.hint({ view: scene.view });
  const start = hintFor(new Scene().keepOnly(from('odessa')));
  expect(start).toMatchObject({ action: { type: 'place', port: dot('odessa') }, reason: { type: 'start' } });

  const inOdessa = new Scene({}, ['odessa']).keepOnly(from('odessa'));
  expect(hintFor(inOdessa).reason).toEqual({ type: 'load', certificate: inOdessa.pile('odessa')[0] });

  expect(hintFor(boundForHavana().keepOnly(() => false))).toMatchObject({
    action: { type: 'throw' },
    port: dot('havana'),
    reason: { type: 'deliver', count: 1, pay: 58_000 },
  });

  const away = new Scene({}, ['london']).keepOnly(from('odessa'));
  expect(hintFor(away).reason).toMatchObject({
    type: 'fetch',
    port: dot('odessa'),
    certificate: { pay: 58_000 },
  });

  const poorCargo = new Scene({ variant: 'business', target: 58_000 }, ['marseille']).keepOnly(
    from('odessa', 'marseille', 'sydney'),
  );
  const [card] = poorCargo.state.piles[dot('marseille')];
  const junk = { ...card, certificate: { ...card.certificate, pay: 1_000, to: dot('sydney') } };
  poorCargo.set({ piles: poorCargo.state.piles.with(dot('marseille'), [junk]) });
  expect(hintFor(poorCargo).reason).toMatchObject({ type: 'leave', port: dot('odessa') });
});

test('following nothing but hints finishes a game near par', () => {
  const setup = setupWith({ ...EVERY_CONDITION, variant: 'business', target: 300_000 });
  const { state } = played(
    mercury.start(setup, 3),
    ['careless'],
    (now) => tasks.hint({ view: mercury.view(now) }).action,
  );
  expect(state.ending).toBe('target');
  const par = played(mercury.start(setup, 3), ['expert']).state;
  expect(state.players[0].moves).toBeLessThan(par.players[0].moves * 1.2);
});
