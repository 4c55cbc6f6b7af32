import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { offerFor } from '../../src/app/challenge/offer.ts';
import { costOfDeleting } from '../../src/app/library/deleting.ts';
import { replay } from '../../src/engine/match.ts';
import { tasks } from '../../src/games/mercury/bots/index.ts';
import { mercury } from '../../src/games/mercury/rules/mercury.ts';
import { voyageSetup } from '../../src/games/mercury/rules/setup.ts';
import { withDatabase } from '../../src/storage/database.ts';
import { planImport, readRelatives, storeImport } from '../../src/storage/files/importing.ts';
import { writeGames } from '../../src/storage/files/write.ts';
import { changeOwner } from '../../src/storage/owner.ts';
import { deleteSave, putSave } from '../../src/storage/writing.ts';
import { dailySeed } from '../../src/ui/results/days.ts';
import { readHistory } from '../../src/ui/results/history.ts';
import { backUp, clear, importAll, importing, stored, useDevice } from '../files/device.ts';
import { nearestFirst, read, saveOf, shortened } from '../files/games.ts';
import { dailySetups } from './dailies.ts';
import { shown } from './shown.ts';

useDevice();

const TODAY = '2026-12-23';
const fixture = (name) => readFileSync(`tests/fixtures/formats/${name}.txt`, 'utf8');

function daily(day, match = nearestFirst(dailySeed('mercury', day), { deal: 'fresh' })) {
  const createdAt = Date.parse(`${day}T12:00Z`);
  return saveOf(match, { id: day, origin: 'daily', day, createdAt, updatedAt: createdAt });
}

const [monday, tuesday, mine] = ['2026-12-21', '2026-12-22', TODAY].map((day) => daily(day));
const { setup, seed } = mine;
const expert = replay(
  mercury,
  setup,
  seed,
  tasks.par({ edition: 1, setup, seed }, () => {}),
).match;
const friends = { ...daily(TODAY, expert), id: 'friend', createdAt: mine.createdAt - 3_600_000 };
const [MINE, THEIRS] = [mine.summary.turn, friends.summary.turn];

async function news(text) {
  const { value: file } = await read(text);
  return planImport(file, 'mine', await readRelatives(file)).filter(({ effect }) => effect !== 'unchanged');
}

async function moveHouse() {
  const parts = await backUp();
  await clear();
  await importAll(parts);
  return parts[0];
}

describe('a deleted run', () => {
  test('keeps its day and the streak through a backup, but is not in Records', async () => {
    for (const save of [monday, tuesday, mine]) await putSave(save, 0);
    await deleteSave(tuesday.id);
    const text = await moveHouse();
    expect(await shown()).toMatchObject({
      streak: 3,
      calendar: { '2026-12-22': tuesday.summary.turn },
      records: [monday.summary.turn, MINE],
    });
    expect(await news(text)).toEqual([]);
  });

  test('leaves its dice seen, also after a backup is restored', async () => {
    const race = saveOf(nearestFirst(8, {}, 10));
    await putSave(race, 0);
    await deleteSave(race.id);
    await moveHouse();
    expect(await offerFor(race, await readHistory('mercury'), dailySetups)).toMatchObject({
      played: true,
      resume: null,
    });
  });

  test.each([0, 2])('does not forfeit its day after %i actions and no throw', async (actions) => {
    await putSave(shortened(mine, actions), 0);
    await deleteSave(mine.id);
    expect(await shown()).toMatchObject({ calendar: {}, seen: [] });
  });

  test.each(['before', 'after'])('comes back whole when an older backup is imported %s', async (when) => {
    await putSave(shortened(mine, 50, { name: 'Ёж' }), 0);
    const [older] = await backUp();
    await importing('mine', mine);
    await deleteSave(mine.id);
    const [newer] = await backUp();
    await clear();
    await importAll(when === 'before' ? [older, newer] : [newer, older]);
    expect(await stored()).toEqual([{ ...mine, name: 'Ёж' }]);
  });

  test('keeps its day when its file comes back as someone else’s', async () => {
    await putSave(mine, 0);
    await deleteSave(mine.id);
    await importing('theirs', mine);
    expect(await shown()).toMatchObject({ streak: 1, records: [] });
  });

  test.each([
    ['dailyRecord', mine],
    ['record', { ...mine, origin: 'own', day: null }],
    ['stars', saveOf(nearestFirst(1, voyageSetup('first')))],
    ['day', shortened(mine, 9)],
    ['dice', shortened(mine, 9, { origin: 'own', day: null, rival: { actions: [] } })],
    [null, shortened(mine, 9, { origin: 'own', day: null })],
    [null, shortened(mine, 0)],
    [null, { ...mine, origin: 'imported' }],
    [null, { ...mine, practice: true }],
  ])('is said beforehand to cost: %s (%#)', (cost, save) => {
    expect(costOfDeleting(save, save.practice)).toBe(cost);
  });
});

describe('an earlier attempt imported as Mine', () => {
  test('is warned of, and takes nothing even once it is deleted and backed up', async () => {
    await putSave(mine, 0);
    expect(await news(writeGames([friends]))).toMatchObject([{ warning: 'repeat' }]);
    await importing('mine', friends);
    const kept = { calendar: { [TODAY]: MINE }, records: [MINE], streak: 1 };
    expect(await shown()).toMatchObject({ ...kept, practice: ['friend'] });
    await deleteSave('friend');
    await moveHouse();
    expect(await shown()).toMatchObject(kept);
  });

  test('does not take the day of a run that a hint made practice', async () => {
    await putSave({ ...mine, practice: true }, 0);
    await importing('mine', friends);
    expect(await shown()).toMatchObject({ calendar: { [TODAY]: MINE }, records: [] });
  });

  test.each([
    ['opened and never played', shortened(friends, 0)],
    ['practice on dice known from elsewhere', { ...friends, practice: true, repeat: true }],
  ])('does count if the run here was %s', async (_, here) => {
    await putSave(here, 0);
    expect(await importing('mine', mine)).toBe(1);
    expect(await shown()).toMatchObject({ records: [MINE], practice: ['friend'] });
  });

  test('costs neither device its record when two swap backups to and fro', async () => {
    const devices = [[writeGames([mine])], [writeGames([friends])]];
    for (const turn of [0, 1, 0, 1]) {
      await clear();
      for (const text of [...devices[turn], ...devices[1 - turn]]) {
        await importing('mine', ...(await read(text)).value.saves);
      }
      expect((await shown()).records).toEqual([[MINE, THEIRS][turn]]);
      devices[turn] = await backUp();
    }
  });

  test('can be given away and claimed again', async () => {
    await importing('mine', friends);
    await importing('mine', mine);
    await changeOwner('friend', 'theirs');
    expect(await shown()).toMatchObject({ calendar: { [TODAY]: MINE }, records: [MINE], practice: [] });
    await changeOwner('friend', 'mine');
    expect((await stored()).map(({ origin }) => origin)).toEqual(['daily', 'daily']);
    expect((await shown()).records).toEqual([THEIRS]);
  });

  test('takes nothing from a run that counts because another was given away', async () => {
    await importing('mine', friends);
    await importing('mine', mine);
    await changeOwner('friend', 'theirs');
    await importing('mine', { ...friends, id: 'stranger' });
    expect(await shown()).toMatchObject({ records: [MINE], practice: ['stranger'] });
  });
});

describe('a friend’s file imported as Mine can be taken back', () => {
  const disown = async (text) => storeImport((await read(text)).value, 'disown');

  test('with the deleted runs in it, leaving the player’s own, and be claimed again', async () => {
    for (const save of [monday, tuesday]) await putSave(save, 0);
    await deleteSave(tuesday.id);
    const [text] = await backUp();
    await clear();
    await putSave(mine, 0);
    const before = await shown();
    await importAll([text]);
    const claimed = await shown();
    await disown(text);
    expect([claimed.streak, await shown()]).toEqual([3, before]);
    await importAll([text]);
    expect(await shown()).toEqual(claimed);
  });

  test('from the first release', async () => {
    await importAll([fixture('backup-1')]);
    await disown(fixture('backup-1'));
    expect(await shown()).toMatchObject({ records: [], seen: [] });
  });

  test('after it was deleted here, but not after it was played on', async () => {
    await importing('mine', friends, monday);
    await deleteSave('friend');
    await disown(writeGames([friends, shortened(monday, 9)]));
    expect((await shown()).calendar).toEqual({ '2026-12-21': monday.summary.turn });
  });
});

describe('a daily that was only planned', () => {
  const planned = shortened(mine, 0, { notes: { tours: [[3]], journal: { marks: [{ at: 0 }] } } });

  test('can be deleted without forfeiting its day', async () => {
    await putSave(planned, 0);
    await deleteSave(mine.id);
    expect((await shown()).seen).toEqual([]);
  });

  test('brings its plan to a copy that was merely opened, and never the other way', async () => {
    const opened = { ...planned, notes: { journal: { chosen: 3, marks: [] } } };
    for (const save of [opened, planned, opened]) await importing('mine', save);
    expect(await stored()).toEqual([planned]);
  });
});

test('a file that turns a record into practice is warned of', async () => {
  await putSave(mine, 0);
  expect(await news(writeGames([shortened(mine, 9, { practice: true })]))).toMatchObject([
    { warning: 'practice' },
  ]);
});

// Both fixtures were written by the first release from one device, and are never rewritten.
describe('what the first release left', () => {
  const rows = JSON.parse(fixture('database-1'));
  const plant = (stores) =>
    withDatabase(async (database) => {
      for (const [store, byId] of Object.entries(stores)) {
        for (const [id, row] of Object.entries(byId)) await database.put(store, row, id);
      }
    });

  test.each([
    ['its database', () => plant(rows)],
    ['its backup', () => importAll([fixture('backup-1')])],
    ['its database, backed up now', () => plant(rows).then(moveHouse)],
  ])('%s opens whole', async (_, open) => {
    await open();
    const ids = Object.keys(rows.headers).sort();
    expect(await stored()).toMatchObject(ids.map((id) => ({ ...rows.headers[id].header, ...rows.logs[id] })));
    const { calendar, records, streak } = await shown();
    expect([records, streak]).toEqual([[176, 181], 3]);
    // The dailies of the 19th, and of the 22nd in Titanic, were deleted unplayed.
    expect(calendar).toEqual({ '2026-12-21': 176, '2026-12-22': 179, [TODAY]: 181 });
    expect((await shown('titanic')).calendar).toEqual({ [TODAY]: 36 });
    expect(await news(fixture('backup-1'))).toEqual([]);
  });

  test('a result that its import dropped is mended by importing the backup again', async () => {
    const [id, stub] = Object.entries(rows.deleted).find(([, row]) => row?.summary.turn === 179);
    await plant({ deleted: { [id]: { ...stub, summary: { ...stub.summary, score: null } } } });
    await importAll([fixture('backup-1')]);
    expect((await shown()).streak).toBe(3);
  });

  test.each(['before', 'after'])(
    'a stub keeps its day from its unfinished game, imported %s',
    async (when) => {
      const [id] = Object.entries(rows.deleted).find(([, row]) => row?.summary.turn === 179);
      const texts = [writeGames([shortened(tuesday, 50, { id })]), fixture('backup-1')];
      for (const text of when === 'before' ? texts : texts.reverse()) {
        const { value: file } = await read(text);
        await (file.kind === 'backup' ? importAll([text]) : importing('mine', ...file.saves));
      }
      expect((await shown()).streak).toBe(3);
    },
  );
});
