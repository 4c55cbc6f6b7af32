import fc from 'fast-check';
import { expect, test } from 'vitest';
import { breakWrites, openTab, stored, until, useFakeBrowser } from './fake-browser.ts';

useFakeBrowser();

async function twoTabs(tabs?) {
  const [left, right] = tabs ?? [await openTab(), await openTab()];
  const first = left.start();
  const { id } = first.save.value;
  await left.savingSettled();
  const settled = () => Promise.all([left.savingSettled(), right.savingSettled()]);
  return { left, right, id, first, second: await right.open(id), settled };
}

test('the stale tab loads the newer game and says so', async () => {
  const { left, id, first, second, settled } = await twoTabs();
  first.act('a');
  await settled();
  second.act('b');
  await settled();
  expect([second.view.value, second.generation.value, second.saveStatus.value]).toEqual([['a'], 1, 'saved']);
  second.act('c');
  await settled();
  expect((await stored(left, id)).actions).toEqual(['a', 'c']);
  expect((await left.listSaves()).headers).toHaveLength(1);
});

test('a game in memory catches up when it is opened again', async () => {
  const { right, id, first, settled } = await twoTabs();
  first.act('a');
  await settled();
  expect((await right.open(id)).view.value).toEqual(['a']);
  expect((await stored(right, id)).revision).toBe(2);
});

test('a rename or par from elsewhere costs no action', async () => {
  const { right, id, first, settled } = await twoTabs();
  const par = first.save.value.summary;
  await right.amendSave(id, { name: 'Ada', par });
  first.act('a');
  await settled();
  expect(await stored(right, id)).toMatchObject({ name: 'Ada', par, actions: ['a'] });
  expect(first.generation.value).toBe(0);
});

test('a challenge accepted in another tab outlasts a move in this one', async () => {
  const { right, id, first, settled } = await twoTabs();
  const { save, revision } = await right.readSave(id);
  const rival = { actions: ['z'] };
  await right.putSave({ ...save, rival }, revision);
  first.act('a');
  await settled();
  expect(await stored(right, id)).toMatchObject({ rival, actions: ['a'] });
});

test('a game given away in another tab stays so after a move in this one', async () => {
  const { right, id, first, settled } = await twoTabs();
  await right.changeOwner(id, 'theirs');
  first.act('a');
  await settled();
  expect(await stored(right, id)).toMatchObject({ origin: 'imported', actions: ['a'] });
});

test.each(['an undo', 'a kept copy'])('a game deleted in one tab stays deleted until %s', async (way) => {
  const { right, id, first, settled } = await twoTabs();
  first.act('throw');
  await settled();
  const undo = await right.deleteSave(id);
  for (const word of 'ab') {
    first.act(word);
    await settled();
    expect([first.saveStatus.value, await right.readRaw(id)]).toEqual(['deleted', null]);
  }
  if (way === 'an undo') await undo();
  else await right.storeImport({ kind: 'backup', saves: [first.save.value], traces: [] }, 'mine');
  first.act('c');
  await settled();
  expect(await stored(right, id)).toMatchObject({
    actions: ['throw', ...'abc'],
    practice: false,
    repeat: false,
  });
  expect([first.saveStatus.value, first.generation.value, await right.listTraces()]).toEqual([
    'saved',
    0,
    [],
  ]);
});

test('a hint taken in the stale tab still marks practice', async () => {
  const { left, id, first, second, settled } = await twoTabs();
  first.act('a');
  await settled();
  second.change({ practice: true });
  await settled();
  expect(await stored(left, id)).toMatchObject({ practice: true, actions: ['a'] });
});

test('play that could not be saved is kept as a copy when another tab got there first', async () => {
  const { left, id, first, second, settled } = await twoTabs();
  const mend = breakWrites('QuotaExceededError');
  for (const word of 'abc') second.act(word);
  await settled();
  mend();
  first.act('x');
  await settled();
  await until(() => second.saveStatus.value === 'saved');
  const copy = (await left.listSaves()).headers.find((header) => header.id !== id);
  expect(await stored(left, copy.id)).toMatchObject({ actions: [...'abc'], practice: true });
  expect((await stored(left, id)).actions).toEqual(['x']);
});

test.each([0, 1, 2])(
  'after a clearing, %i moves in an older tab do not cost the longer game',
  async (moves) => {
    const { left, first, second, settled } = await twoTabs();
    for (const word of 'ab') {
      first.act(word);
      await settled();
    }
    await left.withDatabase((database) => Promise.all([database.clear('headers'), database.clear('logs')]));
    second.change({});
    for (let move = 0; move <= moves; move++) {
      await settled();
      if (move < moves) second.act('x');
    }
    first.act('c');
    await settled();
    const saves = await left.readSaves((await left.listSaves()).headers.map(({ id }) => id));
    expect(saves.map(({ save }) => save.actions.join('')).sort()).toEqual(
      ['abc', 'x'.repeat(moves)].filter(Boolean),
    );
  },
);

test('racing tabs never lose or interleave what either showed as saved', async () => {
  const tabs = [await openTab(), await openTab()];
  const taps = fc.array(fc.record({ tab: fc.nat(1), pause: fc.nat(12) }), { minLength: 5, maxLength: 25 });
  const race = fc.asyncProperty(taps, async (script) => {
    const { left, id, first, second, settled } = await twoTabs(tabs);
    const sessions = [first, second];
    const shownAsSaved: string[][] = [];
    for (const session of sessions) {
      session.saveStatus.subscribe((status) => status === 'saved' && shownAsSaved.push(session.view.peek()));
    }
    for (const [index, { tab, pause }] of script.entries()) {
      // Each word names the one it follows.
      sessions[tab].act(`${sessions[tab].view.value.at(-1)?.split('.')[1]}.${index}`);
      for (let turn = 0; turn < pause; turn++) await new Promise(setImmediate);
    }
    await settled();
    const { actions } = await stored(left, id);
    for (const log of shownAsSaved) expect(actions.slice(0, log.length)).toEqual(log);
    for (const [index, word] of actions.entries()) {
      expect(word.split('.')[0]).toBe(String(actions[index - 1]?.split('.')[1]));
    }
  });
  await fc.assert(race, { numRuns: 40 });
});
