import { symlinkSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { expect, test } from 'vitest';
import { bin } from '../../package.json';
import { scratchFolder } from './command.ts';
import { assertInstalls, copySources, succeed } from './installing.ts';

const folder = scratchFolder();

// Packing builds the whole app.
test('installed from the tarball, it serves the app', { timeout: 480_000 }, async () => {
  const source = copySources(folder);
  symlinkSync(resolve('node_modules'), join(source, 'node_modules'));
  // The build must leave standard output to npm, or scripts could not read the tarball's name.
  const tarball = (await succeed(source, 'npm', 'pack', '--silent', '--pack-destination', folder)).trim();
  await assertInstalls(folder, join(folder, tarball));
});

test('the command’s path has no leading dot, which npm 10 would drop', () => {
  expect(bin['seven-feet']).toMatch(/^\w/);
});
