import { describe, expect, test } from 'vitest';
import { stream } from '../../../src/engine/chance.ts';
import { lowest, range, sum } from '../../../src/engine/lists.ts';
import { chanceOnTime, options } from '../../../src/games/mercury/bots/helm.ts';
import { distance, PORTS } from '../../../src/games/mercury/data/board.ts';
import { diversionPorts } from '../../../src/games/mercury/rules/conditions/surprise.ts';
import { landings } from '../../../src/games/mercury/rules/landings.ts';
import { mercury } from '../../../src/games/mercury/rules/mercury.ts';
import { activeShips, newTurn } from '../../../src/games/mercury/rules/state.ts';
import { landingFacts } from '../../../src/games/mercury/ui/plan/landing-facts.ts';
import {
  chancesAfter,
  diversionFee,
  dueAt,
  loadableAt,
  outlookFor,
} from '../../../src/games/mercury/ui/plan/port-facts.ts';
import { mixedSetup, randomPlay } from '../rules/random-play.ts';

// Each figure that a card states is held against what the rules then give, in both variants with every mix of conditions.
const STEPS = range(64).flatMap((mix) => {
  const steps = [];
  for (const step of randomPlay(mixedSetup(mix, 1 + (mix % 3), 1 + (mix % 5 === 0), mix), mix, 5)) {
    if (steps.push(step) === 300) break;
  }
  return steps;
});

const stepsWith = (type, condition) =>
  STEPS.filter(
    ({ action, before }) =>
      action.type === type && (!condition || before.setup.conditions.includes(condition)),
  );
const every = (nth, items) => items.filter((_, index) => index % nth === 0);
const cashOf = (events, ...causes) =>
  sum(events.filter(({ cause }) => causes.includes(cause)).map(({ amount }) => amount));
const feesOf = (events) => 0 - cashOf(events, 'port-fee', 'canal-fee');

/** A ship's next move by the real rules, with this die, steered as Sail steers. Nothing ends the game meanwhile. */
function moved(start, ship, die, port, to = options(start.setup, ship, die, port)[0].landing.to) {
  const turn =
    ship.missed > 0
      ? newTurn(ship.seat)
      : { ...newTurn(ship.seat), thrown: true, dice: [die], toMove: [ship.id] };
  const state = { ...start, turn, remaining: 99, ships: start.ships.with(ship.id, ship) };
  const step = mercury.apply(
    state,
    ship.missed > 0 ? { type: 'throw' } : { type: 'move', ship: ship.id, die, to },
  );
  const sentTo = lowest(diversionPorts(step.state), (each) => distance(each, port));
  const sent = sentTo === undefined ? step : mercury.apply(step.state, { type: 'divert', port: sentTo });
  return { ship: sent.state.ships[ship.id], events: [...new Set([...step.events, ...sent.events])] };
}

/** Exact, over every run of dice. `chanceAfter` takes a move's result. */
function onTime(start, { id, to, term }) {
  const known = new Map();
  function chanceAfter({ ship, events }, ageBefore) {
    const delivered = events.some(({ type, certificate }) => type === 'delivered' && certificate.id === id);
    return delivered ? Number(ageBefore < term) : chanceOf(ship);
  }
  function chanceOf(ship) {
    const age = ship.holds.find(({ certificate }) => certificate.id === id)?.age ?? term;
    const key = `${ship.at} ${ship.missed} ${age} ${ship.holds.length}`;
    if (age >= term) return 0;
    if (!known.has(key))
      known.set(key, sum(range(6).map((face) => chanceAfter(moved(start, ship, face + 1, to), age))) / 6);
    return known.get(key);
  }
  return { chanceOf, chanceAfter };
}

describe('pay and fees', () => {
  test('a landing’s card, and so a port’s row on arrival', () => {
    const seen = new Set();
    for (const [index, step] of every(4, stepsWith('move')).entries()) {
      const { action } = step;
      const ship = { ...step.before.ships[action.ship], rewarded: index % 2 === 0 };
      const before = { ...step.before, ships: step.before.ships.with(ship.id, ship) };
      for (const landing of landings(ship.at, action.die)) {
        const { events } = mercury.apply(before, { ...action, to: landing.to });
        const { pay, fees, surprise } = landingFacts(before.setup, ship, landing);
        const given = [cashOf(events, 'delivery'), feesOf(events), cashOf(events, 'surprise')];
        expect(String([pay, fees, surprise && !surprise.unpaid ? surprise.cash : 0])).toBe(String(given));
        if (fees > 0 && events.some(({ type }) => type === 'sent')) seen.add('a fee where she is sent');
        if (surprise?.unpaid) seen.add('no reward');
        if (pay > 0) seen.add('pay');
      }
    }
    expect([...seen].sort()).toEqual(['a fee where she is sent', 'no reward', 'pay']);
  });

  test('each port that a surprise offers', () => {
    const steps = stepsWith('divert');
    expect(steps.filter(({ events }) => feesOf(events) > 0).length).toBeGreaterThan(3);
    for (const { before } of steps) {
      const ship = before.ships[before.turn.diversion.ship];
      for (const port of diversionPorts(before)) {
        const { events } = mercury.apply(before, { type: 'divert', port });
        expect(diversionFee(mercury.view(before), port)).toBe(feesOf(events));
        expect(sum(dueAt(ship, port).map(({ pay }) => pay))).toBe(cashOf(events, 'delivery'));
      }
    }
  });

  test('the cargo on a port’s row is one that the ship is then offered', () => {
    let offers = 0;
    for (const { before, action, state } of stepsWith('move')) {
      const ship = state.ships[action.ship];
      const stated = PORTS[action.to] && loadableAt(mercury.view(before), ship, action.to)[0]?.certificate;
      if (!stated || ship.holds.length === 2 || state.ending) continue;
      expect(mercury.legal(state)).toContainEqual({ type: 'load', ship: ship.id, certificate: stated.id });
      offers++;
    }
    expect(offers).toBeGreaterThan(300);
  });

  test('the fees on a port’s row are exactly those of nine voyages in ten, and near the mean of all', () => {
    const gaps = every(8, stepsWith('throw', 'fees')).flatMap(({ before }, index) => {
      let [ship] = activeShips(before);
      const port = index % 30;
      if (ship.at === port) return [];
      const stated = outlookFor(mercury.view(before), ship, port).fees;
      let paid = 0;
      const draw = stream(index, 'voyage');
      while (ship.at !== port) {
        const move = moved(before, ship, draw(1, 6), port);
        [ship, paid] = [move.ship, paid + feesOf(move.events)];
      }
      return paid - stated;
    });
    expect(gaps.length).toBeGreaterThan(300);
    // The dice may bring her into another port on the way, so the row says "about".
    expect(gaps.filter((gap) => gap === 0).length / gaps.length).toBeGreaterThan(0.9);
    expect(Math.abs(sum(gaps) / gaps.length)).toBeLessThan(200);
  });
});

describe('the chance of being on time', () => {
  /** Sail steers for a deadline too, so it may do slightly better than stated, and never worse. */
  function expectKept(gaps) {
    expect(gaps.length).toBeGreaterThan(30);
    expect(Math.min(...gaps)).toBeGreaterThan(-1e-9);
    expect(Math.max(...gaps)).toBeLessThan(0.06);
    expect(sum(gaps) / gaps.length).toBeLessThan(0.005);
  }

  test('on a certificate', () => {
    expectKept(
      every(16, stepsWith('load', 'dispatcher')).map(({ before, action, state }) => {
        const { certificate } = state.ships[action.ship].holds.at(-1);
        return (
          onTime(state, certificate).chanceOf(state.ships[action.ship]) -
          chanceOnTime(before.setup, before.ships[action.ship], certificate)
        );
      }),
    );
  });

  test('on a port’s row, for each cargo', () => {
    expectKept(
      every(40, stepsWith('throw', 'dispatcher')).flatMap(({ before }) => {
        const [ship] = activeShips(before);
        const port = ship.holds[0]?.certificate.to;
        if (port === undefined) return [];
        const stated = outlookFor(mercury.view(before), ship, port).onTime;
        return dueAt(ship, port).map(
          (certificate, index) => onTime(before, certificate).chanceOf(ship) - stated[index],
        );
      }),
    );
  });

  test('on a landing’s card, for each cargo', () => {
    expectKept(
      every(50, stepsWith('move', 'dispatcher')).flatMap(({ before, action }) => {
        const ship = before.ships[action.ship];
        const port = ship.holds[0]?.certificate.to;
        return ship.holds
          .filter(({ certificate }) => certificate.to === port)
          .flatMap(({ certificate, age }, index) => {
            const { chanceAfter } = onTime(before, certificate);
            return options(before.setup, ship, action.die, port).map(
              ({ landing, effect }) =>
                chanceAfter(moved(before, ship, action.die, port, landing.to), age) -
                chancesAfter(mercury.view(before), ship, port, effect)[index],
            );
          });
      }),
    );
  });
});
