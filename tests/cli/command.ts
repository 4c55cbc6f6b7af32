import { execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, onTestFinished } from 'vitest';

/** A folder outside the checkout that lasts as long as the test file. */
export function scratchFolder() {
  const folder = mkdtempSync(join(tmpdir(), 'seven-feet-'));
  afterAll(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

/** Runs a program to its end. */
export function run(program, words, { input = '', ...options } = {}) {
  return new Promise((resolve) => {
    const child = execFile(program, words, options, (error, stdout, stderr) =>
      resolve({ status: error ? (error.code ?? error.signal) : 0, stdout, stderr }),
    );
    // A program may end without reading its input.
    child.stdin.on('error', () => {}).end(input);
  });
}

/** Starts a serving command for the rest of the test, and gives the address it prints. */
export async function serving(program, words, options = {}) {
  const child = spawn(program, words, { stdio: ['ignore', 'pipe', 'inherit'], ...options });
  onTestFinished(() => void child.kill());
  const [printed] = await Promise.race([once(child.stdout, 'data'), once(child, 'exit')]);
  const address = /http:\S+/.exec(String(printed))?.[0];
  if (!address) throw new Error(`It printed no address, but: ${printed}`);
  return address;
}
