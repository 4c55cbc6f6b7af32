import { pick, stream } from '../../src/engine/chance.ts';
import { lowest } from '../../src/engine/lists.ts';
import { play, replay } from '../../src/engine/match.ts';
import { options } from '../../src/games/mercury/bots/helm.ts';
import { passageTo } from '../../src/games/mercury/bots/steering.ts';
import { mercury } from '../../src/games/mercury/rules/mercury.ts';
import { DEFAULT_SETUP } from '../../src/games/mercury/rules/setup.ts';

export function playOut(rules, setup, seed, choose, most = 5_000, opening = []) {
  let { match } = replay(rules, rules.readSetup(setup).value, seed, opening);
  while (match.actions.length < most && rules.actor(match.state) !== null) {
    match = play(match, choose(match.state, rules.legal(match.state))).match;
  }
  return match;
}

/** Random legal play that never gives up. Another `taste` makes other choices on the same deal. */
export function randomMatch(rules, setup, seed, most, taste = 0) {
  const draw = stream(seed, 'test player', taste);
  const choose = (_, legal) =>
    pick(legal.length > 1 ? legal.filter(({ type }) => type !== 'give-up') : legal, draw);
  return playOut(rules, setup, seed, choose, most);
}

/** A beginner's Mercury: load whatever is on offer, and sail to the nearest port with work in it. */
export function nearestFirst(seed, changes = {}, most = 5_000, opening = []) {
  const setup = { ...DEFAULT_SETUP, ...changes };
  function choose(state, legal) {
    const of = (type) => legal.find((action) => action.type === type);
    const move = of('move');
    if (!move) return of('load') ?? of('throw') ?? of('end') ?? legal[0];
    const ship = state.ships[move.ship];
    const waiting = state.piles.flatMap((pile, port) => (pile.length > 0 ? [port] : []));
    const ports = [
      ...ship.holds.map((cargo) => cargo.certificate.to),
      ...(ship.holds.length < 2 ? waiting : []),
    ];
    const port = lowest(ports, (each) =>
      each === ship.at ? 99 : passageTo(state.setup, each).moves[ship.at],
    );
    return port === undefined
      ? move
      : { ...move, to: options(state.setup, ship, move.die, port)[0].landing.to };
  }
  return playOut(mercury, setup, seed, choose, most, opening);
}
