import { expect, test } from 'vitest';
import { tasks } from '../../../src/games/mercury/bots/index.ts';
import { leadOver } from '../../../src/games/mercury/bots/pace.ts';
import { playOut } from '../../../src/games/mercury/bots/par.ts';
import { project } from '../../../src/games/mercury/bots/projection.ts';
import { withoutLuck } from '../../../src/games/mercury/bots/review/best-play.ts';
import { mercury } from '../../../src/games/mercury/rules/mercury.ts';
import { raceAgainstPar } from '../../balance/mercury-forecasts.ts';
import { setupWith } from '../rules/scene.ts';
import { decisions } from './play.ts';

/** The position just after the first throw at or beyond a move. */
function thrownAt(setup, seed, move, level = 'sensible') {
  for (const { state, events } of decisions(mercury.start(setup, seed), [level])) {
    if (state.players[0].moves >= move && events.some(({ type }) => type === 'thrown')) return state;
  }
}

test.each([1, 2])('taking the easy jobs first shows as behind par by move 60, seed %i', (seed) => {
  const { lead, margin } = raceAgainstPar(seed);
  expect(margin).toBeLessThanOrEqual(-20);
  expect(lead).toBeLessThanOrEqual(-10);
  // The rest of the loss is still to be made.
  expect(lead).toBeGreaterThan(margin);
});

test.each([
  ['30 certificates', {}, 60],
  ['two ships', { shipsEach: 2 }, 40],
  ['yellow dots and fees', { conditions: ['surprise', 'fees'] }, 60],
  ['terms', { conditions: ['dispatcher'] }, 120],
  ['face-down cards', { conditions: ['broker'], deal: 'fresh' }, 60],
  ['buried cards', { colours: ['black', 'red'] }, 120],
  ['a sum', { variant: 'business', target: 500_000 }, 20],
  ['a sum beyond the cards laid out', { variant: 'business', target: 1_200_000 }, 120],
])('with %s, the expert taking over finishes as projected, dice apart', (_name, changes, move) => {
  const state = thrownAt(setupWith(changes), 5, move);
  const { finish, doubt } = project(mercury.view(state), []);
  expect(Math.abs(finish - withoutLuck(state).moves)).toBeLessThanOrEqual(doubt + 2);
  expect(doubt).toBeLessThan(finish / 6);
});

test('the order of hidden cards and the dice to come have no bearing on a projection', () => {
  const state = thrownAt(setupWith({ colours: ['black', 'red', 'blue'] }), 1, 250);
  const piles = state.piles.map(([top, ...buried]) => (top ? [top, ...buried.toReversed()] : []));
  expect(piles).not.toEqual(state.piles);
  expect(project(mercury.view({ ...state, piles, seed: 2 }), [])).toEqual(project(mercury.view(state), []));
});

test('a run that has ended is projected at its result', () => {
  const setup = setupWith({ variant: 'business', target: 100_000 });
  const { actions, state } = playOut(mercury.start(setup, 1), ['expert']);
  const split = tasks.split({ run: { setup, seed: 1, actions }, move: 500, known: null }, () => {});
  expect(split.finish).toBeCloseTo(state.players[0].moves);
});

test('a certificate lost outweighs any lead in moves', () => {
  const lead = leadOver(setupWith(), { finish: 190, lost: 0 }, { finish: 140, lost: 1 });
  expect(lead).toMatchObject({ moves: 50, certificates: -1 });
  expect(lead.worth).toBeLessThan(0);
});
