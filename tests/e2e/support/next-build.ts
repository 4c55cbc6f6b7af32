import { createHash } from 'node:crypto';
import { cpSync, readdirSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { DIST } from './site.ts';

/** A later build, made from this one: every script gets a new name, so nothing of the first is left. */
export function makeNextBuild(folder: string): void {
  rmSync(folder, { recursive: true, force: true });
  cpSync(DIST, folder, { recursive: true });
  const assets = join(folder, 'assets');
  const scripts = readdirSync(assets).filter((name) => name.endsWith('.js'));
  const next = (name: string) => name.replace(/\.js$/, '-next.js');
  const renamed = (text: string) => text.replace(new RegExp(scripts.join('|'), 'g'), next);
  const rewrite = (file: string, change = renamed) => writeFileSync(file, change(readFileSync(file, 'utf8')));
  for (const name of scripts) {
    rewrite(join(assets, name));
    renameSync(join(assets, name), join(assets, next(name)));
  }
  rewrite(join(folder, 'index.html'));
  rewrite(join(folder, 'sw.js'), (worker) =>
    renamed(worker).replace(/\{"integrity":[^}]*\}/g, (entry) => {
      const { url } = JSON.parse(entry);
      const hash = createHash('sha256').update(readFileSync(join(folder, url)));
      const [integrity, revision] = [`sha256-${hash.copy().digest('base64')}`, hash.digest('hex')];
      return JSON.stringify({ integrity, revision, url });
    }),
  );
}
