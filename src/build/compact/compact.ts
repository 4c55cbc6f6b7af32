import { gzipSync } from 'node:zlib';
import { minifySync, type Plugin } from 'vite';
import { arranged } from './arrange.ts';
import { transliterated } from './transliterate.ts';

/** A minified module that does the same and gzips smaller. What is added to it has names that begin `$$`. */
export function compacted(script: string): string {
  const renamed = (code: string): string =>
    minifySync('script.mjs', code, { module: true, compress: false, mangle: { toplevel: true } }).code;
  return [script, renamed(transliterated(script)), renamed(transliterated(arranged(script)))]
    .map((code) => ({ code, size: gzipSync(code).length }))
    .reduce((best, next) => (next.size < best.size ? next : best)).code;
}

export function compact(): Plugin {
  return {
    name: 'compact',
    apply: 'build',
    generateBundle: {
      // After the minifier, which would undo some of it, and after Vite has filled in what to preload.
      order: 'post',
      handler(_options, bundle): void {
        for (const file of Object.values(bundle)) if (file.type === 'chunk') file.code = compacted(file.code);
      },
    },
  };
}
