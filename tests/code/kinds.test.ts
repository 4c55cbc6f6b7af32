import { afterEach, describe, expect, test, vi } from 'vitest';
import { lookUp } from '../../src/app/code/look-up.ts';
import { loadGame } from '../../src/app/load-game.ts';
import { seedFromText, throwDie } from '../../src/engine/chance.ts';
import { range } from '../../src/engine/lists.ts';
import { startMatch } from '../../src/engine/match.ts';
import { GAME_IDS } from '../../src/games/index.ts';
import { COLOURS } from '../../src/games/mercury/data/certificates.ts';
import { VOYAGES } from '../../src/games/mercury/data/voyages.ts';
import { rankColumn } from '../../src/games/mercury/rules/outcome.ts';
import { DEFAULT_SETUP, voyageSetup } from '../../src/games/mercury/rules/setup.ts';
import { PRESETS } from '../../src/games/mercury/ui/setup/choices.ts';
import { undealt } from '../../src/games/mercury/ui/voyages/deals.ts';
import { deleteSave, putSave } from '../../src/storage/writing.ts';
import { readCode } from '../../src/ui/code/format.ts';
import { codeOf } from '../../src/ui/code/kinds.ts';
import { openNewRun } from '../../src/ui/code/new-run.ts';
import { navigate, route } from '../../src/ui/routes.ts';
import { savingSettled } from '../../src/ui/session/unsaved.ts';
import { stored, useDevice } from '../files/device.ts';
import { nearestFirst, saveOf } from '../files/games.ts';

// The screens themselves need a browser.
vi.mock('../../src/app/load-game.ts', () => ({
  loadGame: async (game) => ({
    rules: (await import(`../../src/games/${game}/rules/index.ts`)).editions.at(-1),
    screens: await import(`../../src/games/${game}/ui/code-kinds.ts`),
  }),
}));
vi.mock('../../src/games/mercury/ui/think.ts', async () => {
  const { tasks } = await import('../../src/games/mercury/bots/index.ts');
  return { think: async (task, input) => tasks[task](input) };
});
vi.mock('../../src/ui/routes.ts', () => {
  let current = [];
  return {
    route: { peek: () => current },
    navigate(target) {
      current = target;
    },
  };
});

useDevice();
afterEach(() => savingSettled());

const loaded = Object.fromEntries(await Promise.all(GAME_IDS.map(async (id) => [id, await loadGame(id)])));
const kindsOf = (game) => loaded[game].screens.codeKinds;
const firstThrows = (seed) =>
  range(8)
    .map((index) => throwDie(seed, index))
    .join('');
const terms = (target, colours, deal, shipsEach) => ({ target, colours, deal, shipsEach });
const mercuryRun = (changes) => ({ ...DEFAULT_SETUP, ...changes });

/** Starts a game as the set-up screen does, and gives its save. */
async function started(game, setup, kinds = kindsOf(game)) {
  await openNewRun(loaded[game].rules, kinds, { setup });
  await savingSettled();
  return (await stored()).find(({ id }) => id === route.peek()[1]);
}

// Released: these rows are never rewritten. They end with the first throws, and a hash of the deal.
test.each([
  ['1000002', 'mercury', terms(null, ['black'], 'book', 1), '43122631', 1806189861],
  ['1999991', 'mercury', terms(null, ['black'], 'book', 1), '51234215', 1806189861],
  ['2000004', 'mercury', terms(null, ['blue'], 'book', 1), '31366123', 2339173880],
  ['2279997', 'mercury', terms(null, COLOURS, 'book', 1), '56144321', 2398182037],
  ['2280006', 'mercury', terms(100_000, ['black'], 'book', 1), '13631216', 1806189861],
  ['2599994', 'mercury', terms(2_000_000, ['red'], 'book', 1), '61441655', 2453847671],
  ['2600001', 'mercury', terms(null, ['black'], 'fresh', 1), '12415212', 2288866234],
  ['2743214', 'mercury', terms(null, ['red'], 'fresh', 1), '61543331', 161094768],
  ['3220005', 'mercury', terms(null, ['black'], 'book', 2), '11424144', 1806189861],
  ['4459997', 'mercury', terms(2_000_000, ['red'], 'fresh', 2), '23264135', 1287871631],
  ['6000005', 'titanic', { berths: 'standard', roles: [0, 0, 0] }, '31313422', 1569479965],
  ['6499991', 'titanic', { berths: 'standard', roles: [0, 0, 0] }, '16542166', 3647884717],
  ['6500002', 'titanic', { berths: 'shuffled', roles: [0, 0, 0] }, '66646144', 1086943826],
  ['6999994', 'titanic', { berths: 'shuffled', roles: [0, 0, 0] }, '21152544', 1991405404],
])('the code %s gives the same game, deal and dice for ever', async (code, game, setup, dice, deal) => {
  const run = await lookUp(readCode(code).seed);
  expect(run).toMatchObject({ game, setup, played: false, resume: null });
  const { piles, position } = run.rules.start(run.setup, run.seed);
  const dealt =
    piles?.flat().map(({ certificate: { from, to, pay } }) => [from, to, pay]) ??
    position.cards.map(({ place }) => place);
  expect(firstThrows(run.seed)).toBe(dice);
  expect(seedFromText(JSON.stringify(dealt))).toBe(deal);
});

test.each([
  ['5000003', 6, 47.178, '21146232', 1516392708],
  ['5199994', 7, 46.359, '33141651', 3202046242],
  ['5200006', 8, 48.611, '12365541', 1135759967],
  ['5399998', 9, 48.623, '53333212', 3999093063],
  ['5400001', 10, 64.04, '46621455', 1571803229],
  ['5500023', 12, 71.016, '16312365', 3666959775],
])('the code %s gives the same voyage of %i certificates for ever', async (code, size, best, dice, deal) => {
  const { setup, seed } = await lookUp(readCode(code).seed);
  const { start, jobs } = setup.voyage;
  expect([jobs.length, setup.voyage.best, firstThrows(seed)]).toEqual([size, best, dice]);
  expect(seedFromText(JSON.stringify([start, jobs]))).toBe(deal);
});

test.each(['0123459', '4460009', '5600007', '9999990'])(
  'the code %s is left for later kinds',
  async (code) => {
    expect(await lookUp(readCode(code).seed)).toBeNull();
  },
);

test('no two kinds of any games share a seed, and every seed has six digits', () => {
  let free = 100_000;
  for (const { first, count } of GAME_IDS.flatMap(kindsOf).toSorted((a, b) => a.first - b.first)) {
    expect(first).toBeGreaterThanOrEqual(free);
    free = first + count;
  }
  expect(free).toBeLessThanOrEqual(1_000_000);
});

test.each(GAME_IDS)('each kind of %s makes a legal solo run, which no other kind covers', async (game) => {
  const { rules } = loaded[game];
  for (const kind of kindsOf(game)) {
    const setup = await kind.setup(kind.first);
    expect(rules.readSetup(setup)).toEqual({ ok: true, value: setup });
    expect(rules.summary(startMatch(rules, setup, kind.first).state).solo).toBe(true);
    expect(kindsOf(game).filter((other) => other.covers(setup))).toEqual([kind]);
  }
});

test('every run that the rulebook’s tables rank has a kind, on the book’s cards and on fresh ones', () => {
  const subsets = range(16).map((mask) => COLOURS.filter((_, bit) => (mask >> bit) & 1));
  const ranked = [null, 100_000, 500_000, 1_000_000, 2_000_000, 300_000]
    .flatMap((target) =>
      subsets
        .slice(1)
        .map((colours) => mercuryRun({ variant: target ? 'business' : 'record', target, colours })),
    )
    .filter(rankColumn);
  expect(ranked).toHaveLength(31);
  for (const setup of ranked)
    for (const deal of ['book', 'fresh'])
      for (const shipsEach of [1, 2])
        expect(kindsOf('mercury').some((kind) => kind.covers({ ...setup, deal, shipsEach }))).toBe(true);
});

describe('a game started in the ordinary way', () => {
  const named = mercuryRun({
    deal: 'fresh',
    seats: [{ name: 'Вера', captain: null, colour: 'teal', registers: [] }],
  });

  test.each([
    ['mercury', DEFAULT_SETUP],
    ['mercury', named],
    ['titanic', { berths: 'shuffled', roles: [0, 0, 0] }],
  ])('keeps its set-up and has a code, which leads back to it: %s %j', async (game, setup) => {
    const save = await started(game, setup);
    expect(save).toMatchObject({ setup, practice: false });
    const { seed } = readCode(codeOf(kindsOf(game), save));
    expect(await lookUp(seed)).toMatchObject({ game, seed: save.seed, resume: { id: save.id } });
  });

  test.each([
    ['mercury', mercuryRun({ conditions: ['fees'] })],
    ['mercury', mercuryRun({ variant: 'business', target: 300_000 })],
    ['mercury', mercuryRun({ seats: [{ name: '', captain: 'expert', colour: 'red', registers: [] }] })],
    ['mercury', PRESETS.family],
    ['mercury', undealt(5)],
    ['mercury', voyageSetup([...VOYAGES].find(([, { jobs }]) => jobs.length === 6)[0])],
    ['titanic', { berths: 'standard', roles: [0, 0, 0], drill: 'any' }],
    ['titanic', { berths: 'standard', roles: [0, null, null] }],
  ])('has no code that would start another game, whatever its seed: %s %j', (game, setup) => {
    for (const { first } of kindsOf(game)) expect(codeOf(kindsOf(game), { setup, seed: first })).toBeNull();
  });

  test('as a short voyage is dealt from its own code, and another is dealt anew', async () => {
    const first = await started('mercury', undealt(7));
    const second = await started('mercury', first.setup);
    expect(second.setup.voyage).not.toEqual(first.setup.voyage);
    for (const save of [first, second]) {
      await deleteSave(save.id);
      expect(save.setup.voyage.jobs).toHaveLength(7);
      expect((await lookUp(readCode(codeOf(kindsOf('mercury'), save)).seed)).setup).toEqual(save.setup);
    }
  });

  test('never gets dice played before, and goes without a code once there are no others', async () => {
    const kinds = [{ ...kindsOf('mercury')[0], count: 5 }];
    const [kept, deleted, imported] = [100_000, 100_002, 100_004].map((seed) =>
      saveOf(nearestFirst(seed, {}, 20), { id: `run-${seed}` }),
    );
    for (const save of [kept, deleted, { ...imported, origin: 'imported' }]) await putSave(save, 0);
    await deleteSave(deleted.id);
    const saves = [];
    for (const _ of range(3)) saves.push(await started('mercury', DEFAULT_SETUP, kinds));
    expect([saves[0].seed, saves[1].seed].sort()).toEqual([100_001, 100_003]);
    expect(codeOf(kinds, saves[2])).toBeNull();
  });

  test('goes without a code while the earlier games cannot be read', async () => {
    vi.spyOn(crypto, 'getRandomValues').mockImplementationOnce((bytes) => bytes.fill(0x11));
    const reading = vi.spyOn(IDBObjectStore.prototype, 'getAll').mockImplementation(() => {
      throw new Error('The connection is lost');
    });
    await openNewRun(loaded.mercury.rules, kindsOf('mercury'), { setup: DEFAULT_SETUP });
    reading.mockRestore();
    await savingSettled();
    expect(await stored()).toMatchObject([{ seed: 0x11111111 }]);
  });

  test('is started once by two taps, and not at all if the player has left', async () => {
    const start = () => openNewRun(loaded.mercury.rules, kindsOf('mercury'), { setup: DEFAULT_SETUP });
    await Promise.all([start(), start()]);
    const late = start();
    navigate([]);
    await late;
    await savingSettled();
    expect(await stored()).toHaveLength(1);
  });
});

test('a code is practice once its dice have been played, even if that run was deleted', async () => {
  const save = saveOf(nearestFirst(100_000));
  await putSave({ ...save, origin: 'imported', id: 'theirs' }, 0);
  expect(await lookUp(100_000)).toMatchObject({ played: false, resume: null });
  await putSave(save, 0);
  expect(await lookUp(100_000)).toMatchObject({ played: true, resume: null });
  await deleteSave(save.id);
  expect(await lookUp(100_000)).toMatchObject({ played: true, resume: null });
});
