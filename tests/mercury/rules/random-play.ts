import { pick, stream } from '../../../src/engine/chance.ts';
import { lowest } from '../../../src/engine/lists.ts';
import { distance } from '../../../src/games/mercury/data/board.ts';
import { COLOURS } from '../../../src/games/mercury/data/certificates.ts';
import { mercury } from '../../../src/games/mercury/rules/mercury.ts';
import { balancedTypeCounts, CONDITION_IDS } from '../../../src/games/mercury/rules/setup.ts';
import { setupWith } from './scene.ts';

/** `mix` is 0 to 63: a bit for each condition and one for the variant. */
export function mixedSetup(mix, players, shipsEach, seed, changes = {}) {
  const draw = stream(seed, 'set-up');
  const conditions = CONDITION_IDS.filter((_, bit) => mix & (1 << bit));
  const variant = mix & 32 ? 'business' : 'record';
  const ships = players * shipsEach;
  const types = pick(balancedTypeCounts(ships), draw);
  return setupWith({
    variant,
    conditions,
    players,
    shipsEach,
    target: variant === 'business' && players === 1 ? pick([100_000, 1_200_000], draw) : null,
    ...(conditions.includes('register')
      ? { registers: Array.from({ length: ships }, (_, ship) => COLOURS[ship % types]) }
      : { colours: COLOURS.slice(0, draw(1, 2)) }),
    ...changes,
  });
}

function portsWanted(state, ship) {
  if (ship.holds.length > 0) return ship.holds.map((cargo) => cargo.certificate.to);
  return [...state.piles.flat(), ...state.reservations]
    .filter(({ certificate }) => (ship.register ?? certificate.colour) === certificate.colour)
    .map(({ certificate }) => certificate.from);
}

/** Makes for cargo and its port, but `whims` times in a hundred tries any type of action instead. */
function choose(state, legal, draw, whims) {
  const ofType = (...types) => legal.filter(({ type }) => types.includes(type));
  if (state.placing || state.turn.diversion) return pick(legal, draw);
  if (draw(1, 100) <= whims) {
    const rare = draw(1, 100) === 1 ? [] : ['give-up', 'last-round'];
    const types = [...new Set(legal.map(({ type }) => type))].filter((type) => !rare.includes(type));
    return pick(ofType(pick(types, draw)), draw);
  }
  const moves = ofType('move');
  const wanted = moves.length > 0 ? portsWanted(state, state.ships[moves[0].ship]) : [];
  const nearest = lowest(
    moves.filter(({ ship }) => ship === moves[0].ship),
    ({ to }) => Math.min(999, ...wanted.map((port) => distance(to, port))),
  );
  return ofType('load', 'reserve')[0] ?? nearest ?? ofType('throw', 'end')[0];
}

/** Yields each step of a seeded game, to its end. */
export function* randomPlay(setup, seed, whims = 15) {
  const draw = stream(seed, 'random-play');
  let state = mercury.start(setup, seed);
  for (let count = 0; mercury.actor(state) !== null; count++) {
    if (count > 50_000) throw new Error('An endless game');
    const action = choose(state, mercury.legal(state), draw, whims);
    if (!action) throw new Error('A dead end');
    const step = mercury.apply(state, action);
    if (!step.ok) throw new Error(`A listed action is refused as ${step.reason}`);
    yield { before: state, action, ...step };
    state = step.state;
  }
}
