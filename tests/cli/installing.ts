import assert from 'node:assert/strict';
import { execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, mkdirSync, readdirSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { promisify } from 'node:util';

const NOT_SOURCES = ['.git', '.cache', 'bin', 'dist', 'node_modules', 'tests'];

// The runner's NODE_ENV would make a development build, and a git hook's variables name another repository.
const env = Object.fromEntries(
  Object.entries(process.env).filter(([name]) => !/^(NODE_ENV$|GIT_)/.test(name)),
);

/** Runs a program that must succeed, and gives what it printed. */
export async function succeed(cwd, program, ...words) {
  return (await promisify(execFile)(program, words, { cwd, env })).stdout;
}

/** A copy, since packing builds into `dist`, which other tests are reading. */
export function copySources(folder) {
  const source = join(folder, 'source');
  for (const name of readdirSync('.').filter((name) => !NOT_SOURCES.includes(name))) {
    cpSync(name, join(source, name), { recursive: true });
  }
  return source;
}

/** Installs the package alone in a new project, where it must serve the app and replay a game. */
export async function assertInstalls(folder, from) {
  const home = join(folder, 'project');
  mkdirSync(home);
  writeFileSync(join(home, 'package.json'), '{}');
  await succeed(home, 'npm', 'install', '--no-audit', '--no-fund', '--prefer-offline', from);
  const installed = readdirSync(join(home, 'node_modules')).filter((entry) => entry[0] !== '.');
  assert.deepEqual(installed, ['seven-feet']);

  const command = join(home, 'node_modules/.bin/seven-feet');
  const server = spawn(command, ['--port', '0'], { cwd: home, stdio: ['ignore', 'pipe', 'inherit'] });
  try {
    const [printed] = await Promise.race([once(server.stdout, 'data'), once(server, 'exit')]);
    const [address] = /http:\S+/.exec(String(printed)) ?? assert.fail(`It printed no address: ${printed}`);
    const script = /<script type="module"[^>]* src="\.\/([^"]+)"/.exec(
      await (await fetch(address)).text(),
    )[1];
    assert.equal((await fetch(address + script)).status, 200);
    assert((await (await fetch(`${address}sw.js`)).text()).includes(script));
  } finally {
    server.kill();
  }
  assert.match(
    await succeed(home, command, 'replay', resolve('tests/fixtures/exports/mercury.json')),
    /30 of 30/,
  );
}
