import { resolve } from 'node:path';
import type { Plugin } from 'vite';

/** Keeps what the first screen needs small, and its first paint in the right theme. */
export function firstScreen(): Plugin {
  return {
    name: 'first-screen',
    enforce: 'pre',
    resolveId: (id) => (id === '\0vite/preload-helper.js' ? resolve('src/app/startup/preload.ts') : null),
    transformIndexHtml: {
      order: 'post',
      // The paint waits until the script has set the chosen theme, so that a dark launch never flashes.
      handler: (html) =>
        html
          .replace('<script type="module"', '$& blocking="render"')
          .replace(/>\s+</g, '><')
          .replace(/\s+\/>/g, '>'),
    },
  };
}
