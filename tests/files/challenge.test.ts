import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { range } from '../../src/engine/lists.ts';
import { rulesLoaders } from '../../src/games/index.ts';
import { COLOURS } from '../../src/games/mercury/data/certificates.ts';
import { mercury } from '../../src/games/mercury/rules/mercury.ts';
import { CONDITION_IDS, DEFAULT_SETUP } from '../../src/games/mercury/rules/setup.ts';
import { challengeCode, challengeLink, readChallenge } from '../../src/storage/files/challenge.ts';
import { writeCode } from '../../src/storage/files/challenge-code.ts';
import { codeText } from '../../src/storage/files/packed-run.ts';
import { packer } from '../../src/storage/files/packing.ts';
import { nearestFirst, randomMatch, read, saveOf } from './games.ts';

const APP = 'https://a-rather-long-user-name.example.org/seven-feet/';
const save = saveOf(nearestFirst(11), { day: '2027-01-31', practice: true });
const link = await challengeLink(save, rulesLoaders, `${APP}?from=home#/game/4f2a`);
const code = link.split('#/c/')[1];

const carried = ({ game, edition, setup, seed, day, practice, actions, summary }) => {
  return { game, edition, setup, seed, day, practice, actions, summary };
};

test('a link is the app’s address and a code of letters and digits', () => {
  expect(link).toBe(`${APP}#/c/${code}`);
  expect(code).toMatch(/^7F1[0-9A-Za-z]+$/);
});

test('any run survives the round trip', async () => {
  const setups = fc.record({
    colours: fc.subarray([...COLOURS], { minLength: 1 }),
    deal: fc.constantFrom('book', 'fresh'),
    shipsEach: fc.constantFrom(1, 2),
    conditions: fc.subarray(CONDITION_IDS.filter((id) => id !== 'register')),
    seats: fc.string({ unit: 'binary', maxLength: 12 }).map((name) => [{ ...DEFAULT_SETUP.seats[0], name }]),
  });
  const runs = fc.asyncProperty(
    setups,
    fc.integer({ min: 0, max: 2 ** 32 - 1 }),
    fc.nat(200),
    fc.boolean(),
    async (setup, seed, length, practice) => {
      const sent = saveOf(randomMatch(mercury, { ...DEFAULT_SETUP, ...setup }, seed, length), { practice });
      const received = await readChallenge(await challengeCode(sent, rulesLoaders), rulesLoaders);
      expect(carried(received.value)).toEqual(carried(sent));
    },
  );
  await fc.assert(runs, { numRuns: 20 });
});

test('a game of Titanic survives the round trip', async () => {
  const { editions } = await rulesLoaders.titanic();
  for (const [seed, berths] of ['standard', 'shuffled'].entries()) {
    const sent = saveOf(randomMatch(editions.at(-1), { berths, roles: [0, 0, 0] }, seed, 120));
    const received = await readChallenge(await challengeCode(sent, rulesLoaders), rulesLoaders);
    expect(carried(received.value)).toEqual(carried(sent));
  }
});

test.each([
  ['plain', {}],
  ['fresh', { deal: 'fresh' }],
  [
    'two ships with four conditions',
    { shipsEach: 2, conditions: ['surprise', 'dispatcher', 'broker', 'fees'] },
  ],
])('a beginner’s 30-certificate run fits 600 characters: %s', async (_, changes) => {
  for (const seed of range(4)) {
    const run = saveOf(nearestFirst(seed, changes), { day: '2027-01-31' });
    expect(run.summary.finished).toBe(true);
    const { length } = await challengeLink(run, rulesLoaders, APP);
    expect(length).toBeLessThan(600);
  }
});

describe('a link is repaired', () => {
  const wrapped = (width, lineEnd) => link.match(new RegExp(`.{1,${width}}`, 'g')).join(lineEnd);
  test.each([
    ['as a bare code', code],
    ['in a message', `7F is my seat! Обгони меня: ${link}.\nSee you`],
    ['run into the next word', `${link}bye`],
    ['wrapped', wrapped(72, '\r\n')],
    ['wrapped inside its path', wrapped(7, '\n')],
    ['quoted', `> > ${wrapped(60, '\n> > ')}`],
    ['broken by invisible spaces', wrapped(20, '\u200b')],
    ['hyphenated', wrapped(40, '-\n')],
    ['with mail’s soft breaks', wrapped(75, '=\r\n')],
    ['escaped by a browser', wrapped(72, '%0A%20')],
    ['inside a redirect', `https://example.org/away?to=${encodeURIComponent(link)}&x=1`],
    ['after a shortened copy of itself', `[${link.slice(0, 90)}…](${link})`],
  ])('%s', async (_, text) => {
    const { challenge } = (await read(text)).value;
    expect(carried(challenge)).toEqual(carried(save));
    expect(challenge.code).toBe(code);
  });
});

describe('a link is explained', () => {
  test('wherever it is cut', async () => {
    for (const length of range(code.length)) {
      expect((await read(`${APP}#/c/${code.slice(0, length)}`)).reason).toBe('link-cut-short');
    }
  });

  test('whichever character is changed', async () => {
    for (const index of range(code.length)) {
      const changed = code.slice(0, index) + (code[index] === 'x' ? 'y' : 'x') + code.slice(index + 1);
      const { reason } = await readChallenge(changed, rulesLoaders);
      if (index >= 6) expect(reason).toBe('link-damaged');
      else expect(reason).toMatch(/^link-|newer-version/);
    }
  });

  test('when its format is newer', async () => {
    expect((await read(link.replace('/7F1', '/7F2'))).reason).toBe('newer-version');
  });

  function forged(heading, logLength, headingLength = JSON.stringify(heading).length) {
    const coder = packer();
    coder.even(2 ** 32, 1);
    coder.even(0x10000, headingLength);
    coder.even(0x10000, logLength);
    codeText(coder, JSON.stringify(heading).length, JSON.stringify(heading));
    return writeCode(coder.finish());
  }
  const heading = (game, edition, setup, day = null) => [game, edition, day, 0, setup];

  test.each([
    ['link-too-large', forged(heading('mercury', 1, DEFAULT_SETUP), 5_001)],
    ['link-too-large', forged([], 0, 4_001)],
    ['link-too-large', '7F1zzz0'],
    ['newer-version', forged(heading('mercury', 99, DEFAULT_SETUP), 0)],
    ['unknown-game', forged(heading('chess', 1, {}), 0)],
    ['illegal-setup', forged(heading('mercury', 1, { ...DEFAULT_SETUP, shipsEach: 3 }), 0)],
    ['link-damaged', forged(heading('mercury', 1, DEFAULT_SETUP, '2027-02-30'), 0)],
    ['link-damaged', forged(heading('mercury', 1, DEFAULT_SETUP), 5_000)],
  ])('as %s although its checksum is right', async (reason, text) => {
    expect((await read(text)).reason).toBe(reason);
  });
});

test('a log that does not replay gets no link', async () => {
  expect(await challengeLink({ ...save, actions: ['throw'] }, rulesLoaders, APP)).toBeNull();
});
