import fc from 'fast-check';
import { expect, test } from 'vitest';
import { range, sum } from '../../../src/engine/lists.ts';
import { distance } from '../../../src/games/mercury/data/board.ts';
import { COLOURS } from '../../../src/games/mercury/data/certificates.ts';
import { freshCertificates } from '../../../src/games/mercury/rules/fresh-deal.ts';
import { mercury } from '../../../src/games/mercury/rules/mercury.ts';
import { randomPlay } from './random-play.ts';
import { setupWith } from './scene.ts';

const anySeed = fc.nat(0xffffffff);

test('every fresh deal meets the recipe', () => {
  const property = fc.property(fc.constantFrom(...COLOURS), anySeed, (colour, seed) => {
    const cards = freshCertificates(colour, seed);
    const trips = cards.map((card) => distance(card.from, card.to));
    const within = (least, most) => trips.filter((dots) => dots >= least && dots <= most).length;
    const destinations = [...new Set(cards.map((card) => card.to))];
    expect(cards.map((card) => card.from)).toEqual(range(30));
    expect(sum(trips) / 30).toBe(14.5);
    expect([within(3, 10), within(11, 20), within(21, 99)]).toEqual([8, 18, 4]);
    expect(destinations.filter((port) => port < 30)).toHaveLength(11);
    for (const port of destinations) expect(cards.filter(({ to }) => to === port).length).toBeLessThan(6);
    expect(sum(cards.map((card) => card.pay))).toBe(1_000_000);
    const misfits = cards.filter(
      ({ pay, term }, index) =>
        pay % 1_000 !== 0 ||
        Math.abs(pay / trips[index] - 2_300) > 345 ||
        term !== Math.ceil(trips[index] / 3) + 1,
    );
    expect(misfits).toEqual([]);
  });
  fc.assert(property, { numRuns: 200 });
});

test('every fresh deal can be finished', () => {
  const property = fc.property(anySeed, (seed) => {
    const { state } = [...randomPlay(setupWith({ deal: 'fresh' }), seed, 0)].at(-1);
    expect(mercury.summary(state)).toMatchObject({ finished: true, achieved: 30 });
  });
  fc.assert(property, { numRuns: 20 });
});

test('fixed seeds give fixed deals, and colours differ', () => {
  const deal = (colour, seed) =>
    freshCertificates(colour, seed)
      .map(({ to, pay }) => `${to}:${pay / 1_000}`)
      .join(' ');
  expect(deal('black', 1)).toMatchInlineSnapshot(
    `"28:42 29:25 10:16 16:66 2:24 29:69 4:28 16:26 7:29 6:18 2:16 6:44 6:44 7:15 7:32 29:33 4:42 16:39 29:41 3:51 3:34 6:7 3:46 10:32 28:10 24:16 7:49 6:39 29:26 0:41"`,
  );
  expect(deal('red', 0xffffffff)).toMatchInlineSnapshot(
    `"3:10 18:38 3:52 0:9 1:68 7:41 17:22 18:23 18:28 17:34 17:37 8:38 1:8 7:16 18:19 18:35 13:33 26:25 0:66 17:39 26:36 10:14 7:43 13:39 16:23 13:42 8:21 0:55 8:38 16:48"`,
  );
  expect(deal('red', 1)).not.toBe(deal('black', 1));
});
