import { expect, test } from 'vitest';
import { play, replay, rewind, startMatch } from '../../src/engine/match.ts';
import { compareScores, refuse } from '../../src/engine/rules.ts';

/** Two seats who may step, peek at something hidden, or pass. */
const rules = {
  start: () => ({ seat: 0, steps: 0 }),
  actor: (state) => state.seat,
  encode: (action) => action,
  decode: (token) => (['step', 'peek', 'pass', 'cheat'].includes(token) ? token : null),
  apply({ seat, steps }, action) {
    if (action === 'cheat') return refuse('no-cheating');
    const state = { seat: action === 'pass' ? 1 - seat : seat, steps: steps + 1 };
    return { ok: true, state, events: [action], revealed: action === 'peek' };
  },
};

const played = (log) => log.reduce((match, action) => play(match, action).match, startMatch(rules, null, 1));

test.each([
  [[], 0],
  [['step', 'step'], 0],
  [['step', 'peek'], 2],
  [['step', 'peek', 'step', 'step'], 2],
  [['peek', 'step', 'pass', 'step'], 3],
])('after %j free undo stops at %i, in play and in replay', (log, floor) => {
  expect(played(log).undoFloor).toBe(floor);
  expect(replay(rules, null, 1, log).match).toEqual(played(log));
});

test('a refused action is named and changes nothing', () => {
  const match = played(['step']);
  expect(play(match, 'cheat')).toEqual({ ok: false, reason: 'no-cheating' });
  expect(match).toEqual(played(['step']));
});

test('replay names the first bad action and its place', () => {
  expect(replay(rules, null, 1, ['step', 'cheat', '?'])).toMatchObject({ reason: 'no-cheating', index: 1 });
  expect(replay(rules, null, 1, ['?'])).toMatchObject({ reason: 'unknown-action', index: 0 });
});

test('rewinding gives the match as it stood, and tells each step', () => {
  const told = [];
  const match = rewind(played(['peek', 'step', 'pass']), 2, (step, _, index) =>
    told.push([index, ...step.events]),
  );
  expect(match).toEqual(played(['peek', 'step']));
  expect(told.join(' ')).toBe('0,peek 1,step');
});

test('scores compare item by item', () => {
  expect(compareScores([0, 200], [1, 100])).toBeLessThan(0);
  expect(compareScores([0, 200], [0, 100])).toBeGreaterThan(0);
  expect(compareScores([0, 200], [0, 200])).toBe(0);
});
