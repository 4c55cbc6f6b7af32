import { expect, test } from 'vitest';
import { dotNamed } from '../../src/games/mercury/data/board.ts';
import { bookCertificates } from '../../src/games/mercury/data/certificates.ts';
import { dealsFor, hidesCards } from '../../src/games/mercury/ui/driver/broker.ts';
import { diversionFee, nearerRival, outlookFor } from '../../src/games/mercury/ui/plan/port-facts.ts';
import { mercuryWith, Planning, seat } from './planning.ts';

const [odessa, london, hamburg, bombay] = ['odessa', 'london', 'hamburg', 'bombay'].map(dotNamed);
const started = (changes) =>
  new Planning(mercuryWith({ conditions: ['broker'], ...changes }), 1, {}).press(odessa);

function deals(game, port, depth) {
  return dealsFor(game.session.match.value, game.question.ship, game.view.piles[port][depth].certificate);
}

test('a pick goes aboard the ship that the dock is on', async () => {
  const game = await (await started({ shipsEach: 2, colours: ['black', 'blue'] })).press(odessa);
  game.play.decide({ actions: [{ type: 'look', port: odessa }] });
  game.play.adjust({ ship: 1 });
  game.play.decide(deals(game, odessa, 1).find(({ type }) => type === 'load'));
  expect(game.view.ships.map(({ holds }) => holds.length)).toEqual([0, 1]);
});

test('the dock stays on a ship while the broker looks for her', async () => {
  const game = await (await started({ shipsEach: 2, colours: ['black', 'blue'] })).press(odessa);
  game.play.adjust({ ship: 1 });
  game.play.decide({ actions: [{ type: 'look', port: odessa }] });
  expect(game.question.ship.id).toBe(1);
});

test('a lone card that is face up costs nothing, unless it is reserved against a rival', async () => {
  const alone = await started();
  expect(hidesCards(alone.view, odessa)).toBe(false);
  expect(deals(alone, odessa, 0).map(({ actions }) => actions.map(({ type }) => type))).toEqual([['load']]);
  const racing = await (await started({ seats: [seat('red'), seat('teal')] })).press(odessa);
  expect(deals(racing, odessa, 0).map(({ actions }) => actions.map(({ type }) => type))).toEqual([
    ['look', 'reserve'],
    ['load'],
  ]);
});

test('a pick that is paid for is asked about before it lapses', async () => {
  const game = await (await started()).answerLoad(true);
  game.play.decide({ actions: [{ type: 'look', port: london }] });
  expect(game.question).toMatchObject({ kind: 'pick', port: london });
  expect((await game.press()).question.kind).toBe('course');
  expect((await game.undo()).question.kind).toBe('pick');
});

test('choosing landings by hand is each player’s own', async () => {
  const game = await (await started({ conditions: [], seats: [seat('red'), seat('teal')] })).press(london);
  game.play.adjust({ byHand: [0] });
  await game.answerLoad(true);
  expect((await game.press(bombay)).question).toMatchObject({ kind: 'landing', ship: { seat: 0 } });
  await game.press();
  await game.answerLoad(true);
  expect((await game.press(bombay)).question).toMatchObject({ kind: 'course', ship: { seat: 0 } });
});

test('a late cargo and a fresh one for the same port each have their own chance', async () => {
  const { view } = await started({ conditions: ['dispatcher'] });
  const [late, fresh] = bookCertificates('black').filter(({ to }) => to === london);
  const ship = {
    ...view.ships[0],
    at: hamburg,
    holds: [
      { certificate: late, age: 20 },
      { certificate: fresh, age: 0 },
    ],
  };
  expect(outlookFor(view, ship, london).onTime).toEqual([0, expect.closeTo(1)]);
});

test('fresh water shows each port’s fee, and a new ship pays none', async () => {
  const { view } = await started({ conditions: ['surprise', 'fees'] });
  const sent = (surprise) => ({ ...view, turn: { ...view.turn, diversion: { ship: 0, surprise } } });
  expect([
    diversionFee(sent(2), bombay),
    diversionFee(sent(2), dotNamed('kuwait')),
    diversionFee(sent(5), dotNamed('havana')),
  ]).toEqual([1000, 2000, 0]);
});

test('a rival with a free hold is named where he is nearer to the cargo', async () => {
  const { view } = await (await started({ conditions: [], seats: [seat('red'), seat('teal')] })).press(
    london,
  );
  expect(nearerRival(view, view.ships[0], dotNamed('novorossiysk'))).toBe(view.ships[1]);
  expect(nearerRival(view, view.ships[0], hamburg)).toBe(undefined);
});
