import { expect, test } from 'vitest';
import { play, startMatch } from '../../../src/engine/match.ts';
import { distance, dotNamed } from '../../../src/games/mercury/data/board.ts';
import { mercury } from '../../../src/games/mercury/rules/mercury.ts';
import { DEFAULT_SETUP } from '../../../src/games/mercury/rules/setup.ts';
import { percent, portsInOrder } from '../../../src/games/mercury/ui/plan/port-facts.ts';

const [odessa, havana, london] = ['odessa', 'havana', 'london'].map(dotNamed);
const load = (ship, port) => ({ type: 'load', ship, certificate: port });

function after(setup, ...actions) {
  let played = { match: startMatch(mercury, setup, 1), events: [] };
  for (const action of actions) played = play(played.match, action);
  return { view: mercury.view(played.match.state), events: played.events };
}

test('port cards put the ports with work first, and each part nearest first', () => {
  const { view } = after(DEFAULT_SETUP, { type: 'place', port: odessa }, load(0, odessa));
  const ship = view.ships[0];
  const { withWork, others } = portsInOrder(view, ship);
  const distances = withWork.map((port) => distance(odessa, port));
  expect(distances).toEqual(distances.toSorted((first, second) => first - second));
  expect([withWork.length, others.length]).toEqual([29, 2]);

  const full = { ...ship, holds: [...ship.holds, { certificate: { to: london }, age: 0 }] };
  expect(portsInOrder(view, full).withWork).toEqual([london, havana]);
});

test('a chance is never rounded to certainty or to none', () => {
  expect([0, 0.001, 0.5, 0.999, 1].map(percent)).toEqual([0, 1, 50, 99, 100]);
});
