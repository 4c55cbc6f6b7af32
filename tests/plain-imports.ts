import type { Plugin } from 'vite';

const NAMED_IMPORT = /^import \{([^}]*)\} from ("\.[^"]*\.tsx?");/gm;

/**
 * Vitest reads an imported name through a getter at every use, which makes the rules and the bots several
 * times slower than they are. This reads each once. It holds because no export is reassigned and no import
 * is circular.
 */
export function plainImports(): Plugin {
  return {
    name: 'plain-imports',
    enforce: 'post',
    transform(code, id) {
      if (!id.includes('/src/') || id.includes('/node_modules/')) return null;
      const plain = code.replace(
        NAMED_IMPORT,
        (_, names, file, at) =>
          `import * as $${at} from ${file}; const {${names.replaceAll(' as ', ': ')}} = $${at};`,
      );
      // Every line stays where it was.
      return { code: plain, map: null };
    },
  };
}
