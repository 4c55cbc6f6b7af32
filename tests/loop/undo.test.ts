import { expect, test } from 'vitest';
import { stream } from '../../src/engine/chance.ts';
import { dotNamed } from '../../src/games/mercury/data/board.ts';
import { DEFAULT_SETUP } from '../../src/games/mercury/rules/setup.ts';
import { loadDecision } from '../../src/games/mercury/ui/driver/decisions.ts';
import { MERCURY, Sitting, TITANIC } from './sitting.ts';

const [odessa, novorossiysk, london] = ['odessa', 'novorossiysk', 'london'].map(dotNamed);
const SOLO_NIGHT = { berths: 'standard', roles: [0, 0, 0] };

async function inOdessa(load, saved) {
  const sitting = await new Sitting(MERCURY, DEFAULT_SETUP, 11, saved).press(odessa);
  sitting.play.decide(loadDecision(sitting.play.notes.value, sitting.question, load));
  return sitting.rest();
}

test('an arrival is undone for free, and the tour is as it was, after a reload too', async () => {
  const sitting = await (
    await inOdessa(true, { notes: { plans: [{ queue: [odessa, novorossiysk, london] }] } })
  ).press();
  expect(sitting.question).toMatchObject({ kind: 'load', ship: { at: novorossiysk } });
  const twin = await sitting.reloaded().undo();
  expect(twin.question).toMatchObject({ kind: 'landing', port: novorossiysk, preset: novorossiysk });
  expect(twin.session.save.value.practice).toBe(false);
  await twin.press();
  expect(twin.shows().notes).toEqual(sitting.shows().notes);
});

test('going back past a throw warns once, and the same die falls again', async () => {
  const sitting = await (await inOdessa(true)).press(london);
  const sailed = sitting.actions;
  await sitting.undo();
  sitting.play.undo();
  expect(sitting.play.warning.value).toBe('undo');
  sitting.play.answerWarning(false);
  expect(sitting.session.save.value.practice).toBe(false);
  await sitting.undo();
  expect([sitting.actions.length, sitting.session.save.value.practice]).toEqual([2, true]);
  expect((await sitting.press()).actions).toEqual(sailed);
});

test('three waits are three decisions', async () => {
  const sitting = await inOdessa(false);
  for (let wait = 0; wait < 3; wait++) await sitting.press(odessa);
  for (const moves of [2, 1, 0]) {
    await sitting.undo();
    expect(sitting.play.view.value).toMatchObject({ placing: false, players: [{ moves }] });
  }
  expect((await sitting.undo()).question.kind).toBe('load');
});

test('a refused decision says why and leaves nothing to undo', async () => {
  const sitting = new Sitting(MERCURY, DEFAULT_SETUP, 1);
  sitting.play.decide({ actions: [{ type: 'throw' }] });
  expect([sitting.refusals, sitting.play.canUndo.value]).toEqual([['ships-unplaced'], 'nothing']);
});

test('a run stored with no journal is undone from its log', async () => {
  const { actions } = await (await inOdessa(true)).press(novorossiysk);
  const sitting = await new Sitting(MERCURY, DEFAULT_SETUP, 11, { actions }).undo();
  expect([sitting.actions, sitting.question.kind]).toEqual([actions.slice(0, -1), 'landing']);
});

test('a hint is chosen, and goes when another card is', async () => {
  const sitting = new Sitting(MERCURY, DEFAULT_SETUP, 1, { practice: true });
  sitting.play.askHint();
  await expect.poll(() => sitting.play.hint.value?.advice.type).toBe('start');
  const { port } = sitting.play.hint.value.advice;
  expect(sitting.play.chosen.value.key).toBe(port);
  sitting.play.choose(port + 1);
  expect(sitting.play.hint.value).toBe(null);
});

test('declining the duty is undone alone, and leaves the order before it', async () => {
  const sitting = new Sitting(TITANIC, SOLO_NIGHT, 35);
  while (sitting.question.subject?.type !== 'duty') await sitting.press(sitting.question.options[0]?.key);
  const { actions } = sitting;
  await sitting.press(sitting.question.options.find((option) => option.actions.length === 0).key);
  expect(sitting.question.subject.type).not.toBe('duty');
  await sitting.undo();
  expect([sitting.actions, sitting.question.subject.type]).toEqual([actions, 'duty']);
});

test('three people may undo any order until a die is thrown', async () => {
  const draw = stream(1, 'test');
  const sitting = new Sitting(TITANIC, { berths: 'standard', roles: [0, 1, 2] }, 5);
  const [afterOrders, afterDice] = [new Set(), new Set()];
  while (!sitting.play.over.value) {
    sitting.chooseAny(draw);
    const ordering = sitting.play.chosen.value && !sitting.play.view.value.choice;
    await sitting.press();
    if (ordering) afterOrders.add(sitting.play.canUndo.value);
    else if (sitting.stops.at(-1).some((event) => 'die' in event) && !sitting.play.over.value)
      afterDice.add(sitting.play.canUndo.value);
  }
  expect([[...afterOrders], [...afterDice]]).toEqual([['free'], ['blocked']]);
});
