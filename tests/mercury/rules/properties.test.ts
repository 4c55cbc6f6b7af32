import fc from 'fast-check';
import { expect, test } from 'vitest';
import { range } from '../../../src/engine/lists.ts';
import { replay } from '../../../src/engine/match.ts';
import { mercury } from '../../../src/games/mercury/rules/mercury.ts';
import { refusalTexts } from '../../../src/games/mercury/rules/refusals.ts';
import { mixedSetup, randomPlay } from './random-play.ts';

const anyGame = fc
  .tuple(fc.nat(63), fc.integer({ min: 1, max: 6 }), fc.constantFrom(1, 2), fc.nat(0xffffffff))
  .map(([mix, players, ships, seed]) => ({ setup: mixedSetup(mix, players, ships, seed), seed }));

/** Checks every `stride`th step of some random games. */
function forSteps(stride, check) {
  const property = fc.property(fc.noBias(anyGame), ({ setup, seed }) => {
    let index = seed;
    for (const step of randomPlay(setup, seed)) if (index++ % stride === 0) check(step);
  });
  fc.assert(property, { numRuns: 20, endOnFailure: true });
}

function freeze(value) {
  if (typeof value !== 'object' || value === null || Object.isFrozen(value)) return;
  for (const part of Object.values(Object.freeze(value))) freeze(part);
}

function conceivableTokens(state) {
  const ships = [...activeIds(state), (state.turn.seat * state.setup.shipsEach + 2) % 13, 99];
  return [
    ...['throw', 'end', 'last-round', 'give-up'],
    ...range(13).map((ship) => `stay.${ship}`),
    ...range(40).flatMap((port) => [`place.${port}`, `divert.${port}`, `look.${port}`]),
    ...range(121).flatMap((id) => [
      `reserve.${id}`,
      `give-back.${id}`,
      ...ships.map((ship) => `load.${ship}.${id}`),
    ]),
    ...ships.flatMap((ship) =>
      [0, 3, 7, ...state.turn.dice].flatMap((die) => range(276).map((to) => `move.${ship}.${die}.${to}`)),
    ),
  ];
}

const activeIds = (state) => state.ships.filter(({ seat }) => seat === state.turn.seat).map(({ id }) => id);

test('every listed action applies, and any other is refused by name', () => {
  forSteps(90, ({ before }) => {
    const accepted = new Set();
    const reasons = new Set();
    for (const token of conceivableTokens(before)) {
      const step = mercury.apply(before, mercury.decode(token));
      if (step.ok) accepted.add(token);
      else reasons.add(step.reason);
    }
    expect(mercury.legal(before).map(mercury.encode).sort()).toEqual([...accepted].sort());
    expect(Object.keys(refusalTexts.ru)).toEqual(expect.arrayContaining([...reasons]));
  });
});

test('apply never changes the state it is given', () => {
  // The next action is applied to this state, and a write to a frozen object throws.
  forSteps(1, ({ state }) => freeze(state));
});

test('a log replays to the same state, which is plain data', () => {
  const property = fc.property(anyGame, ({ setup, seed }) => {
    const steps = [...randomPlay(setup, seed)];
    const log = steps.map(({ action }) => mercury.encode(action));
    expect(replay(mercury, setup, seed, log).match.state).toEqual(structuredClone(steps.at(-1).state));
  });
  fc.assert(property, { numRuns: 20, endOnFailure: true });
});

test('the view is the same whatever the seed and the hidden cards are', () => {
  forSteps(40, ({ state }) => {
    const colourShows = state.setup.colours.length === 1 || state.setup.conditions.includes('register');
    const other = (card) => ({ id: 999, from: card.from, colour: colourShows ? card.colour : 'red' });
    const piles = state.piles.map((pile) =>
      pile.map((card) => (card.faceUp ? card : { ...card, certificate: other(card.certificate) })),
    );
    const changed = { ...state, seed: state.seed ^ 1, throws: 0, certificates: [], piles };
    expect(JSON.stringify(mercury.view(changed))).toBe(JSON.stringify(mercury.view(state)));
  });
});

test('a step that throws a die or turns up a card says that it revealed something', () => {
  const hidden = (state) => state.piles.flat().filter((card) => !card.faceUp).length;
  forSteps(7, ({ before, state, revealed }) => {
    if (state.layouts !== before.layouts) return;
    expect(revealed).toBe(state.throws > before.throws || hidden(state) < hidden(before));
  });
});

test.each([
  '',
  'sail',
  'throw.',
  'throw.1',
  'move.0.4',
  'place.01',
  'place.-1',
  'place.1e1',
  'place.1000',
  'constructor',
])('%j is no action', (token) => {
  expect(mercury.decode(token)).toBeNull();
});
