import type { Plugin } from 'vite';

/** Holds the first paint until the script has set the chosen theme, so that a dark launch never flashes. */
export function firstPaint(): Plugin {
  return {
    name: 'first-paint',
    transformIndexHtml: {
      order: 'post',
      handler: (html) => html.replace('<script type="module"', '$& blocking="render"'),
    },
  };
}
