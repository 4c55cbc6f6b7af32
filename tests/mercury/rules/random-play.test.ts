import { expect, test } from 'vitest';
import { range, sum } from '../../../src/engine/lists.ts';
import { mercury } from '../../../src/games/mercury/rules/mercury.ts';
import { mixedSetup, randomPlay } from './random-play.ts';

function audit(setup, seed) {
  const cash = setup.seats.map(() => 0);
  const gone = new Set();
  let goneEver = 0;
  let last;
  for (const { state, events } of randomPlay(setup, seed)) {
    last = state;
    for (const event of events) {
      if (event.type === 'cash') cash[event.seat] += event.amount;
      if (event.type === 'laid-out') gone.clear();
      const left = event.type === 'delivered' ? [event.certificate] : (event.certificates ?? []);
      for (const { id } of left) gone.add(id);
      goneEver += left.length;
    }
    if (events.every(({ type }) => ['thrown', 'sailed', 'turn'].includes(type))) continue;
    const inPlay = [...state.piles, state.reservations, ...state.ships.map((ship) => ship.holds)].flat();
    const all = new Set(gone);
    for (const { certificate } of inPlay) all.add(certificate.id);
    const total = 30 * setup.colours.length;
    // Plain comparisons, since a matcher at every step would take most of the time.
    const sound =
      all.size === total &&
      inPlay.length + gone.size === total &&
      inPlay.length === state.remaining &&
      state.ships.every((ship) => ship.holds.length <= 2) &&
      state.players.every((player, seat) => player.cash === cash[seat]);
    if (!sound) expect.fail(`Cash or certificates went astray: ${JSON.stringify({ setup, seed })}`);
  }
  expect(sum(last.players.map((player) => player.counted + player.uncounted + player.sunk))).toBe(goneEver);
  expect(mercury.legal(last)).toEqual([]);
  expect(mercury.outcome(last).standings).toHaveLength(setup.seats.length);
}

test.each(range(64))('mix %i ends with all cash and certificates accounted for, at every table', (mix) => {
  for (const table of range(12)) {
    const seed = mix * 12 + table;
    audit(mixedSetup(mix, (table % 6) + 1, table < 6 ? 1 : 2, seed), seed);
  }
});
