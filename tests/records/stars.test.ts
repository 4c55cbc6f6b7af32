import { expect, test } from 'vitest';
import { replay } from '../../src/engine/match.ts';
import { rulesLoaders } from '../../src/games/index.ts';
import { par } from '../../src/games/mercury/bots/par.ts';
import { shortDeal } from '../../src/games/mercury/bots/short-deal.ts';
import { mercury } from '../../src/games/mercury/rules/mercury.ts';
import { voyageSetup } from '../../src/games/mercury/rules/setup.ts';
import { ladder } from '../../src/games/mercury/ui/ladder.ts';
import { challengeCode, readChallenge } from '../../src/storage/files/challenge.ts';
import { deleteSave, putSave } from '../../src/storage/writing.ts';
import { dealtStars, progressOn } from '../../src/ui/ladder/ladder.ts';
import { readHistory } from '../../src/ui/results/history.ts';
import { backUp, clear, importAll, importing, useDevice } from '../files/device.ts';
import { nearestFirst, saveOf, shortened } from '../files/games.ts';

useDevice();

function solved(id, seed, changes = {}) {
  const setup = voyageSetup(id);
  const actions = par({ edition: 1, setup, seed }, () => {});
  return saveOf(replay(mercury, setup, seed, actions).match, changes);
}

const plodded = (id, seed) => saveOf(nearestFirst(seed, voyageSetup(id)));

async function store(...saves) {
  for (const save of saves) await putSave(save, 0);
}

async function progress() {
  const { stars, next } = progressOn(ladder.value, await readHistory('mercury'));
  return { stars: stars.slice(0, 4), next };
}

test('a level keeps its best try, and the next is the first without a star', async () => {
  await store(solved('first', 1), solved('plan', 2), plodded('plan', 3), plodded('leave', 4));
  expect(await progress()).toEqual({ stars: [3, 3, 0, 1], next: 2 });
});

test('practice, an unfinished try and someone else’s earn nothing', async () => {
  await store(solved('first', 1, { practice: true }), shortened(solved('plan', 2), 5));
  await importing('theirs', solved('share', 3));
  expect(await progress()).toEqual({ stars: [0, 0, 0, 0], next: 0 });
});

test('stars survive the deleting of a run, a backup and its import', async () => {
  const runs = [solved('first', 1), plodded('plan', 2), solved('share', 3)];
  await store(...runs);
  await deleteSave(runs[0].id);
  const earned = { stars: [3, 1, 3, 0], next: 3 };
  expect(await progress()).toEqual(earned);
  const parts = await backUp();
  await clear();
  expect((await progress()).next).toBe(0);
  await importAll(parts);
  expect(await progress()).toEqual(earned);
});

test('a dealt voyage counts once, apart from the ladder', async () => {
  const deal = shortDeal({ size: 6, seed: 1 });
  const again = solved(deal, 1, { id: 'again', createdAt: 1_798_000_000_001 });
  await store(
    plodded(deal, 1),
    again,
    solved(deal, 2),
    solved(deal, 3, { practice: true }),
    solved('first', 4),
  );
  expect(dealtStars(await readHistory('mercury')).sort()).toEqual([1, 3]);
});

test('a file’s word for its stars is not taken: they come from its log', async () => {
  const run = plodded('plan', 1);
  await importing('mine', { ...run, summary: { ...run.summary, stars: 3 } });
  expect((await progress()).stars).toEqual([0, 1, 0, 0]);
});

test.each(['twice', 'register', 'rival'])('a link carries the voyage %s with its stars', async (id) => {
  const run = solved(id, 1);
  const { value } = await readChallenge(await challengeCode(run, rulesLoaders), rulesLoaders);
  expect(value.summary).toMatchObject({ level: id, stars: 3 });
});
