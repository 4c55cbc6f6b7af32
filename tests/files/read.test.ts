import fc from 'fast-check';
import { describe, expect, test, vi } from 'vitest';
import { range } from '../../src/engine/lists.ts';
import { rewind } from '../../src/engine/match.ts';
import { DEFAULT_SETUP } from '../../src/games/mercury/rules/setup.ts';
import { LARGEST_FILE, MOST_ACTIONS } from '../../src/storage/files/limits.ts';
import { describeProblem } from '../../src/storage/files/problems.ts';
import { readImport } from '../../src/storage/files/read.ts';
import { writeGames } from '../../src/storage/files/write.ts';
import { nearestFirst, read, saveOf } from './games.ts';

const NAME = ' Рейс  «Ёж» > *1* "x" \\ {[,\n\t🚢 ';
const match = nearestFirst(3, { seats: [{ ...DEFAULT_SETUP.seats[0], name: 'Анна Ли' }] });
const save = saveOf(match, { name: NAME, notes: { course: [4, 9] } });
const clean = writeGames([save]);

const bytes = (text) => new TextEncoder().encode(text);
const utf16 = (text) => Buffer.from(text, 'utf16le');
const wrapped = (text, width, lineEnd = '\n') =>
  text.replace(new RegExp(`.{${width}}`, 'gu'), `$&${lineEnd}`);
const quoted = (text) => text.replace(/^/gm, '> ');
const reindented = (indent) => JSON.stringify(JSON.parse(clean), null, indent);
const MESSAGE = 'Привет! Here is "my {best game:\n\n';

/** The clean file with its one game changed. */
function withGame(changes) {
  const file = JSON.parse(clean);
  return JSON.stringify({ ...file, games: [{ ...file.games[0], ...changes }] });
}
const withFile = (changes) => JSON.stringify({ ...JSON.parse(clean), ...changes });

describe('a file as people pass it on reads as the clean one', () => {
  test.each([
    ['clean', bytes(clean)],
    ['with a byte-order mark', bytes(`\ufeff${clean}`)],
    ['with a byte-order mark read as Latin', bytes(`ï»¿${clean}`)],
    ['in UTF-16', utf16(`\ufeff${clean}`)],
    ['in big-endian UTF-16', utf16(`\ufeff${reindented(1)}`).swap16()],
    ['in UTF-16 without a mark', utf16(MESSAGE + reindented(1))],
    ['in big-endian UTF-16 without a mark', utf16(clean).swap16()],
    ['in UTF-32', new Uint8Array(Uint32Array.from(`\ufeff${clean}`, (sign) => sign.charCodeAt(0)).buffer)],
    ['after a Windows-1251 greeting', Uint8Array.from([0xcf, 0xf0, 0xe8, 0xe2, 0xe5, 0xf2, ...bytes(clean)])],
    ['with CRLF', clean.replaceAll('\n', '\r\n')],
    ['with CR', clean.replaceAll('\n', '\r')],
    ['with Unicode line separators', clean.replaceAll('\n', '\u2028')],
    ['on one line', clean.replaceAll('\n', ' ')],
    ['with trailing spaces and empty lines', clean.replaceAll('\n', '  \n\n')],
    ['indented with tabs by a JSON tool', bytes(reindented('\t'))],
    ['indented with no-break spaces', reindented(2).replace(/^ +|(?<=Анна) /gm, '\u00a0')],
    ['with spaces around an action', clean.replace('"throw"', '" throw "')],
    [
      'with its keys reordered',
      MESSAGE + JSON.stringify(Object.fromEntries(Object.entries(JSON.parse(clean)).reverse())),
    ],
    ['inside a message', `${MESSAGE}${clean}\n-- \nSent from my "phone :-}`],
    ['in a code fence', `\`\`\`json\n${clean}\`\`\``],
    ['quoted twice and wrapped between', quoted(wrapped(quoted(MESSAGE + clean), 40, ' \r\n'))],
    ['with typographic quotes', clean.replace(/"([^"]*)"/g, '“$1”')],
    ['with Russian quotes', clean.replace(/"([^"]*)"/g, '«$1»')],
    ['with invisible break points', wrapped(clean, 10, '\u200b')],
  ])('%s', async (_, input) => {
    expect(await read(input)).toEqual({
      ok: true,
      value: { kind: 'games', saves: [save], refused: [], settings: null, dailyStubs: [] },
    });
  });

  test('whatever its name and wherever it is wrapped', async () => {
    const short = saveOf(rewind(match, 9));
    const names = fc.string({
      unit: fc.oneof(fc.string({ unit: 'binary', maxLength: 1 }), fc.constantFrom('\u00a0', ...NAME)),
    });
    await fc.assert(
      fc.asyncProperty(names, fc.integer({ min: 1, max: 80 }), async (name, width) => {
        const sent = quoted(wrapped(writeGames([{ ...short, name }]), width)).replaceAll(' ', '\u00a0');
        expect((await read(sent)).value.saves).toEqual([{ ...short, name }]);
      }),
    );
  });

  test('when two exports are pasted together, both are read', async () => {
    const other = { ...save, id: 'other' };
    expect((await read(`${clean}\nand\n${writeGames([other])}`)).value.saves).toEqual([save, other]);
  });
});

describe('a wrong file is refused by name', () => {
  test.each([
    ['empty', new Uint8Array()],
    ['empty', bytes('\ufeff \r\n')],
    ['empty', withFile({ games: [] })],
    ['other-app', '{"app":"chess","format":1,"games":[]}'],
    ['other-app', 'Dear diary'],
    ['other-app', Uint8Array.from([0x89, 0x50, 0x4e, 0x47, 13, 10, 26, 10, 0, 0, 0, 13])],
    ['cut-short', `${clean.slice(0, 900)}\nSent from my phone`],
    ['cut-short', clean.slice(100)],
    ['cut-short', clean.slice(1)],
    ['cut-short', utf16(`\ufeff${clean}`).subarray(0, 501)],
    ['damaged', clean.replace('"seed":', '"seed"')],
    ['damaged', clean.replace('"seed":', 'seed":')],
    ['damaged', withFile({ format: '1' })],
    ['damaged', withFile({ games: {} })],
    ['damaged', withFile({ dailyStubs: [{}] })],
    ['newer-version', withFile({ format: 2, games: 'laid out anew' })],
    ['newer-version', withGame({ edition: 99 })],
    ['newer-version', withGame({ format: 99 })],
    ['unknown-game', withGame({ game: 'constructor' })],
    ['illegal-setup', withGame({ setup: { ...DEFAULT_SETUP, colours: [] } })],
    ['illegal-action', withGame({ actions: [7] })],
    ['illegal-action', withGame({ actions: [...save.actions, 'throw'] })],
    ['illegal-action', withGame({ seed: save.seed + 1 })],
    ['illegal-action', withGame({ rival: { actions: ['throw'] } })],
  ])('%s (%#)', async (reason, input) => {
    const refusal = await read(input);
    expect(refusal.reason).toBe(reason);
    expect(describeProblem(refusal, 'ru')).toMatch(/^[А-Я].*\.$/);
  });

  test('wherever it is cut', async () => {
    const text = writeGames([saveOf(rewind(match, 5), { name: NAME })]).trimEnd();
    for (const length of range(text.length).slice(1)) {
      expect([length, (await read(text.slice(0, length))).reason]).toEqual([length, 'cut-short']);
    }
  });

  test.each(
    Object.entries({
      id: '../x',
      seed: -1,
      edition: 0,
      origin: 'stolen',
      day: '2027-02-30',
      practice: 'no',
      name: 7,
      createdAt: 1e99,
      updatedAt: null,
      notes: [],
      rival: 1,
      actions: 'throw',
    }),
  )('a wrong %s is named', async (field, value) => {
    expect((await read(withGame({ [field]: value }))).cause.en).toBe(
      `it is damaged: "${field}" is missing or wrong`,
    );
  });

  test('an illegal action is given with its number and the rule it breaks', async () => {
    const full = range(match.actions.length)
      .map((length) => rewind(match, length))
      .find(({ actions, state }) => actions.at(-1)?.startsWith('load') && state.ships[0].holds.length === 2);
    const refusal = await read(withGame({ actions: [...full.actions, full.actions.at(-1)] }));
    const number = full.actions.length + 1;
    expect(refusal.cause).toEqual({
      en: `action ${number} is illegal: the hold is full`,
      ru: `действие ${number} недопустимо: трюм полон`,
    });
  });

  test('one bad game does not cost the others', async () => {
    const { value } = await read(
      writeGames([save, { ...save, actions: ['throw'] }, { ...save, id: 'third' }]),
    );
    expect(value.saves.map(({ id }) => id)).toEqual([save.id, 'third']);
    expect(value.refused).toMatchObject([{ number: 2, problem: { reason: 'illegal-action' } }]);
  });
});

test('a claimed result or par is ignored', async () => {
  const boast = { ...save.summary, turn: 1, score: [0, 1] };
  expect((await read(withGame({ summary: boast, par: boast }))).value.saves).toEqual([save]);
});

describe('limits', () => {
  test('a file of exactly the largest size is read', async () => {
    expect((await read(bytes(clean.padEnd(LARGEST_FILE)))).value.saves).toEqual([save]);
  });

  test.each([
    ['too-large', () => bytes(clean.padEnd(LARGEST_FILE + 1))],
    ['too-deep', () => `{"app":"seven-feet","games":${'['.repeat(100_000)}`],
    ['too-many-parts', () => `{"app":"seven-feet","games":[${'{},'.repeat(1_000_000)}`],
    ['too-many-parts', () => withFile({ games: range(100_001) })],
  ])('%s is refused before any rules are loaded', async (reason, input) => {
    const mercury = vi.fn();
    expect((await readImport(input(), { mercury })).reason).toBe(reason);
    expect(mercury).not.toHaveBeenCalled();
  });

  test('too many actions are refused before the first is played', async () => {
    const actions = (length) => withGame({ actions: Array(length).fill('throw') });
    expect((await read(actions(MOST_ACTIONS + 1))).reason).toBe('too-many-actions');
    expect((await read(actions(MOST_ACTIONS))).reason).toBe('illegal-action');
  });
});
