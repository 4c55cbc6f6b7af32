import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { range, sum } from '../../src/engine/lists.ts';
import { replay } from '../../src/engine/match.ts';
import { par } from '../../src/games/mercury/bots/par.ts';
import { dotNamed, PORTS } from '../../src/games/mercury/data/board.ts';
import { mercury } from '../../src/games/mercury/rules/mercury.ts';
import { DEFAULT_SETUP } from '../../src/games/mercury/rules/setup.ts';
import { crowdedOut, dropping, opening } from '../../src/games/mercury/ui/driver/decisions.ts';
import { readNotes } from '../../src/games/mercury/ui/driver/notes.ts';
import { callsOf, notesWithCalls } from '../../src/games/mercury/ui/plan/calls.ts';
import { movesAdded, nextCalls } from '../../src/games/mercury/ui/plan/edits.ts';
import { linksBetween, TILES } from '../../src/games/mercury/ui/planner/network.ts';
import { writeGames } from '../../src/storage/files/write.ts';
import { read, saveOf } from '../files/games.ts';
import { mercuryWith, Planning, seat } from './planning.ts';

const [odessa, novorossiysk, havana, london, hamburg] = 'odessa novorossiysk havana london hamburg'
  .split(' ')
  .map(dotNamed);
const ports = (game) => game.play.notes.value.plans[0].calls.map(({ port }) => port);
const mean = (values) => sum(values) / values.length;

test('any sequence of edits gives a plan that is sailed at one press, call for call', async () => {
  const edits = fc.array(
    fc.record({
      type: fc.constantFrom('add', 'add', 'add', 'earlier', 'later', 'remove', 'switch'),
      place: fc.nat(),
      port: fc.oneof(
        fc.nat(PORTS.length - 1),
        fc.constantFrom(odessa, havana, london, hamburg, dotNamed('new-york')),
      ),
    }),
    { minLength: 3, maxLength: 30, size: 'max' },
  );
  const sailed = fc.asyncProperty(edits, fc.nat(), async (all, seed) => {
    const game = new Planning(DEFAULT_SETUP, seed);
    for (const { type, place, port } of all) {
      const places = game.visits.length + (type === 'add' ? 1 : 0);
      if (places > 0) game.edit({ type, port, index: place % places });
    }
    const { visits } = game;
    fc.pre(visits.length > 0);
    await game.press();
    const entered = [game.events('placed')[0].port, ...game.events('sailed').map(({ path }) => path.at(-1))];
    const planned = visits.map(({ dot }) => dot).filter((dot, index, dots) => dot !== dots[index - 1]);
    expect(entered.filter((dot) => dot < PORTS.length)).toEqual(planned);
    const ids = (list) => list.map(({ certificate }) => certificate.id);
    expect(ids(game.events('loaded'))).toEqual(visits.flatMap(({ loaded }) => loaded.map(({ id }) => id)));
    expect(ids(game.events('delivered'))).toEqual(visits.flatMap(({ delivered }) => ids(delivered)));
    expect(game.question.kind).toBe('course');
  });
  await fc.assert(sailed, { numRuns: 80 });
});

describe('the total shown is the mean of what is sailed', () => {
  async function compare(setup, seeds, plan) {
    const planned = plan(new Planning(setup));
    const { plans } = planned.play.notes.value;
    const games = [];
    for (const seed of range(seeds)) {
      const game = new Planning(setup, seed, { notes: { plans, planning: true } });
      await game.sail();
      games.push(game.view.players[0]);
    }
    const of = (name) => mean(games.map((player) => player[name]));
    expect(Math.abs(of('moves') / planned.total.moves - 1)).toBeLessThan(0.02);
    return { total: planned.total, of };
  }

  test('for all 30 certificates, over 300 seeds', async () => {
    const { of } = await compare(DEFAULT_SETUP, 300, (game) => game.addNearest());
    expect(of('counted')).toBe(30);
  });

  test('with fees, yellow dots and fines, in cash too', async () => {
    const setup = mercuryWith({
      variant: 'business',
      target: 2_000_000,
      conditions: ['surprise', 'dispatcher', 'fees'],
    });
    const { total, of } = await compare(setup, 120, (game) => game.addNearest(20));
    expect(Math.abs(of('cash') / total.cash - 1)).toBeLessThan(0.02);
  });

  test('with terms, in cargo that comes late too', async () => {
    const { total, of } = await compare(mercuryWith({ conditions: ['dispatcher'] }), 120, (game) =>
      game.addNearest(20),
    );
    expect(total.late).toBeGreaterThan(1);
    expect(Math.abs(of('uncounted') - total.late)).toBeLessThan(0.3);
  });

  test('for two ships, which share their dice and wait for each other', async () => {
    const { of } = await compare(mercuryWith({ shipsEach: 2 }), 120, (game) => {
      game.add(
        'odessa',
        'novorossiysk',
        'london',
        'rotterdam',
        'new-york',
        'havana',
        'colombo',
        'alexandria',
        'new-york',
      );
      game.play.adjust({ ship: 1 });
      return game.add('shanghai', 'yokohama', 'saigon', 'vancouver', 'havana');
    });
    expect(of('counted')).toBeGreaterThan(9);
  });
});

test('a row’s added moves are what the total then gains, in the middle of the plan too', () => {
  for (const index of [1, 2]) {
    const game = new Planning().add('odessa', 'havana');
    const [row] = nextCalls(game.view, game.question.tour, index).useful;
    const promised = game.total.moves + movesAdded(game.view, game.question.tour, index, row);
    expect(game.edit({ type: 'add', index, port: row.dot }).total.moves).toBeCloseTo(promised);
  }
});

test('a money run’s total ends with the call that reaches the target', () => {
  const game = new Planning(mercuryWith({ variant: 'business', target: 50_000 })).add('odessa', 'havana');
  const { moves } = game.total;
  expect(game.add('colombo').total).toMatchObject({ moves, cash: 58_000 });
});

test('a finished run’s tour opens whole in the planner, and par’s earns the top rank', async () => {
  const { match } = replay(
    mercury,
    DEFAULT_SETUP,
    4,
    par({ edition: 1, setup: DEFAULT_SETUP, seed: 4 }, () => {}),
  );
  const game = new Planning(DEFAULT_SETUP, 5, { notes: notesWithCalls(callsOf(match), true) });
  expect(game.visits.filter(({ fault, asks }) => fault || asks)).toEqual([]);
  expect(game.total.deliveries).toBe(30);
  expect(game.total.moves).toBeLessThan(150);
  await game.press();
  expect(game.play.over.value).toBe(true);
});

test('a call that has become pointless is marked and kept, and Undo restores its point', async () => {
  const game = new Planning()
    .add('odessa', 'havana')
    .edit({ type: 'switch', index: 1 })
    .edit({ type: 'switch', index: 0 });
  expect(game.visits.map(({ fault }) => fault)).toEqual([null, 'idle']);
  await game.undo();
  expect(game.visits.map(({ fault }) => fault)).toEqual([null, null]);
});

test('a plan headed by the ship’s own port loads there and sails on', async () => {
  const game = await new Planning(DEFAULT_SETUP, 1, {}).press(odessa);
  game.play.adjust({ planning: true });
  await game.add('odessa', 'odessa', 'havana').press();
  expect(game.events('delivered').map(({ certificate }) => certificate.from)).toEqual([odessa]);
});

test('choosing a port that is later in the plan brings it forward, unless cargo needs it there', async () => {
  async function choosing(port) {
    const game = new Planning().add('odessa', 'novorossiysk', 'havana', 'london');
    game.play.adjust({ planning: false, byHand: [0] });
    await game.press();
    return ports(await game.press(port));
  }
  expect(await choosing(havana)).toEqual([odessa, havana, novorossiysk, london]);
  expect(await choosing(london)).toEqual([odessa, london, novorossiysk, havana, london]);
});

test('only the planned certificate is loaded, and the card beneath is asked about', async () => {
  const game = new Planning(mercuryWith({ colours: ['black', 'blue'] })).add('odessa');
  const [{ id }] = game.visits[0].loaded;
  await game.add('london').press();
  expect(game.events('loaded').map(({ certificate }) => certificate.id)).toEqual([id]);
  expect(game.question).toMatchObject({ kind: 'load', planned: false });
});

test('under Broker the plan knows no face-down card, and asks on arrival', async () => {
  const game = new Planning(mercuryWith({ conditions: ['broker'] })).add('odessa', 'london');
  expect(game.visits.map(({ loaded, asks, fault }) => [loaded, asks, fault])).toEqual(
    Array(2).fill([[], true, null]),
  );
  expect((await game.press()).question.kind).toBe('load');
});

test('when a rival takes planned cargo the call is marked, and goes only when the player drops it', async () => {
  const game = await new Planning(mercuryWith({ seats: [seat('red'), seat('teal')] }), 1, {}).press(hamburg);
  game.play.adjust({ planning: true });
  await game.add('odessa', 'hamburg', 'havana').press();
  await game.answerLoad(true);
  await game.press(havana);
  expect(game.question).toMatchObject({
    kind: 'course',
    astray: true,
    preset: null,
    spoilt: [{ dot: hamburg, fault: 'gone' }],
  });
  game.play.decide(dropping(game.play.notes.value, game.question.ship, game.question.spoilt));
  expect(game.question).toMatchObject({ astray: false, preset: havana });
});

test('an edit plays nothing, though it settles the last question of the turn', async () => {
  const game = await new Planning(mercuryWith({ seats: [seat('red'), seat('teal')] }), 1, {}).press(odessa);
  await (await game.press(hamburg)).answerLoad(true);
  while (game.question.ship.at !== london)
    await (game.question.kind === 'load' ? game.answerLoad(true) : game.press(london));
  game.play.adjust({ planning: true });
  const { actions } = game;
  expect(game.visits[0]).toMatchObject({ dot: london, asks: true });
  game.edit({ type: 'switch', index: 0 }).edit({ type: 'switch', index: 0 });
  expect([game.actions, game.question.ship.seat, game.play.canUndo.value]).toEqual([actions, 0, 'free']);
});

test.each([{ colours: ['black', 'red'] }, { conditions: ['broker'] }])(
  'unseen cards run out as they are called for, with %j',
  (changes) => {
    expect(new Planning(mercuryWith(changes)).addNearest(200).visits.length).toBeLessThan(120);
  },
);

test('a money run’s calls after the cargo is laid out again are open, and not marked', () => {
  const game = new Planning(mercuryWith({ variant: 'business', target: 2_000_000 })).addNearest(70);
  expect(game.total).toMatchObject({ cash: 1_000_000, open: true });
  expect(game.visits.filter(({ fault }) => fault)).toEqual([]);
  expect(game.visits).toHaveLength(70);
});

test('two ships’ cash stops at the target, as their moves do', () => {
  const game = new Planning(mercuryWith({ variant: 'business', target: 100_000, shipsEach: 2 })).addNearest(
    12,
  );
  game.play.adjust({ ship: 1 });
  expect(game.addNearest(12).total.cash).toBeLessThan(170_000);
});

test('a call for the card beneath the other ship’s asks, if that is still on top', async () => {
  const game = new Planning(mercuryWith({ colours: ['black', 'red'], shipsEach: 2 })).add(
    'sydney',
    'colombo',
    'london',
  );
  game.play.adjust({ ship: 1 });
  await game.add('hamburg', 'london', 'new-york').press();
  while (game.question.ship.at !== london)
    await (game.question.kind === 'load' ? game.answerLoad(false) : game.press());
  expect(game.question).toMatchObject({ kind: 'load', ship: { id: 1 } });
});

test('opening the planner keeps the chosen card, and a clear leaves the present call', async () => {
  const game = await (await new Planning(DEFAULT_SETUP, 1, {}).press(odessa)).answerLoad(true);
  game.play.adjust(opening(game.view, game.play.notes.value, game.question, havana));
  expect(game.visits.map(({ dot }) => dot)).toEqual([odessa, havana]);
  expect(game.edit({ type: 'cut', index: 1 }).visits.map(({ dot }) => dot)).toEqual([odessa]);
});

test('an unplanned load says which planned cargo it would crowd out', async () => {
  const game = await new Planning(DEFAULT_SETUP, 1, {}).press(odessa);
  game.play.adjust({ planning: true });
  await game.add('novorossiysk', 'hamburg', 'london').press();
  expect(crowdedOut(game.view, game.play.notes.value, game.question)).toEqual([hamburg]);
});

test('a sole useful port is chosen', async () => {
  const game = new Planning().add('london', 'rotterdam');
  await game.press();
  expect(game.question).toMatchObject({ kind: 'course', preset: dotNamed('new-york') });
});

test('the first release’s course, queue and declined cargo become calls, and rubbish is dropped', () => {
  const plans = [{ course: london, queue: [havana, 'x', 32, london], declined: [odessa + 30] }];
  expect(readNotes({ plans, byHand: true }, DEFAULT_SETUP)).toMatchObject({
    byHand: [0],
    plans: [
      {
        calls: [
          { port: odessa, leaves: [odessa + 30] },
          { port: london, byCard: true },
          { port: havana },
          { port: london },
        ],
      },
    ],
  });
});

test('a plan and its undo come back whole from an export', async () => {
  const game = new Planning().addNearest();
  const { notes } = game.session.save.value;
  const file = await read(writeGames([saveOf(game.session.match.value, { notes })]));
  expect(file.value.saves[0].notes).toEqual(notes);
});

test('the diagram has every port once, and joins them all', () => {
  expect(TILES.toSorted((first, second) => first - second)).toEqual(PORTS.map(({ dot }) => dot));
  expect(TILES.filter((port) => linksBetween(odessa, port).length === 0)).toEqual([odessa]);
});
