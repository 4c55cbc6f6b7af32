import { expect, test } from 'vitest';
import { replay } from '../../../src/engine/match.ts';
import { findingsAmong } from '../../../src/games/mercury/bots/review/findings.ts';
import { reckon } from '../../../src/games/mercury/bots/review/review.ts';
import { NEIGHBOURS } from '../../../src/games/mercury/data/board.ts';
import { mercury } from '../../../src/games/mercury/rules/mercury.ts';
import { trackOf } from '../../../src/games/mercury/ui/result/track.ts';
import { branchAt } from '../../../src/games/mercury/ui/review/branch.ts';
import { verdictOn } from '../../../src/games/mercury/ui/review/verdict.ts';
import { MERCURY, Sitting } from '../../loop/sitting.ts';
import { played } from '../bots/play.ts';
import { setupWith } from '../rules/scene.ts';

/** A careless run that now and then takes the last landing on the list. */
function wandering(changes, seed) {
  const setup = setupWith({ variant: 'business', target: 150_000, ...changes });
  const { actions } = played(mercury.start(setup, seed), ['careless'], (state, action) =>
    action.type === 'move' && state.round % 5 === 2
      ? mercury.legal(state).findLast(({ type }) => type === 'move')
      : action,
  );
  return replay(mercury, setup, seed, actions).match;
}

test('"Try from here" opens on the ship, the port and the move that the finding names', async () => {
  const kinds = new Set();
  for (const seed of [1, 2]) {
    const match = wandering({ shipsEach: 1 + (seed % 2) }, seed);
    const { setup, actions } = match;
    const { entries, verdicts } = reckon({ edition: 1, setup, seed, actions }, () => {});
    const findings = verdicts.flatMap((verdict) => findingsAmong(setup, entries, [verdict]));
    for (const finding of findings) {
      const { mistake } = finding;
      const branch = await new Sitting(MERCURY, setup, seed, branchAt(match, finding)).rest();
      const { question } = branch;
      kinds.add(mistake.type);
      expect(branch.session.view.value.players[0].moves).toBe(finding.move);
      expect(question.ship.id).toBe(finding.ship);
      if ('certificate' in mistake)
        expect(question).toMatchObject({ kind: 'load', certificate: mistake.certificate });
      else expect(question.kind === 'landing' ? question.port : question.preset).toBe(mistake.better);
    }
  }
  expect([...kinds]).toEqual(expect.arrayContaining(['start', 'course', 'steering', 'leave']));
});

test('the result draws every step sailed, and no line where a surprise moved the ship', () => {
  const setup = setupWith({ conditions: ['surprise'] });
  const run = played(mercury.start(setup, 1), ['careless'], (state, action) => {
    const sending = (move) =>
      move.type === 'move' && mercury.apply(state, move).events.some(({ type }) => type === 'sent');
    return (state.round < 80 && mercury.legal(state).find(sending)) || action;
  });
  const lines = trackOf(setup, run.events).legs;
  const steps = (ways) => ways.flatMap((dots) => dots.slice(1).map((next, index) => [dots[index], next]));
  expect(run.events.some(({ type }) => type === 'sent')).toBe(true);
  expect(steps(lines)).toEqual(
    steps(run.events.flatMap(({ type, path }) => (type === 'sailed' ? [path] : []))),
  );
  expect(steps(lines).every(([from, to]) => NEIGHBOURS[from].includes(to))).toBe(true);
});

test('moves saved by letting certificates be late are not praised', () => {
  const review = { luck: 0, decisions: -30, noise: 8, findings: [], lost: { played: 9, best: 1.2 } };
  expect(verdictOn(review)).toMatch(/^You lost about 7\scertificates more than best play does\. The dice/);
  expect(verdictOn({ ...review, lost: { played: 1, best: 1.2 } })).toMatch(
    /^Your decisions beat the computer/,
  );
});
