import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';

export const FIRST_SCREEN_BUDGET = 25_000;
export const PRECACHE_BUDGET = 320_000;

function filesNamedIn(site: string, file: string, pattern: RegExp): string[] {
  return [...readFileSync(join(site, file), 'utf8').matchAll(pattern)].map(([, name]) => name);
}

/** The page, and the scripts and styles that it names, which are all that the home screen's buttons need. */
export function firstScreenFiles(site: string): string[] {
  return ['index.html', ...filesNamedIn(site, 'index.html', /(?:src|href)="\.\/([^"]+\.(?:js|css))"/g)];
}

export function precachedFiles(site: string): string[] {
  return filesNamedIn(site, 'sw.js', /"url":"([^"]+)"/g);
}

export function gzipped(site: string, files: string[]): number {
  return files.reduce((total, file) => total + gzipSync(readFileSync(join(site, file))).length, 0);
}
