import { once } from 'node:events';
import { isMainThread, parentPort, Worker } from 'node:worker_threads';
import { range } from '../../src/engine/lists.ts';
import { LARGEST_FILE, LARGEST_PART } from '../../src/storage/files/limits.ts';
import { writeGames } from '../../src/storage/files/write.ts';
import { checkReader, fuzzInput } from '../files/fuzz.ts';
import { nearestFirst, read, saveOf } from '../files/games.ts';

const CASES = 20_000;
const HEAP_MEGABYTES = 256;
/** Milliseconds of processor time for one fuzzed case, and for one input of the largest size. */
const CASE_LIMIT = 2_000;
const LARGEST_LIMIT = 30_000;
/** Milliseconds after which the reader is taken to hang. */
const PATIENCE = 1_200_000;

const OPENING = '{"app":"seven-feet","format":1,"kind":"games","games":[';
const filled = (before, unit, after = '') =>
  before +
  unit.repeat(Math.floor((LARGEST_FILE - before.length - after.length) / Buffer.byteLength(unit))) +
  after;

/** The largest inputs of the shapes that would show up a quadratic step. */
const LARGEST = {
  spaces: () => filled('"', ' '),
  'line breaks in a string': () => filled(`${OPENING}"`, 'a\n', '"]}'),
  'spaces in a string': () => filled(`${OPENING}"`, ' ', '"]}'),
  'false marks': () => filled('', '"app":"seven-fee'),
  'many exports': () => filled('', `${OPENING}1]}`),
  'empty objects': () => filled(OPENING, '{},', '{}]}'),
  numbers: () => filled(`${OPENING}{"actions":[`, '0,', '0]}]}'),
  'false links': () => filled('', '#/c/7F1220'),
};

async function timed(label, limit, work) {
  const before = process.cpuUsage();
  const result = await work().catch((error) => Promise.reject(new Error(label, { cause: error })));
  const { user, system } = process.cpuUsage(before);
  const milliseconds = Math.round((user + system) / 1000);
  if (milliseconds > limit) throw new Error(`${label} took ${milliseconds} ms`);
  return { result, milliseconds };
}

async function fuzz() {
  const answers = {};
  let slowest = 0;
  for (const number of range(CASES)) {
    const { result, milliseconds } = await timed(`Case ${number}`, CASE_LIMIT, () =>
      checkReader(fuzzInput(number)),
    );
    answers[result] = (answers[result] ?? 0) + 1;
    slowest = Math.max(slowest, milliseconds);
  }
  const hostile = {};
  for (const [label, make] of Object.entries(LARGEST)) {
    const input = Buffer.from(make());
    const { result, milliseconds } = await timed(label, LARGEST_LIMIT, () => checkReader(input));
    hostile[label] = `${result}, ${milliseconds}`;
  }
  const save = saveOf(nearestFirst(1));
  const real = {};
  for (const size of [LARGEST_PART / 9, LARGEST_PART / 3, LARGEST_PART]) {
    const count = Math.floor(size / writeGames([save]).length);
    const input = Buffer.from(writeGames(Array(count).fill(save)));
    const { result, milliseconds } = await timed(`${count} games`, LARGEST_LIMIT, () => read(input));
    if (result.value.saves.length !== count) throw new Error(`A file of ${count} games was not read whole`);
    real[`${count} games`] = milliseconds;
  }
  return {
    cases: CASES,
    'heap cap, MB': HEAP_MEGABYTES,
    answers,
    'slowest case, CPU ms': slowest,
    'hostile 20 MB inputs, CPU ms': hostile,
    'real files of 2, 6 and 18 MB, CPU ms': real,
  };
}

if (!isMainThread) void fuzz().then((figures) => parentPort.postMessage(figures));

/** Runs in a thread of its own, since only a thread's heap can be capped. */
export default async function () {
  const worker = new Worker(new URL(import.meta.url), {
    execArgv: [],
    resourceLimits: { maxOldGenerationSizeMb: HEAP_MEGABYTES },
  });
  try {
    return (await once(worker, 'message', { signal: AbortSignal.timeout(PATIENCE) }))[0];
  } finally {
    await worker.terminate();
  }
}
