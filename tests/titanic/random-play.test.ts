import { expect, test } from 'vitest';
import { range } from '../../src/engine/lists.ts';
import { GROUPS, KINDS } from '../../src/games/titanic/data/cards.ts';
import { PLACES } from '../../src/games/titanic/data/liner.ts';
import type { Action } from '../../src/games/titanic/rules/actions.ts';
import { PACES, type State } from '../../src/games/titanic/rules/state.ts';
import { titanic } from '../../src/games/titanic/rules/titanic.ts';

import { checkGame, PLAYERS, playRandomly } from './random-players.ts';

test.each(Object.entries(PLAYERS))(
  'random play %s ends, with every card in a legal place',
  (_name, player) => {
    for (const seed of range(16)) expect(() => checkGame(seed, player)).not.toThrow();
  },
);

const EVERY_TOKEN = range(32)
  .flatMap((card) => [
    ...['brief', 'duty', 'wait', 'round', 'exchange', 'free', 'choose'].map((type) => `${type}.${card}`),
    ...PLACES.flatMap(({ name }) => [`move.${card}.${name}`, `go.${card}.${name}`]),
    ...PACES.flatMap((pace) => [
      ...GROUPS.map(({ id }) => `fetch.${card}.${id}.${pace}`),
      ...['S4', 'S6', 'S8', 'B10', 'S5'].map((goal) => `lead.${card}.${goal}.${pace}`),
    ]),
  ])
  .concat(
    'play',
    ...range(6).map((boat) => ['load', 'launch', 'hold'].map((type) => `${type}.${boat + 1}`)),
    ...KINDS.map((kind) => [`wait-all.${kind}`, ...PLACES.map(({ name }) => `send.${kind}.${name}`)]),
  );

test('legal lists exactly the actions that are accepted', () => {
  const actions = EVERY_TOKEN.map((token) => titanic.decode(token) as Action);
  expect(actions.map(titanic.encode)).toEqual(EVERY_TOKEN);
  let visits = 0;
  for (const seed of range(3)) {
    playRandomly(seed, PLAYERS['sensibly with slips'], (state) => {
      if (visits++ % 12 !== 0 && state.position.choice?.type !== 'launch') return;
      const accepted = actions.filter((action) => titanic.apply(state, action).ok);
      expect(titanic.legal(state).map(titanic.encode).sort()).toEqual(accepted.map(titanic.encode).sort());
    });
  }
});

test('applying an action and viewing leave the old state untouched, and the view has no seed', () => {
  const states: [State, string][] = [];
  playRandomly(987_654_321, PLAYERS['sensibly with slips'], (state) => {
    states.push([state, JSON.stringify(state)]);
    expect(JSON.stringify(titanic.view(state))).not.toMatch(/seed|987654321/);
  });
  for (const [state, before] of states) expect(JSON.stringify(state)).toBe(before);
});

test.each([
  '',
  'play.1',
  'load.0',
  'load.7',
  'move.32.S4',
  'move.01.S4',
  'move.0.C6',
  'go.0',
  'send.cook.S4',
  'constructor',
])('“%s” is no action', (token) => expect(titanic.decode(token)).toBeNull());

test('an action that names nothing in the game is refused, not thrown', () => {
  const state = titanic.start({ berths: 'standard', roles: [0, 0, 0] }, 1);
  expect(titanic.apply(state, { type: 'move', card: 99, to: 0 })).toEqual({
    ok: false,
    reason: 'unknown-action',
  });
});

test.each([
  [null, 'bad-setup'],
  [{ berths: 'mixed', roles: [0, 0, 0] }, 'bad-setup'],
  [{ berths: 'standard' }, 'bad-roles'],
  [{ berths: 'standard', roles: [0, 0] }, 'bad-roles'],
  [{ berths: 'standard', roles: [0, 3, 0] }, 'bad-roles'],
  [{ berths: 'standard', roles: [0, '1', 0] }, 'bad-roles'],
])('the set-up %j is refused as %s', (setup, reason) => {
  expect(titanic.readSetup(setup)).toEqual({ ok: false, reason });
});

test('people are numbered as they appear, so that equal set-ups are written alike', () => {
  expect(titanic.readSetup({ roles: [null, 2, 1], berths: 'shuffled', extra: 1 })).toEqual({
    ok: true,
    value: { berths: 'shuffled', roles: [null, 0, 1] },
  });
});
