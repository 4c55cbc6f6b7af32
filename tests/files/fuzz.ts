import { deepStrictEqual, ok } from 'node:assert';
import { readFileSync } from 'node:fs';
import { pick, stream } from '../../src/engine/chance.ts';
import { replay } from '../../src/engine/match.ts';
import { GAME_IDS, rulesLoaders } from '../../src/games/index.ts';
import { findCode, writeCode } from '../../src/storage/files/challenge-code.ts';
import { writeGames } from '../../src/storage/files/write.ts';
import { readRows } from '../../src/storage/rows.ts';
import { read } from './games.ts';

const fixture = (name) => readFileSync(`tests/fixtures/${name}`, 'utf8');
const FILES = [...GAME_IDS.map((game) => fixture(`exports/${game}.json`)), fixture('formats/file-1.txt')];
const LINKS = fixture('formats/link-1.txt').trim().split('\n');

const SCRAPS = [...'{}[]",:\\\n> \0“', '\\u', '"app":"seven-feet"', '#/c/7F1', '\ud83d', '1e999', '%2'];
const VALUES = [
  null,
  true,
  -1,
  0,
  1,
  2,
  0.5,
  2 ** 32,
  1e308,
  '',
  'throw',
  '__proto__',
  'daily',
  [],
  [[]],
  {},
  { toString: 1 },
];

function editText(text, draw) {
  const start = draw(0, text.length);
  const end = start + pick([0, 1, 1, draw(0, 40), draw(0, text.length)], draw);
  const middle = pick(['', pick(SCRAPS, draw), String(draw(0, 9)), text.slice(start, end).repeat(2)], draw);
  return text.slice(0, start) + middle + text.slice(end);
}

/** Keeps the JSON valid, so that the checks behind the parser are reached. */
function editValue(value, draw, depth = 0) {
  const keys = typeof value === 'object' && value !== null ? Object.keys(value) : [];
  if (keys.length === 0 || (depth > 2 && draw(0, 3) === 0)) return pick(VALUES, draw);
  const key = depth === 0 && draw(0, 3) > 0 ? 'games' : pick(keys, draw);
  const way = draw(0, 11);
  if (way === 0) delete value[key];
  else value[key] = way === 1 ? value[pick(keys, draw)] : editValue(value[key], draw, depth + 1);
  return value;
}

/** Changes what a code packs, and mends its checksum. */
function editPayload(link, draw) {
  const { payload } = findCode(link).value;
  const place = BigInt(draw(0, payload.toString(2).length));
  return writeCode(draw(0, 3) === 0 ? payload % (1n << place) : payload ^ (1n << place));
}

const MAKERS = [
  (draw) => editText(pick(FILES, draw), draw),
  (draw) => editText(editText(pick(FILES, draw), draw), draw),
  (draw) => JSON.stringify(editValue(JSON.parse(pick(FILES, draw)), draw)),
  (draw) => JSON.stringify(editValue(JSON.parse(pick(FILES, draw)), draw), null, 1),
  (draw) => {
    const bytes = Buffer.from(pick(FILES, draw), pick(['utf8', 'utf16le'], draw));
    bytes[draw(0, bytes.length - 1)] = draw(0, 255);
    return bytes.subarray(draw(0, 1));
  },
  (draw) => Uint8Array.from({ length: draw(0, 200) }, () => draw(0, 255)),
  (draw) => editText(pick(LINKS, draw), draw),
  (draw) => editPayload(pick(LINKS, draw), draw),
];

async function checkRun({ game, edition, setup, seed, actions, summary }) {
  const rules = (await rulesLoaders[game]()).editions.find((each) => each.edition === edition);
  deepStrictEqual(rules.summary(replay(rules, setup, seed, actions).match.state), summary);
}

export function fuzzInput(number) {
  const draw = stream(2027, 'fuzz', number);
  return pick(MAKERS, draw)(draw);
}

/** Throws unless the reader gives valid games or a named refusal. Returns which. */
export async function checkReader(input) {
  const answer = await read(input);
  const problems = answer.ok ? (answer.value.refused ?? []).map(({ problem }) => problem) : [answer];
  for (const { reason, cause } of problems) {
    // A Russian cause that ends in a rule's bare id has lost its text.
    ok(reason && cause.en && /^[а-я]/.test(cause.ru) && !/: [a-z-]+$/.test(cause.ru), JSON.stringify(cause));
  }
  if (answer.value?.challenge) await checkRun(answer.value.challenge);
  for (const save of answer.value?.saves ?? []) {
    await checkRun(save);
    const { actions, rival, notes, ...header } = save;
    ok(readRows(save.id, { header, revision: 1 }, { actions, rival, notes }).ok, 'storage cannot read it');
    deepStrictEqual(JSON.stringify((await read(writeGames([save]))).value.saves), JSON.stringify([save]));
  }
  return problems[0]?.reason ?? 'accepted';
}
