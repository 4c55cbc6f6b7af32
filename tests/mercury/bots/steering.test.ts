import { describe, expect, test } from 'vitest';
import { range, sum } from '../../../src/engine/lists.ts';
import { chanceOnTime, hasTradeOff, options, shareDice } from '../../../src/games/mercury/bots/helm.ts';
import { passageTo } from '../../../src/games/mercury/bots/steering.ts';
import { DOT_COUNT, distance, isPort, NEIGHBOURS, PORTS } from '../../../src/games/mercury/data/board.ts';
import { bookCertificates } from '../../../src/games/mercury/data/certificates.ts';
import { surpriseOn } from '../../../src/games/mercury/data/surprises.ts';
import { landings } from '../../../src/games/mercury/rules/landings.ts';
import { boundForHavana, dot, Scene, setupWith } from '../rules/scene.ts';

const FACES = [1, 2, 3, 4, 5, 6];
const DOTS = range(DOT_COUNT);

/** Walks the board itself, and shares no code with steering or with the rules' landings. */
function stops(from, pips, previous = -1) {
  return NEIGHBOURS[from]
    .filter((next) => next !== previous)
    .flatMap((next) => (pips === 1 || isPort(next) ? [next] : stops(next, pips - 1, from)));
}

function fewestExpectedMoves(port, surprises) {
  const reach = DOTS.map((from) => FACES.map((die) => stops(from, die)));
  let moves = DOTS.map(() => 0);
  const onward = (stop) => {
    const event = surprises ? surpriseOn(stop) : null;
    if (event?.sinks) return Infinity;
    return (
      (event?.missed ?? 0) +
      Math.min(...(event?.sentTo.length ? event.sentTo : [stop]).map((end) => moves[end]))
    );
  };
  for (let round = 0; round < 40; round++) {
    moves = DOTS.map((from) =>
      from === port ? 0 : 1 + sum(reach[from].map((ends) => Math.min(...ends.map(onward)))) / 6,
    );
  }
  return moves;
}

describe.each([[[]], [['surprise']]])('with conditions %j', (conditions) => {
  const setup = setupWith({ conditions });

  test.each(['havana', 'odessa', 'kuwait', 'sydney'])(
    'steering to %s takes the fewest expected moves',
    (name) => {
      const { moves } = passageTo(setup, dot(name));
      const fewest = fewestExpectedMoves(dot(name), conditions.length > 0);
      expect(Math.max(...DOTS.map((from) => Math.abs(moves[from] - fewest[from])))).toBeLessThan(0.002);
    },
  );

  test('the chances of arriving in time add up to the expected moves', () => {
    const passage = passageTo(setup, dot('havana'));
    const expected = sum(range(60).map((allowed) => 1 - passage.chanceWithin(dot('odessa'), allowed)));
    expect(expected).toBeCloseTo(passage.moves[dot('odessa')], 2);
  });

  test('every drawn route runs dot by dot to its port', () => {
    const broken = PORTS.flatMap(({ dot: port }) =>
      DOTS.filter((from) => {
        const route = passageTo(setup, port).route(from);
        const joined = route.slice(1).every((next, index) => NEIGHBOURS[route[index]].includes(next));
        return (
          !joined || route[0] !== from || route.at(-1) !== port || route.length > distance(from, port) + 4
        );
      }),
    );
    expect(broken).toEqual([]);
  });
});

test('no die and no port makes steering stop in the Bermuda Triangle', () => {
  const scene = new Scene({ conditions: ['surprise'] }, ['havana']);
  const risky = DOTS.flatMap((at) => FACES.map((die) => ({ at, die }))).filter(({ at, die }) =>
    landings(at, die).some(({ to }) => to === dot('bermuda')),
  );
  const chosen = risky.flatMap(({ at, die }) =>
    PORTS.map((port) => options(scene.state.setup, { ...scene.ship(), at }, die, port.dot)[0].landing.to),
  );
  expect(risky.length).toBeGreaterThan(10);
  expect(chosen).not.toContain(dot('bermuda'));
});

test('a Businessman gives up a little time to save fees, and a Record holder does not', () => {
  const [record, business] = ['record', 'business'].map((variant) =>
    passageTo(setupWith({ variant, conditions: ['fees'] }), dot('singapore')),
  );
  expect(sum([...business.cash])).toBeGreaterThan(sum([...record.cash]));
  expect(sum([...business.moves])).toBeGreaterThan(sum([...record.moves]));
  expect(sum([...record.moves])).toBeCloseTo(sum([...passageTo(setupWith(), dot('singapore')).moves]), 1);
});

test('a direct trip meets its term about 96 times in 100, and less often after a missed move', () => {
  const scene = new Scene({ conditions: ['dispatcher'] }, ['odessa']);
  const mean = (ship) =>
    sum(bookCertificates('black').map((card) => chanceOnTime(scene.state.setup, ship, card))) / 30;
  expect(mean(scene.ship())).toBeCloseTo(0.96, 1);
  expect(mean({ ...scene.ship(), missed: 1 })).toBeLessThan(0.85);
});

test('the small die goes to the ship that is all but there', () => {
  const scene = new Scene({ shipsEach: 2 }, ['odessa', 'odessa']).put(NEIGHBOURS[dot('havana')][0], 1);
  expect(shareDice(scene.throw(1, 6).state, () => dot('havana'))).toEqual([6, 1]);
});

test('a landing has a trade-off only where a condition makes one', () => {
  const tradeOffs = (changes) => {
    const scene = boundForHavana(changes);
    const { setup } = scene.state;
    return DOTS.flatMap((at) =>
      FACES.filter((die) => hasTradeOff(setup, options(setup, { ...scene.ship(), at }, die, dot('havana')))),
    ).length;
  };
  expect(tradeOffs({})).toBe(0);
  const share = tradeOffs({ variant: 'business', conditions: ['surprise', 'fees'] }) / (DOT_COUNT * 6);
  expect(share).toBeGreaterThan(0);
  expect(share).toBeLessThan(0.15);
});
