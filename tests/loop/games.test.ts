import { describe, expect, test } from 'vitest';
import { stream } from '../../src/engine/chance.ts';
import { DEFAULT_SETUP, readSetup } from '../../src/games/mercury/rules/setup.ts';
import { loadDecision } from '../../src/games/mercury/ui/driver/decisions.ts';
import { MERCURY, Sitting, TITANIC } from './sitting.ts';

const seat = (colour, captain = null) => ({ name: '', captain, colour, registers: [] });
const mercuryWith = (changes) => readSetup({ ...DEFAULT_SETUP, ...changes }).value;
const CONDITIONS = ['surprise', 'dispatcher', 'broker', 'fees'];

const GAMES = [
  ['a record run', MERCURY, DEFAULT_SETUP],
  [
    'a money run with two ships',
    MERCURY,
    mercuryWith({ variant: 'business', target: 400_000, shipsEach: 2, conditions: CONDITIONS }),
  ],
  ['a person against a captain', MERCURY, mercuryWith({ seats: [seat('red'), seat('teal', 'sensible')] })],
  [
    'two people and a captain',
    MERCURY,
    mercuryWith({
      seats: [seat('red'), seat('pink'), seat('teal', 'careless')],
      shipsEach: 2,
      conditions: CONDITIONS,
      roundLimit: 15,
    }),
  ],
  ['a night alone', TITANIC, { berths: 'standard', roles: [0, 0, 0] }],
  ['a night for three', TITANIC, { berths: 'shuffled', roles: [0, 1, 2] }],
  ['a night with the computer', TITANIC, { berths: 'standard', roles: [null, 0, null] }],
];

/** One decision, which a tap now and then interrupts. */
async function decide(sitting, draw) {
  const { play, question } = sitting;
  if (question.kind === 'load') play.decide(loadDecision(play.notes.value, question, draw(0, 5) > 0));
  else play.commit();
  if (draw(0, 5) === 0) play.stop();
  await sitting.rest();
}

describe.each(GAMES)('%s', (_, game, setup) => {
  test.each([1, 2])('is played to the end, and a reload changes nothing, with seed %i', async (seed) => {
    const draw = stream(seed, 'test');
    let sitting = await new Sitting(game, setup, seed).rest();
    let undone = 0;
    for (let decisions = 0; !sitting.play.over.value; decisions++) {
      expect(decisions).toBeLessThan(1500);
      sitting.chooseAny(draw);
      const twin = sitting.reloaded();
      expect(twin.shows()).toEqual(sitting.shows());
      if (
        draw(0, sitting.session.save.value.summary.solo ? 7 : 2) === 0 &&
        ['free', 'practice'].includes(sitting.play.canUndo.value)
      ) {
        await Promise.all([sitting.undo(), twin.undo()]);
        expect(twin.shows()).toEqual(sitting.shows());
        undone++;
        sitting = twin;
      } else await decide(sitting, draw);
      expect(sitting.refusals).toEqual([]);
    }
    expect(undone).toBeGreaterThan(0);
    expect(sitting.session.save.value.summary.finished).toBe(true);
    expect(sitting.session.save.value.notes.journal.marks).toEqual([]);
  });

  test('takes back each whole decision, with its notes and its card', async () => {
    const draw = stream(3, 'test');
    const sitting = await new Sitting(game, setup, 3).rest();
    let checked = 0;
    for (let decisions = 0; decisions < 40; decisions++) {
      sitting.chooseAny(draw);
      const before = sitting.shows();
      await decide(sitting, draw);
      if (sitting.play.over.value || sitting.play.canUndo.value === 'blocked') continue;
      const twin = await sitting.reloaded().undo();
      // A landing made for the player is a decision of its own.
      if (twin.question.kind === 'landing' && twin.actions.length > before.actions.length) await twin.undo();
      if (twin.actions.length > before.actions.length && twin.play.canUndo.value === 'blocked') continue;
      expect({ ...twin.shows(), canUndo: null }).toEqual({ ...before, canUndo: null });
      checked++;
    }
    expect(checked).toBeGreaterThan(1);
  });
});

test('a failure of the computer is kept for the screen', async () => {
  const failing = {
    ...TITANIC,
    driver: () => ({ ...TITANIC.driver(), computer: () => Promise.reject(new Error('No answer')) }),
  };
  await expect(new Sitting(failing, { berths: 'standard', roles: [0, null, 0] }, 1).rest()).rejects.toThrow(
    'No answer',
  );
});

test('computer captains wait while they are held', async () => {
  const sitting = new Sitting(MERCURY, mercuryWith({ seats: [seat('red'), seat('teal', 'sensible')] }), 1);
  sitting.play.hold(true);
  await sitting.rest();
  expect(sitting.actions).toEqual([]);
  sitting.play.hold(false);
  await sitting.rest();
  expect([sitting.actions.length, sitting.question.kind]).toEqual([1, 'place']);
});

test.each([MERCURY, TITANIC])('notes that are rubbish leave a game that can be played', async (game) => {
  const [, , setup] = GAMES.find((one) => one[1] === game);
  const rubbish = [
    null,
    7,
    'x',
    [[]],
    [{ at: 99, notes: 3 }],
    { marks: [{ at: 0, notes: { plans: 4, opened: 1 } }], newsFrom: -1 },
  ];
  for (const value of rubbish) {
    const keys = [...Object.keys(game.driver().readNotes({}, setup)), 'journal'];
    const sitting = new Sitting(game, setup, 1, {
      notes: Object.fromEntries(keys.map((key) => [key, value])),
    });
    await sitting.undo();
    await sitting.press(sitting.question.options[0].key);
    expect(sitting.actions.length).toBeGreaterThan(0);
  }
});
