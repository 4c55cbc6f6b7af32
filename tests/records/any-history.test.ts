import fc from 'fast-check';
import { expect, test } from 'vitest';
import { nextAttempt } from '../../src/app/daily/attempts.ts';
import { type Rules, refuse } from '../../src/engine/rules.ts';
import { planImport, readRelatives, storeImport } from '../../src/storage/files/importing.ts';
import { readImport } from '../../src/storage/files/read.ts';
import { writeGames } from '../../src/storage/files/write.ts';
import { changeOwner } from '../../src/storage/owner.ts';
import { listTraces } from '../../src/storage/traces.ts';
import { amendSave, deleteSave } from '../../src/storage/writing.ts';
import { dailySeed } from '../../src/ui/results/days.ts';
import { readHistory } from '../../src/ui/results/history.ts';
import { firstAttempts } from '../../src/ui/results/ranking.ts';
import { openGame, startGame } from '../../src/ui/session/sessions.ts';
import { savingSettled } from '../../src/ui/session/unsaved.ts';
import { backUp, clear, NOW, stored, useDevice } from '../files/device.ts';
import { shown } from './shown.ts';

useDevice();

/** Three throws of `a` or `b`, so that short histories finish, diverge and meet again. */
const sprint: Rules = {
  game: 'sprint',
  edition: 1,
  readSetup: () => ({ ok: true, value: {} }),
  start: () => '',
  actor: (state) => (state.length < 3 ? 0 : null),
  legal: () => ['a', 'b'],
  apply: (state, action) =>
    state.length < 3 ? { ok: true, state: state + action, events: [], revealed: true } : refuse('over'),
  view: (state) => state,
  outcome: () => null,
  summary: (state) => ({
    ...{
      finished: state.length === 3,
      solo: true,
      category: '',
      achieved: state.length,
      goal: 3,
      rank: null,
    },
    turn: [...state].reduce((moves, action) => 2 * moves + (action === 'a' ? 1 : 2), 0),
    score: state.length === 3 ? [state.split('b').length] : null,
  }),
  encode: (action) => action,
  decode: (token) => token,
};
const loaders = { sprint: async () => ({ editions: [sprint], refusalTexts: { en: {}, ru: {} } }) };
const fileOf = async (text) => (await readImport(text, loaders)).value;

const DAYS = ['2026-12-22', '2026-12-23', null];
const owner = fc.constantFrom('mine', 'theirs');
const throws = fc.array(fc.constantFrom('a', 'b'), { maxLength: 3, size: 'max' });
const step = (kind, more = {}) => fc.record({ kind: fc.constant(kind), pick: fc.nat(11), ...more });
const steps = fc.array(
  fc.oneof(
    step('start', { throws }),
    step('play', { throws }),
    step('undo'),
    step('hint'),
    step('rename', { name: fc.constantFrom('', 'Ёж', 'a "b"') }),
    step('delete'),
    step('give', { owner }),
    step('export'),
    step('backup'),
    step('import', { owner }),
    step('import', { owner: fc.constantFrom('mine', 'theirs', 'disown') }),
    step('friend', { owner, throws, early: fc.boolean() }),
  ),
  { maxLength: 25, size: 'max' },
);

/** Imports a file, and checks that it took nothing unannounced and that a second time adds nothing. */
async function importChecked(text, answer) {
  const file = await fileOf(text);
  const plan = async () => planImport(file, answer, await readRelatives(file));
  const demoted = (await plan())
    .filter(({ warning, effect }) => warning === 'practice' || effect === 'disowned')
    .map(({ save }) => save.id);
  const counted = [...firstAttempts(await readHistory('sprint')).values()].filter(
    ({ id, summary, repeat, practice }) => summary.finished && !(repeat && practice) && !demoted.includes(id),
  );
  await storeImport(file, answer);
  const after = firstAttempts(await readHistory('sprint'));
  for (const { seed, id, practice, summary } of counted) {
    expect(after.get(seed)).toMatchObject({ id, practice, summary });
  }
  expect((await plan()).filter(({ effect }) => effect !== 'unchanged')).toEqual([]);
}

let friends = 0;

async function live(script) {
  const files = [];
  for (const [index, { kind, pick, ...given }] of script.entries()) {
    const now = NOW + index;
    Date.now.mockReturnValue(now);
    // Ids are random, so games are picked by age.
    const saves = (await stored()).sort((a, b) => a.createdAt - b.createdAt || a.id.localeCompare(b.id));
    const save = saves[pick % saves.length];
    const day = DAYS[pick % DAYS.length];
    const deal = {
      setup: {},
      seed: day ? dailySeed('sprint', day) : pick % 2,
      day,
      origin: day ? 'daily' : 'own',
    };
    if (kind === 'start') {
      const { played } = nextAttempt(await readHistory('sprint'), deal.seed, {});
      const session = startGame(sprint, { ...deal, practice: played });
      for (const action of given.throws) session.act(action);
    } else if (kind === 'friend') {
      const times = { createdAt: given.early ? now - 1_000 : now, updatedAt: now };
      const marks = {
        id: `friend${++friends}`,
        game: 'sprint',
        edition: 1,
        name: '',
        practice: false,
        repeat: false,
      };
      files.push(
        writeGames([{ ...marks, ...deal, ...times, notes: {}, rival: null, actions: given.throws }]),
      );
      await importChecked(files.at(-1), given.owner);
    } else if (kind === 'backup') files.push(...(await backUp()));
    else if (kind === 'import' && files.length > 0)
      await importChecked(files[pick % files.length], given.owner);
    else if (!save) continue;
    else if (kind === 'rename') await amendSave(save.id, { name: given.name });
    else if (kind === 'delete') await deleteSave(save.id);
    else if (kind === 'give') await changeOwner(save.id, given.owner);
    else if (kind === 'export') files.push(writeGames([save]));
    else {
      const { session } = await openGame(save.id, async () => sprint);
      if (kind === 'hint') session.change({ practice: true });
      if (kind === 'undo') session.undoTo(pick % 3);
      for (const action of given.throws ?? []) session.act(action);
      session.change({ notes: { length: session.save.value.actions.length } });
    }
    await savingSettled();
  }
}

const everything = async () => ({
  games: await stored(),
  traces: await listTraces(),
  ...(await shown('sprint')),
});

test('after any history, a backup makes an empty device show the same, and importing it again adds nothing', async () => {
  const property = fc.asyncProperty(steps, fc.boolean(), async (script, split) => {
    await clear();
    await live(script);
    const before = await everything();
    const whole = await backUp();
    const parts = split ? (await backUp(900)).reverse() : whole;
    for (const text of whole) await importChecked(text, 'mine');
    expect(await everything()).toEqual(before);
    await clear();
    for (const text of [...parts, ...parts]) await importChecked(text, 'mine');
    expect(await everything()).toEqual(before);
  });
  await fc.assert(property, { numRuns: 100 });
});
