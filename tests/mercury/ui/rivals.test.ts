import { afterEach, describe, expect, test } from 'vitest';
import { range, sum } from '../../../src/engine/lists.ts';
import { dotNamed } from '../../../src/games/mercury/data/board.ts';
import { countdownOf } from '../../../src/games/mercury/rules/countdown.ts';
import { mercury } from '../../../src/games/mercury/rules/mercury.ts';
import { stampOf } from '../../../src/games/mercury/ui/board/stamp.ts';
import { factsOf } from '../../../src/games/mercury/ui/driver/digest.ts';
import { leadersOf, scoreOf, scoresByRound } from '../../../src/games/mercury/ui/rivals/scores.ts';
import { describeEvent } from '../../../src/games/mercury/ui/texts/events.ts';
import { describeCountdown, describeFact } from '../../../src/games/mercury/ui/texts/rivals.ts';
import { changeSettings } from '../../../src/ui/settings.ts';
import { mixedSetup, randomPlay } from '../rules/random-play.ts';
import { setupWith } from '../rules/scene.ts';

afterEach(() => void changeSettings({ language: 'en' }));

const plain = (text) => text.replace(/\s/g, ' ');

/** Both variants with every mix of conditions. */
const GAMES = range(64).map((mix) => {
  const setup = mixedSetup(mix, 2 + (mix % 5), 1 + (mix % 3 === 0), mix, { roundLimit: mix % 7 ? null : 20 });
  return { setup, steps: [...randomPlay(setup, mix, 5)] };
});

/** Two ships that lie in port until something ends the game. */
function idleGame(changes = {}) {
  const setup = setupWith({ players: 2 });
  const steps = [];
  for (let state = mercury.start(setup, 1); !state.ending; state = steps.at(-1).state) {
    const legal = mercury.legal(state);
    const action = ['place', 'stay', 'throw', 'end'].flatMap((type) =>
      legal.filter((each) => each.type === type),
    )[0];
    steps.push({
      before: { ...state, ...changes },
      action,
      ...mercury.apply({ ...state, ...changes }, action),
    });
  }
  return { setup, steps };
}

describe('endings', () => {
  const games = [...GAMES, idleGame()];

  test('each is announced before the last turn begins, or as it is agreed', () => {
    const endings = new Set();
    for (const { steps } of games) {
      const { ending } = steps.at(-1).state;
      const lastTurn = steps.findLast(({ events }) =>
        events.some(({ type }) => type === 'turn' || type === 'last-round'),
      );
      expect(countdownOf(mercury.view(lastTurn.state)), ending).not.toBeNull();
      endings.add(ending);
    }
    expect([...endings].sort()).toEqual(['agreed', 'colour-gone', 'idle', 'no-cargo', 'round-limit']);
  });

  test('a round called the last is the last, and one that can end the game at its close is called so', () => {
    for (const { steps } of games) {
      const end = steps.at(-1).state;
      for (const { state } of steps.slice(-150, -1)) {
        const countdown = countdownOf(mercury.view(state));
        if (countdown?.lastRound) expect(state.round).toBe(end.round);
        if (end.ending === 'round-limit' && state.round === end.round) expect(countdown.lastRound).toBe(true);
        if (countdown?.ending === 'no-cargo') expect(countdown.left).toBe(state.remaining);
        if (countdown?.ending === 'idle') expect(end.round).toBe(state.round + countdown.left - 1);
      }
    }
  });

  test('under Register the last round is announced, with its colour', () => {
    const said = GAMES.flatMap(({ steps }) => {
      const countdown =
        steps.at(-1).state.ending === 'colour-gone' && countdownOf(mercury.view(steps.at(-1).before));
      return countdown?.left === 0 ? describeCountdown(countdown) : [];
    });
    expect(said).toContain('Last round: black has run out');
  });

  test('the limit of moves is announced for the round in which it falls', () => {
    const start = mercury.start(setupWith({ players: 6, shipsEach: 2 }), 1);
    const lastRound = (round) =>
      countdownOf(mercury.view({ ...start, round, lastBusyRound: round }))?.lastRound;
    // 416 rounds of twelve ships are 4,992 moves.
    expect([414, 416, 417].map(lastRound)).toEqual([undefined, false, true]);
  });
});

test('the race’s plot holds every score as it stood after each round', () => {
  for (const { setup, steps } of GAMES) {
    const scores = ({ players }) => players.map((player) => scoreOf(setup, player));
    const closes = steps.filter(({ before, state }) => state.round > before.round || state.ending);
    const lines = scoresByRound(
      setup,
      steps.flatMap(({ events }) => events),
    );
    expect(lines[0].map((_, round) => lines.map((line) => line[round]))).toEqual([
      scores(steps[0].before),
      ...closes.map(({ state }) => scores(state)),
    ]);
  }
});

test('nobody leads at the start, and the leaders at the end are the winners', () => {
  for (const { steps } of GAMES.filter((game) => game.steps.length > 200)) {
    const end = steps.at(-1).state;
    expect(leadersOf(steps[0].state)).toEqual([]);
    expect(leadersOf(end)).toEqual(
      mercury
        .outcome(end)
        .standings.filter(({ place }) => place === 1)
        .map(({ seat }) => seat),
    );
  }
});

describe('the news', () => {
  test('tells every surprise and delivery, and sums that add up to each player’s change of cash', () => {
    for (const { steps } of GAMES) {
      const stretch = steps.slice(60, 140);
      if (stretch.length === 0) continue;
      const events = stretch.flatMap((step) => step.events);
      const [before, after] = [stretch[0].before, stretch.at(-1).state];
      const facts = factsOf(after, events, 0);
      const weighty = ({ type }) => type === 'surprise' || type === 'delivered';
      expect(new Set(facts.map(({ event }) => event).filter(weighty))).toEqual(
        new Set(events.filter(weighty)),
      );
      for (const seat of after.players.keys()) {
        const own = facts.filter((fact) => fact.seat === seat);
        const told = own.map(
          ({ event }) => event.amount ?? (event.type === 'delivered' ? event.certificate.pay : 0),
        );
        const bySurprise = events
          .filter((event) => event.cause === 'surprise' && event.seat === seat)
          .map(({ amount }) => amount);
        expect(sum([...told, ...bySurprise])).toBe(after.players[seat].cash - before.players[seat].cash);
        const counts = own.filter(({ event }) => event.counted).map(({ count }) => count);
        expect(counts).toEqual(counts.map((_, back) => after.players[seat].counted - back));
      }
    }
  });

  const delivery = (counted = true) => ({
    type: 'delivered',
    ship: 0,
    counted,
    certificate: { to: dotNamed('new-york'), pay: 25_000 },
  });
  const tableOf = (variant, players = 2) => {
    const start = mercury.start(setupWith({ variant, players }), 1);
    return { ...start, players: start.players.map((player) => ({ ...player, counted: 7 })) };
  };

  test.each([
    ['en', 'business', true, '+25,000 in New York', '+25,000'],
    ['ru', 'business', true, '+25 000 в Нью-Йорке', '+25 000'],
    ['en', 'record', true, 'Delivery no. 7 in New York', 'No. 7'],
    ['en', 'record', false, 'Too late to count in New York', 'Late'],
  ])(
    'and the stamp lead with what the variant is about: %s, %s, on time %s',
    (language, variant, counted, line, stamp) => {
      changeSettings({ language });
      const table = tableOf(variant);
      const [first] = factsOf(table, [delivery(counted), { type: 'missed', ship: 1 }], 1);
      expect([describeFact(table.setup, first), stampOf(table, [delivery(counted)]).text].map(plain)).toEqual(
        [line, stamp],
      );
    },
  );

  test('a record run celebrates the count, and never the pay', () => {
    const table = tableOf('record', 1);
    expect(stampOf(table, [delivery()]).text).toBe('7 / 30');
    expect(describeEvent(table.setup, delivery())).toBe('Delivered to New York.');
  });
});
