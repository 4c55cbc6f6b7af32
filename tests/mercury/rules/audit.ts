import assert from 'node:assert/strict';
import { sum } from '../../../src/engine/lists.ts';
import { mercury } from '../../../src/games/mercury/rules/mercury.ts';
import { mixedSetup, randomPlay } from './random-play.ts';

export const MIXES = 64;
/** One to six players, with one ship or two. */
export const TABLES = 12;

/** Plays one of twelve tables at random to its end. Throws if cash or a certificate goes astray. */
export function audit(mix, table) {
  const seed = mix * TABLES + table;
  const setup = mixedSetup(mix, (table % 6) + 1, table < 6 ? 1 : 2, seed);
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
    const sound =
      all.size === total &&
      inPlay.length + gone.size === total &&
      inPlay.length === state.remaining &&
      state.ships.every((ship) => ship.holds.length <= 2) &&
      state.players.every((player, seat) => player.cash === cash[seat]);
    if (!sound) assert.fail(`Cash or certificates went astray: ${JSON.stringify({ setup, seed })}`);
  }
  assert.equal(sum(last.players.map((player) => player.counted + player.uncounted + player.sunk)), goneEver);
  assert.deepEqual(mercury.legal(last), []);
  assert.equal(mercury.outcome(last).standings.length, setup.seats.length);
}
