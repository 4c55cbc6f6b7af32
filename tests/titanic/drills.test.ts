import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { pick, stream } from '../../src/engine/chance.ts';
import { replay } from '../../src/engine/match.ts';
import { rulesLoaders } from '../../src/games/index.ts';
import { DRILL_IDS, DRILLS } from '../../src/games/titanic/data/drills.ts';
import { DEFAULT_SETUP } from '../../src/games/titanic/rules/setup.ts';
import { titanic } from '../../src/games/titanic/rules/titanic.ts';
import { presentForecast } from '../../src/games/titanic/ui/driver/rows.ts';
import { inDanger } from '../../src/games/titanic/ui/driver/warnings.ts';
import { ladder } from '../../src/games/titanic/ui/ladder.ts';
import { describeOption } from '../../src/games/titanic/ui/play/describe-option.ts';
import { describePicks } from '../../src/games/titanic/ui/play/describe-picks.ts';
import { linesOf } from '../../src/games/titanic/ui/play/News.tsx';
import { challengeCode, readChallenge } from '../../src/storage/files/challenge.ts';
import { putSave } from '../../src/storage/writing.ts';
import { progressOn } from '../../src/ui/ladder/ladder.ts';
import { readHistory } from '../../src/ui/results/history.ts';
import { backUp, clear, importAll, useDevice } from '../files/device.ts';
import { saveOf } from '../files/games.ts';
import { driver, firstRow, Night } from './nights.ts';

const setupOf = (drill) => ({ ...DEFAULT_SETUP, drill });
const begin = (drill, seed = 0) => Night.start(setupOf(drill), seed);
const summary = (night) => titanic.summary(night.state);

const rowOf = (night, key) => night.question.options.find((option) => option.key === key);
const plain = (text) => text.replaceAll('\u00a0', ' ');

function said({ view, question }, option) {
  const { title, value, line } = describeOption(view, option, question.subject);
  return plain(`${title} | ${value} | ${line}`);
}

/** Follows the hints to the end, taking each from the rows that the dock shows. */
async function advised(night) {
  const said = new Set();
  while (night.question) {
    const { advice, option } = await night.hint();
    const row = night.question.options.find(({ key }) => key === option?.key);
    expect(row?.key).toBe(option?.key);
    said.add(advice === 'play-on' ? 'three-stars' : advice);
    night.commit(row);
  }
  return [...said];
}

describe.each(DRILL_IDS)('the drill %s', (drill) => {
  test('earns three stars from the dock, with nobody lost, whatever the dice', async () => {
    const night = begin(drill);
    expect(await advised(night)).toEqual(['three-stars']);
    expect(summary(night)).toMatchObject({ finished: true, level: drill, stars: 3, rank: null });
    expect(night.events.filter(({ type }) => type === 'gone' || type === 'boarding')).toEqual([]);
    for (const seed of [1, 2, 3]) {
      const other = new Night({ ...titanic.start(setupOf(drill), 0), seed }).act(...night.log);
      expect(summary(other)).toEqual(summary(night));
    }
  });

  test('rewards always taking the first row only if it is the first', () => {
    expect(summary(begin(drill).playOut(firstRow)).stars === 3).toBe(drill === 'first');
  });

  test('ends by its last mark however it is played', () => {
    const draw = stream(1, drill);
    for (let tries = 0; tries < 2; tries++) {
      const night = begin(drill).playOut(({ question: { options } }) =>
        options.length > 0 ? pick(options, draw) : null,
      );
      expect(night.view.turn).toBeLessThanOrEqual(DRILLS[drill].marks[2][1]);
      expect(night.events.map(({ type }) => type)).not.toContain('boarding');
    }
  });
});

test('a drill starts alike on every seed, with no stars', () => {
  expect(begin('stern', 5).state).toEqual(begin('stern', 6).state);
  expect(summary(begin('stern'))).toMatchObject({ category: 'drill/stern', stars: 0, score: null, turn: 27 });
});

test('a set-up names what is wrong with its drill', () => {
  const reason = (changes) => titanic.readSetup({ ...setupOf('jam'), ...changes }).reason;
  for (const drill of ['later', 'toString', null, 3]) expect(reason({ drill })).toBe('unknown-drill');
  for (const changes of [{ berths: 'shuffled' }, { roles: [0, 1, 2] }, { roles: [0, null, 0] }])
    expect(reason(changes)).toBe('bad-drill');
});

test('stars go by the marks, and a missed duty or a broken column earns none', () => {
  const stars = (drill, log) => {
    const night = new Night(titanic.start(setupOf(drill), 0)).act(...log.split(' ')).playTo(36);
    return summary(night).stars;
  };
  const fetched = 'brief.2 play fetch.2.second-lower.together play';
  expect(stars('first', `${fetched} lead.2.S8.together`)).toBe(3);
  expect(stars('first', `${fetched} lead.2.S4.together`)).toBe(2);
  expect(stars('first', `${fetched} play play play lead.2.S8.together`)).toBe(1);
  expect(stars('first', `${fetched} lead.2.B10.together`)).toBe(0);
  const cleared = 'fetch.1.first-midship.together send.sailor.S4';
  const rest = 'play lead.1.S8.together';
  expect(stars('duty', `${cleared} duty.6 ${rest}`)).toBe(3);
  expect(stars('duty', `${cleared} ${rest}`)).toBe(0);
  expect(stars('jam', 'lead.3.S4.hurry lead.1.S8.together')).toBe(0);
});

test('a row that leads away from the goal says so', () => {
  const night = begin('second');
  night.commit(night.question.options.find(({ key }) => key === 'fetch.2.second-lower.together')).commit();
  const astray = night.question.options.filter(({ neglect }) => neglect?.type === 'goal');
  expect(astray.map(({ key }) => key).sort()).toEqual(['lead.2.B10.together', 'lead.2.S8.together']);
});

test('only the far group first brings all of 2nd class in time for its boat', () => {
  const end = (...groups) => {
    const night = begin('second');
    for (const group of groups) night.commit(rowOf(night, `fetch.2.second-${group}.together`)).commit();
    return summary(night.playOut(firstRow));
  };
  expect(end('aft', 'lower')).toMatchObject({ stars: 3, turn: 20 });
  expect(end('lower')).toMatchObject({ stars: 2, achieved: 3 });
  expect(end('lower', 'aft')).toMatchObject({ stars: 1, turn: 21 });
});

test('the jam’s idea earns three stars: the sailors first, to station II', () => {
  const night = begin('jam').open({ type: 'orders', cards: [4, 5, 7, 8, 9] });
  expect(summary(night.commit(rowOf(night, 'send.sailor.S6')).playOut(firstRow)).stars).toBe(3);
});

/** The last drill, once its officer has set off and 3rd class has been told to wait. */
function beforeTheWaves() {
  const night = begin('stern');
  return night.commit(firstRow(night)).commit(rowOf(night, 'wait.29 wait.31'));
}

test('a row waits for the waves to pass, and all arrive when it says', () => {
  const night = beforeTheWaves();
  expect(said(night, firstRow(night))).toBe('Wait for the waves to pass | turn 30 | Both arrive');
  const { intents } = firstRow(night).orders;
  expect(driver.readNotes({ intents }, DEFAULT_SETUP).intents).toEqual(intents);
  expect(summary(night.playOut(firstRow))).toMatchObject({ finished: true, turn: 30, achieved: 9 });
});

test('all of a class wait for the waves, where one alone would leave another to be taken', () => {
  const night = begin('stern');
  night.commit(firstRow(night)).commit(firstRow(night));
  expect([night.question.subject.cards, firstRow(night).key]).toEqual([[19], '19:shelter 20:shelter']);
  expect(summary(night.playOut(firstRow))).toMatchObject({ stars: 2, achieved: 8 });
});

test('to wait is a sure loss once nobody would be asked again', () => {
  const night = beforeTheWaves();
  night.commit(firstRow(night)).commit();
  expect(said(night, night.question.options.at(-1))).toMatch(/^Wait here \| 2 lost/);
});

test('a row whose cards never arrive names those in their way', () => {
  const night = begin('duty');
  for (const key of ['duty.8', 'fetch.1.first-midship.together']) night.commit(rowOf(night, key));
  const row = rowOf(night, 'send.sailor.S4');
  expect(said(night, row)).toMatch(/^Station I \| 3 stuck \| Three are stuck behind 1st class on D deck/);
  expect(describeOption(night.view, row, night.question.subject).details.join()).not.toContain('miss');
});

test('an officer who has cleared the way is not asked about again, and those he left count as in danger', () => {
  const night = begin('jam');
  night.commit(firstRow(night));
  const { view, notes } = night;
  expect(inDanger(view, presentForecast({ view, intents: notes.intents }), 12)).toEqual([10]);
  expect(night.commit().question).toBeNull();
  expect(night.events.filter(({ type }) => type === 'gone')).toMatchObject([{ cards: [10] }]);
});

test('the news leaves out the columns of bystanders, and the log does not', () => {
  const { view } = begin('second');
  const events = ['third-stern', 'second-aft'].map((group) => ({ type: 'joined', group }) as never);
  expect(linesOf(view, events).map(({ text }) => text)).toEqual([expect.stringContaining('aft group')]);
  expect(linesOf(view, events, true)).toHaveLength(2);
});

test('cards to pick from are named with their deck, and like ones share a row', () => {
  const rows = (drill, cards) =>
    describePicks(begin(drill).view, cards).map(({ title, line }) => plain(`${title} | ${line}`));
  expect(rows('duty', [4, 8, 9])).toEqual([
    'Sailor on B deck, B1 | Free, with no order',
    'Sailor on F deck, F5 | One of 2 · free, with no order',
  ]);
  expect(rows('stern', [20, 29, 31])).toEqual([
    '2nd class at station III | On the way to the stern deck',
    '3rd class at station III | One of 2 · free, with no order',
  ]);
});

test('a hint after a slip is honest about the stars, and still earns some', async () => {
  const late = begin('forward');
  late.commit(late.question.options.find(({ key }) => key === 'brief.1')).commit();
  expect(await advised(late)).toEqual(['fewer-stars']);
  expect(summary(late).stars).toBeGreaterThan(0);
});

test('the notes of the old guided night still open', () => {
  expect(driver.readNotes({ guide: 37, told: ['duty'] }, DEFAULT_SETUP)).toMatchObject({ told: ['duty'] });
});

describe('a finished drill', () => {
  useDevice();
  function saved(drill) {
    const { actions } = JSON.parse(readFileSync(`tests/fixtures/games/titanic/drill-${drill}.json`, 'utf8'));
    return saveOf(replay(titanic, setupOf(drill), 9, actions).match);
  }

  test.each(['jam', 'stern'])('%s travels by link', async (drill) => {
    const code = await challengeCode(saved(drill), rulesLoaders);
    expect((await readChallenge(code, rulesLoaders)).value.summary).toMatchObject({ level: drill, stars: 3 });
  });

  test('keeps its stars through a backup', async () => {
    await putSave(saved('ahead'), 0);
    const parts = await backUp();
    await clear();
    await importAll(parts);
    expect(progressOn(ladder.value, await readHistory('titanic')).stars).toEqual([0, 3, 0, 0, 0, 0, 0, 0]);
  });
});
