import type { Plugin } from 'vite';

/** All that a tap in a game runs. The first script is left out, since the home screen waits for it. */
const PLAYED = /^(app|match|\w+-rules|\w+-screens)$/;

/**
 * Has Chrome compile these scripts whole, on another thread, as they load. Otherwise it compiles each
 * function at its first call, in the middle of a tap. Other browsers ignore the comment.
 */
export function eagerCompile(): Plugin {
  return {
    name: 'eager-compile',
    apply: 'build',
    generateBundle: {
      order: 'post',
      handler(_options, bundle): void {
        for (const file of Object.values(bundle))
          if (file.type === 'chunk' && PLAYED.test(file.name))
            file.code = `//# allFunctionsCalledOnLoad\n${file.code}`;
      },
    },
  };
}
