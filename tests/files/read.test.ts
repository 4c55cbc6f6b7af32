import fc from 'fast-check';
import { describe, expect, test, vi } from 'vitest';
import { range } from '../../src/engine/lists.ts';
import { replay, rewind } from '../../src/engine/match.ts';
import { rulesLoaders } from '../../src/games/index.ts';
import { DEFAULT_SETUP } from '../../src/games/mercury/rules/setup.ts';
import { editions } from '../../src/games/titanic/rules/index.ts';
import { DEFAULT_SETUP as TITANIC_SETUP } from '../../src/games/titanic/rules/setup.ts';
import { LARGEST_FILE } from '../../src/storage/files/limits.ts';
import { describeProblem, problem } from '../../src/storage/files/problems.ts';
import { readImport } from '../../src/storage/files/read.ts';
import { writeGames } from '../../src/storage/files/write.ts';
import { nearestFirst, randomMatch, read, saveOf } from './games.ts';

const NAME = ' Рейс  «Ёж» > *1* "x" \\ {[,\n\t🚢 ';
const match = nearestFirst(3, { seats: [{ ...DEFAULT_SETUP.seats[0], name: 'Анна Ли' }] });
const save = saveOf(match, { name: NAME, notes: { course: [4, 9] } });
const clean = writeGames([save]);

const bytes = (text) => new TextEncoder().encode(text);
const utf16 = (text) => Buffer.from(text, 'utf16le');
const utf32 = (text) => new Uint8Array(Uint32Array.from(text, (sign) => sign.codePointAt(0)).buffer);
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
    ['in big-endian UTF-16', utf16(`\ufeff${clean}`).swap16()],
    ['in UTF-16, unescaped by a JSON tool', utf16(`\ufeff${reindented(2)}`)],
    ['in big-endian UTF-16, unescaped', utf16(`\ufeff${reindented(2)}`).swap16()],
    ['in UTF-16 without a mark', utf16(MESSAGE + clean)],
    ['in big-endian UTF-16 without a mark', utf16(clean).swap16()],
    ['in UTF-32', utf32(`\ufeff${clean}`)],
    ['in big-endian UTF-32', Buffer.from(utf32(`\ufeff${clean}`)).swap32()],
    ['after a Windows-1252 greeting', Buffer.from(`Voilà «mon jeu»:\n${clean}`, 'latin1')],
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
      value: { kind: 'games', saves: [save], refused: [], settings: null, traces: [] },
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

describe('an export that a chat split', () => {
  const short = { ...saveOf(rewind(match, 9)), name: 'Evening run, «Ёж»', notes: { course: [4, 9] } };
  const text = writeGames([short]).trimEnd();
  const released = text.replace(/"check":\d+,/, '');
  const readings = (file, between) =>
    Promise.all(
      // The first piece holds the opening in any chat.
      range(file.length - 20).map((index) =>
        read(file.slice(0, index + 20) + between + file.slice(index + 20)),
      ),
    );

  test.each([
    '\n\nIvan, [29.12.2026 10:01]\n',
    '\r\nИван Петров, [12/29/26 1:01 PM]\r\n',
    '\n[29.12.2026, 10:01:07] Ivan: ',
    '\n29/12/2026, 10:01 - Иван: ',
    '\nIvan — Today at 10:01\n',
  ])('at any point, with %j between the pieces, is the same game', async (between) => {
    for (const file of [text, released]) {
      for (const answer of await readings(file, between)) expect(answer.value?.saves).toEqual([short]);
    }
  });

  test.each([
    ['\nIvan\n', [text]],
    ['\nIvan\n10:01 AM\n', [text, released]],
    ['\nIvan: ', [text, released]],
    ['\nИван:\n', [text, released]],
    ['\nhere is the rest\n', [text, released]],
  ])('at any point, with %j between the pieces, is refused as split or unharmed', async (between, files) => {
    for (const file of files) {
      for (const answer of await readings(file, between)) {
        expect(answer.value?.saves ?? answer.cause.en).toEqual(
          answer.ok ? [short] : problem('split').cause.en,
        );
      }
    }
  });

  test('with a piece left out between two lines, is refused as split', async () => {
    const pieces = ['a', 'b', 'c'].map((id) => ({ ...short, id }));
    const [head, first, , last] = writeGames(pieces).split(/(?=^\{"id")/m);
    expect((await read([head + first, last].join('\nIvan, [29.12.2026 10:01]\n'))).reason).toBe('split');
    const lines = clean.split('\n').toSpliced(-12, 1, 'Ivan, [29.12.2026 10:01]');
    expect((await read(lines.join('\n'))).reason).toBe('split');
  });

  test('a name that a tool unescaped and mail wrapped at its space is never stored without it', async () => {
    const indented = JSON.stringify(JSON.parse(text), null, 1);
    expect((await read(indented.replace('Evening run', 'Evening\nrun'))).reason).toBe('split');
  });
});

test.each([
  ['UTF-16', 'Рейс', utf16],
  ['UTF-16', 'Титаник', (text) => utf16(text).swap16()],
  ['UTF-16', '中', utf16],
  ['UTF-32', '一', utf32],
  ['UTF-32', 'Ёж 🚢', (text) => utf32(`\ufeff${text}`)],
  ['Windows-1251', 'Café', (text) => Buffer.from(text, 'latin1')],
  ['Windows-1251', 'Рейс', (text) => Buffer.from(text.replace('Рейс', '\xd0\xe5\xe9\xf1'), 'latin1')],
  ['Windows-1251', 'x', (text) => Buffer.from(text.replace(/"([^"]*)"/g, '«$1»'), 'latin1')],
])(
  'letters that a tool left unescaped in %s are refused by the encoding’s name (%s)',
  async (encoding, name, encode) => {
    const refusal = await read(encode(withGame({ name, setup: DEFAULT_SETUP })));
    expect(refusal.reason).toBe(encoding.startsWith('UTF') ? 'wide-encoding' : 'encoding');
    for (const language of ['en', 'ru']) expect(describeProblem(refusal, language)).toContain(encoding);
  },
);

describe('a wrong file is refused by name', () => {
  test.each([
    ['empty', new Uint8Array()],
    ['empty', bytes('\ufeff \r\n')],
    ['empty', utf16('\ufeff \r\n')],
    ['empty', withFile({ games: [] })],
    ['other-app', '{"app":"chess","format":1,"games":[]}'],
    ['other-app', 'Dear diary'],
    ['other-app', Uint8Array.from([0x89, 0x50, 0x4e, 0x47, 13, 10, 26, 10, 0, 0, 0, 13])],
    ['cut-short', `${clean.slice(0, 900)}\nSent from my phone`],
    ['cut-short', clean.slice(100)],
    ['cut-short', clean.slice(1)],
    ['cut-short', utf16(`\ufeff${clean}`).subarray(0, 501)],
    ['cut-short', bytes('{"app":"seven-feet","games":[{"name":"Ё').subarray(0, -1)],
    ['damaged', clean.replace('"seed":', '"seed"')],
    ['damaged', clean.replace('"seed":', 'seed":')],
    ['damaged', withFile({ format: '1' })],
    ['damaged', withFile({ games: {} })],
    ['damaged', withFile({ dailyStubs: [{}] })],
    ['damaged', withFile({ deleted: 1 })],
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
      repeat: 0,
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
    const full = match.actions
      .flatMap((token, index) => (token.startsWith('load') ? rewind(match, index + 1) : []))
      .find(({ state }) => state.ships[0].holds.length === 2);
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

  test('a game of more than 50,000 actions is read back, with pauses', async () => {
    const [titanic] = editions;
    const opening = randomMatch(titanic, TITANIC_SETUP, 1, 0);
    // Orders can be given again and again without a turn passing.
    const order = titanic.legal(opening.state).find(({ type }) => type === 'go');
    const other = { type: 'wait', card: order.card };
    const actions = range(50_002).map((index) => titanic.encode(index % 2 ? other : order));
    const long = saveOf(replay(titanic, opening.setup, 1, actions.slice(0, 2)).match, { actions });
    const pause = vi.fn();
    expect((await readImport(writeGames([long]), rulesLoaders, pause)).value.saves).toEqual([long]);
    expect(pause).toHaveBeenCalledTimes(51);
    const spoilt = writeGames([{ ...long, actions: [...actions.slice(0, 2_000), 'x'] }]);
    expect((await read(spoilt)).cause.en).toContain('action 2001 is illegal');
  });
});
