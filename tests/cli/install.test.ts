import { readFileSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { expect, test } from 'vitest';
import { bin } from '../../package.json';
import { scratchFolder } from './command.ts';
import { assertInstalls, copySources, succeed } from './installing.ts';

const folder = scratchFolder();

test('installed from the tarball, it serves the app', async () => {
  const source = copySources(folder);
  // Packing must build. Here that copies what `npm run build` has just made; the soak builds from a clone.
  const copying = `for (const name of ['dist', 'bin']) {
    require('node:fs').cpSync(${JSON.stringify(resolve())} + '/' + name, name, { recursive: true });
    console.log('built', name);
  }`;
  const manifest = JSON.parse(readFileSync('package.json', 'utf8'));
  manifest.scripts.build = 'node build.cjs';
  writeFileSync(join(source, 'build.cjs'), copying);
  writeFileSync(join(source, 'package.json'), JSON.stringify(manifest));
  // The build must leave standard output to npm, or scripts could not read the tarball's name.
  const tarball = (await succeed(source, 'npm', 'pack', '--silent', '--pack-destination', folder)).trim();
  await assertInstalls(folder, join(folder, tarball));
});

test('the command’s path has no leading dot, which npm 10 would drop', () => {
  expect(bin['seven-feet']).toMatch(/^\w/);
});
