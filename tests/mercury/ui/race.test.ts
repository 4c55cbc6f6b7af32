import { expect, test, vi } from 'vitest';
import { tasks } from '../../../src/games/mercury/bots/index.ts';
import { createRace } from '../../../src/games/mercury/ui/pace/race.ts';
import { racingOf } from '../../../src/games/mercury/ui/pace/racing.ts';
import { ghostSetting } from '../../../src/games/mercury/ui/settings.ts';
import { MERCURY, Sitting } from '../../loop/sitting.ts';
import { dot, setupWith } from '../rules/scene.ts';

vi.mock('../../../src/games/mercury/ui/think.ts', () => ({ think: null }));

const SETUP = setupWith({ variant: 'business', target: 300_000 });
const PAR = { setup: SETUP, seed: 4, actions: tasks.par({ edition: 1, setup: SETUP, seed: 4 }, () => {}) };

/** A game raced against par, played action by action. */
function racing(sitting = new Sitting(MERCURY, SETUP, 4), findGhost = async () => PAR) {
  const { session } = sitting;
  const asked = [];
  const race = createRace(session.match, findGhost, async (input) => {
    asked.push(input);
    return tasks.split(input, () => {});
  });
  race.follow();
  const pace = () => new Promise((resolve) => setTimeout(() => resolve(race.pace.value)));
  const legal = (type) => session.view.value.legal.filter((action) => action.type === type);
  function sail(throws, pick = 0) {
    for (let left = throws; left > 0; left--) {
      for (const action of legal('load')) session.act(action);
      if (session.view.value.turn.thrown) session.act({ type: 'end' });
      session.act({ type: 'throw' });
      session.act(legal('move').at(pick));
    }
  }
  if (session.view.value.placing) session.act({ type: 'place', port: dot('odessa') });
  return { sitting, session, asked, pace, legal, sail };
}

test('nothing that free undo can take back changes the pace, or costs any work', async () => {
  const { session, asked, pace, legal } = racing();
  session.act({ type: 'stay', ship: 0 });
  session.act({ type: 'throw' });
  session.act(legal('load')[0]);
  expect([await pace(), asked]).toEqual([null, []]);

  session.act({ type: 'throw' });
  const shown = await pace();
  expect(shown.ghost.lead.moves).toBe(shown.ghost.finish - shown.finish);
  const { length } = session.match.value.actions;
  for (const landing of legal('move')) {
    session.act(landing);
    expect(await pace()).toBe(shown);
    session.undoTo(length);
  }
  expect(asked).toHaveLength(2);
  expect(session.save.value.practice).toBe(false);
});

test('a reload shows the same pace, also after throws were taken back and played another way', async () => {
  const { sitting, session, pace, sail } = racing();
  sail(3);
  const [early, { length }] = [await pace(), session.match.value.actions];
  for (let throws = 0; throws < 4; throws++) {
    sail(1);
    await pace();
  }
  session.undoTo(length);
  expect(await pace()).toEqual(early);
  sail(6, -1);
  const shown = await pace();
  expect(shown.move).toBe(9);
  expect(await racing(sitting.reloaded()).pace()).toEqual(shown);
});

test('par’s own moves are level with par', async () => {
  const { pace } = racing(new Sitting(MERCURY, SETUP, 4, { actions: PAR.actions.slice(0, 30) }));
  expect((await pace()).ghost.lead.worth).toBe(0);
});

test('with no ghost to be had, the finish is still projected', async () => {
  const { pace, sail } = racing(undefined, () => Promise.reject(new Error('No storage')));
  sail(1);
  expect(await pace()).toMatchObject({ move: 1, finish: expect.any(Number), ghost: null });
});

test.each(['par', 'best', 'off'])(
  'a challenge is raced against its sender with the ghost set to %s',
  (chosen) => {
    ghostSetting.choose(chosen);
    const sourceWith = (rival) => {
      const { session } = new Sitting(MERCURY, SETUP, 4);
      return racingOf({ ...session, save: { value: { ...session.save.value, rival } } }).source.value;
    };
    expect(sourceWith({ actions: PAR.actions })).toBe('rival');
    expect(sourceWith(null)).toBe(chosen === 'off' ? null : chosen);
  },
);
