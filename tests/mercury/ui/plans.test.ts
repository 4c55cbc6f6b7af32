import { expect, test } from 'vitest';
import { play, startMatch } from '../../../src/engine/match.ts';
import { leadOver } from '../../../src/games/mercury/bots/track.ts';
import { distance, dotNamed } from '../../../src/games/mercury/data/board.ts';
import { mercury } from '../../../src/games/mercury/rules/mercury.ts';
import { DEFAULT_SETUP } from '../../../src/games/mercury/rules/setup.ts';
import { plansAfter, readNotes } from '../../../src/games/mercury/ui/driver/notes.ts';
import { percent, portsInOrder } from '../../../src/games/mercury/ui/driver/port-facts.ts';
import { questionIn } from '../../../src/games/mercury/ui/driver/questions.ts';
import { withSeatCount } from '../../../src/games/mercury/ui/setup/choices.ts';

const [odessa, novorossiysk, havana, london] = ['odessa', 'novorossiysk', 'havana', 'london'].map(dotNamed);
const load = (ship, port) => ({ type: 'load', ship, certificate: port });

const readPlans = (plans, ships) => readNotes({ plans }, withSeatCount(DEFAULT_SETUP, ships)).plans;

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

test('a course is dropped when a rival takes the cargo that it was for', () => {
  const { view, events } = after(
    withSeatCount(DEFAULT_SETUP, 2),
    { type: 'place', port: odessa },
    { type: 'place', port: novorossiysk },
    load(0, novorossiysk),
  );
  const plans = readPlans([null, { course: novorossiysk, queue: [london] }], 2);
  expect(plansAfter(plans, events, view)[1]).toEqual({ course: null, queue: [london], declined: [] });
});

test('a ship may choose to stay only while she is empty', () => {
  const staying = readPlans([{ course: odessa, declined: [odessa] }], 1);
  const placed = [DEFAULT_SETUP, { type: 'place', port: odessa }];
  expect(questionIn(after(...placed).view, { plans: staying })).toMatchObject({
    kind: 'course',
    preset: odessa,
  });
  expect(questionIn(after(...placed, load(0, odessa)).view, { plans: staying })).toMatchObject({
    kind: 'course',
    preset: null,
  });
});

test('plans from a file keep only what fits', () => {
  expect(readPlans([{ course: 99, queue: [3, 'x', -1, 31, 32], declined: {} }, 'junk', {}], 2)).toEqual([
    { course: null, queue: [3, 31], declined: [] },
    { course: null, queue: [], declined: [] },
  ]);
});

test('the lead over a ghost is a split time, which shrinks once the ghost is further on', () => {
  const track = (...fixes) => fixes.map(([moves, progress]) => ({ moves, progress, ships: [] }));
  const ghost = track([0, 0], [10, 1], [20, 2]);
  expect(leadOver(ghost, track([0, 0], [6, 1]), 6)).toBe(4);
  expect(leadOver(ghost, track([0, 0], [6, 1]), 15)).toBe(4);
  expect(leadOver(ghost, track([0, 0], [6, 1]), 23)).toBe(-3);
  expect(leadOver(ghost, track([0, 0], [12, 1]), 12)).toBe(-2);
});

test('a chance is never rounded to certainty or to none', () => {
  expect([0, 0.001, 0.5, 0.999, 1].map(percent)).toEqual([0, 1, 50, 99, 100]);
});
