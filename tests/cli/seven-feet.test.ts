import { once } from 'node:events';
import { mkdirSync, readFileSync, truncateSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:net';
import { dirname, join } from 'node:path';
import { build } from 'vite';
import { beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import { version } from '../../package.json';
import { LARGEST_FILE } from '../../src/storage/files/limits.ts';
import { run, scratchFolder, serving } from './command.ts';

const SAMPLE = 'tests/fixtures/exports/mercury.json';
const sample = JSON.parse(readFileSync(SAMPLE, 'utf8'));
const folder = scratchFolder();
const command = join(folder, 'bin/seven-feet.js');

const sevenFeet = (words, options?) => run(process.execPath, [command, ...words], options);
const withGames = (...changes) =>
  JSON.stringify({ ...sample, games: changes.map((change) => ({ ...sample.games[0], ...change })) });

function file(name, text) {
  mkdirSync(dirname(join(folder, name)), { recursive: true });
  writeFileSync(join(folder, name), text);
  return join(folder, name);
}

function expectOneLine(result, message) {
  expect(result).toEqual({ status: 1, stdout: '', stderr: expect.stringMatching(/^seven-feet: [^\n]+\n$/) });
  expect(result.stderr).toContain(message);
}

beforeAll(async () => {
  await build({
    configFile: 'src/cli/vite.config.ts',
    build: { outDir: dirname(command), emptyOutDir: false },
  });
  file('package.json', '{"type":"module"}');
  file('dist/index.html', '<title>Stand-in</title>');
  file('dist/404.html', readFileSync('public/404.html'));
  file('dist/sw.js', '');
  file('dist/manifest.webmanifest', '{}');
  file('dist/assets/index-1234.js', '');
});

test('--help and --version', async () => {
  expect(await sevenFeet(['--version'])).toEqual({ status: 0, stdout: `${version}\n`, stderr: '' });
  expect((await sevenFeet(['replay', '-h'])).stdout).toContain('seven-feet replay FILE');
});

describe('serving', () => {
  test('listens on loopback at PORT, and lets only hashed files be cached', async () => {
    const address = await serving(process.execPath, [command], { env: { PORT: '0' } });
    expect(address).toMatch(/^http:\/\/127\.0\.0\.1:(?!4173\/)\d+\/$/);
    const header = async (path, name) => (await fetch(address + path)).headers.get(name);
    expect(await header('', 'cache-control')).toBe('no-cache');
    expect(await header('sw.js', 'cache-control')).toBe('no-cache');
    expect(await header('sw.js', 'content-type')).toBe('text/javascript');
    expect(await header('manifest.webmanifest', 'content-type')).toBe('application/manifest+json');
    expect(await header('assets/index-1234.js', 'cache-control')).toContain('immutable');
  });

  test('serves nothing but the app, and outlives bad requests', async () => {
    const address = await serving(process.execPath, [command, '--port', '0']);
    for (const path of ['assets/gone.js', '..%2fpackage.json', '..%5cpackage.json', '%', '%00']) {
      expect((await fetch(address + path)).status).toBe(404);
    }
    expect(await (await fetch(`${address}%23/c/7F1`)).text()).toContain('location.replace');
    expect(await (await fetch(address, { headers: { range: 'bytes=9-2' } })).text()).toContain('Stand-in');
  });

  test('says when the port is busy', async () => {
    const other = createServer().listen(0, '127.0.0.1');
    onTestFinished(() => void other.close());
    await once(other, 'listening');
    const { port } = other.address();
    expectOneLine(await sevenFeet(['--port', String(port)]), `port ${port} is already in use`);
  });

  test('says when the app is not built', async () => {
    const alone = file('unbuilt/bin/seven-feet.js', readFileSync(command));
    expectOneLine(await run(process.execPath, [alone, '--port', '0']), 'the app is not built');
  });
});

describe('replay', () => {
  test('prints each game’s result', async () => {
    const two = file('two.txt', withGames({}, { name: '', practice: true, actions: ['place.0'] }));
    expect((await sevenFeet(['replay', two])).stdout.split('\n')).toEqual([
      'mercury "Первый рейс": finished on turn 192, 30 of 30, rank smart-fellow, 415 actions',
      'mercury: unfinished at turn 0, 0 of 30, practice, 1 action',
      '',
    ]);
  });

  test('names the winner of a game of several players', async () => {
    const { stdout } = await sevenFeet(['replay', 'tests/fixtures/formats/file-1.txt']);
    expect(stdout).toContain('finished on turn 20, 12 of 30, won by player 1, 140 actions');
  });

  test('prints JSON, from standard input too', async () => {
    const { stdout } = await sevenFeet(['replay', '--json', '-'], { input: readFileSync(SAMPLE) });
    expect(JSON.parse(stdout).games).toMatchObject([
      { game: 'mercury', finished: true, score: [0, 192], outcome: { ending: 'no-cargo' } },
    ]);
  });

  test('reads a challenge link given in place of a file', async () => {
    const [link] = readFileSync('tests/fixtures/formats/link-1.txt', 'utf8').split('\n');
    expect((await sevenFeet(['replay', link])).stdout).toContain('30 of 30, daily run of 2026-12-24');
    expectOneLine(await sevenFeet(['replay', link.slice(0, 99)]), 'the link is cut short');
  });

  test('a name cannot steer the terminal, and is intact in JSON', async () => {
    const name = '\u001b[2J\u009b\u202e\nmercury: finished';
    const path = file('name.txt', withGames({ name }));
    const [text, json] = await Promise.all([
      sevenFeet(['replay', path]),
      sevenFeet(['replay', path, '--json']),
    ]);
    for (const { stdout } of [text, json]) expect(stdout).toMatch(/^[ -~]+\n$/);
    expect(JSON.parse(json.stdout).games[0].name).toBe(name);
  });

  test.each([
    ['it is empty', () => file('empty.txt', '')],
    ['no\\u000asuch: there is no such file', () => 'no\nsuch'],
    ['it is a folder', () => folder],
    [
      'game 2 of 2: action 1 is illegal: the ships have',
      () => file('bad.txt', withGames({}, { actions: ['throw'] })),
    ],
    [
      'the limit is 20 MB',
      () => {
        truncateSync(file('large.txt', ''), LARGEST_FILE + 1);
        return join(folder, 'large.txt');
      },
    ],
  ])('bad input is one line on stderr: %s', async (message, path) => {
    expectOneLine(await sevenFeet(['replay', path(), '--json']), message);
  });
});
