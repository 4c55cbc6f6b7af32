import { cpSync, mkdirSync, readdirSync, symlinkSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { beforeAll, expect, test } from 'vitest';
import { bin } from '../../package.json';
import { run, scratchFolder, serving } from './command.ts';

/** Each install builds the whole app, and the one from git first installs every tool. */
const PATIENCE = 480_000;
const NOT_SOURCES = ['.git', '.cache', 'bin', 'dist', 'node_modules', 'tests'];

const folder = scratchFolder();
// A copy, since packing builds into `dist`, which other tests are reading.
const source = join(folder, 'source');
// The runner's NODE_ENV would make a development build, and a git hook's variables name another repository.
const env = Object.fromEntries(
  Object.entries(process.env).filter(([name]) => !/^(NODE_ENV$|GIT_)/.test(name)),
);

async function succeed(cwd, program, ...words) {
  const { status, stdout, stderr } = await run(program, words, { cwd, env });
  expect(status, `${program} ${words.join(' ')}\n${stdout}${stderr}`).toBe(0);
  return stdout;
}

beforeAll(async () => {
  for (const name of readdirSync('.').filter((name) => !NOT_SOURCES.includes(name))) {
    cpSync(name, join(source, name), { recursive: true });
  }
  await succeed(source, 'git', 'init', '--quiet');
  await succeed(source, 'git', 'add', '.');
  const author = ['-c', 'user.name=Test', '-c', 'user.email=test@example.org', '-c', 'commit.gpgsign=false'];
  await succeed(source, 'git', ...author, 'commit', '--quiet', '--message', 'Copy');
});

async function expectWorkingInstall(name, from) {
  const home = join(folder, name);
  mkdirSync(home);
  writeFileSync(join(home, 'package.json'), '{}');
  await succeed(home, 'npm', 'install', '--no-audit', '--no-fund', '--prefer-offline', from);
  expect(readdirSync(join(home, 'node_modules')).filter((entry) => entry[0] !== '.')).toEqual(['seven-feet']);

  const command = join(home, 'node_modules/.bin/seven-feet');
  const address = await serving(command, ['--port', '0'], { cwd: home });
  const script = /<script type="module"[^>]* src="\.\/([^"]+)"/.exec(await (await fetch(address)).text())[1];
  expect((await fetch(address + script)).status).toBe(200);
  expect(await (await fetch(`${address}sw.js`)).text()).toContain(script);
  expect(await succeed(home, command, 'replay', resolve('tests/fixtures/exports/mercury.json'))).toContain(
    '30 of 30',
  );
}

test('installed from the tarball, it serves the app', { timeout: PATIENCE }, async () => {
  symlinkSync(resolve('node_modules'), join(source, 'node_modules'));
  // The build must leave standard output to npm, or scripts could not read the tarball's name.
  const tarball = (await succeed(source, 'npm', 'pack', '--silent', '--pack-destination', folder)).trim();
  await expectWorkingInstall('from-tarball', join(folder, tarball));
});

test('installed from a git URL, it serves the app', { timeout: PATIENCE }, async () => {
  await expectWorkingInstall('from-git', `git+${pathToFileURL(source)}`);
});

test('the command’s path has no leading dot, which npm 10 would drop', () => {
  expect(bin['seven-feet']).toMatch(/^\w/);
});
