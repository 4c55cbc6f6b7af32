import { range } from '../../../engine/lists.ts';
import type { CodeKind } from '../../../ui/code/kinds.ts';
import { COLOURS } from '../data/certificates.ts';
import { BONUS_TABLE } from '../data/ranks.ts';
import { DEFAULT_SETUP, isSolo, type Setup } from '../rules/setup.ts';
import { dealtSize, shortSetup } from './voyages/deals.ts';

// Released: the order of these lists gives each kind its seeds (docs/formats.md).

const RECORD_RUNS = range(15).map(
  (index): Partial<Setup> => ({ colours: COLOURS.filter((_, bit) => (index + 1) & (1 << bit)) }),
);

const BUSINESS_RUNS = BONUS_TABLE.columns.flatMap(({ heading: target }) =>
  COLOURS.map((colour): Partial<Setup> => ({ variant: 'business', target, colours: [colour] })),
);

const STANDARD_RUNS = ([1, 2] as const).flatMap((shipsEach) =>
  (['book', 'fresh'] as const).flatMap((deal) =>
    [...RECORD_RUNS, ...BUSINESS_RUNS].map((run): Setup => ({ ...DEFAULT_SETUP, ...run, deal, shipsEach })),
  ),
);

function terms({ variant, target, colours, deal, shipsEach, conditions }: Setup): string {
  return [variant, target, colours, deal, shipsEach, conditions].join('/');
}

const FULL_KINDS = STANDARD_RUNS.map(
  (standard, index): CodeKind<Setup> => ({
    // The quick start is played most, so it has the most dice.
    first: index === 0 ? 100_000 : 198_000 + index * 2000,
    count: index === 0 ? 100_000 : 2000,
    covers: (setup) => isSolo(setup) && !setup.seats[0]?.captain && terms(setup) === terms(standard),
    setup: (_seed, chosen) => chosen ?? standard,
  }),
);

const SHORT_KINDS = [6, 7, 8, 9, 10, 12].map(
  (size, index): CodeKind<Setup> => ({
    first: 500_000 + index * 10_000,
    count: 10_000,
    covers: (setup) => dealtSize(setup) === size,
    setup: (seed) => shortSetup(size, seed),
  }),
);

export const codeKinds = [...FULL_KINDS, ...SHORT_KINDS];
