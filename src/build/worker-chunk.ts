import type { Plugin } from 'vite';

/**
 * Builds a worker as a chunk of the app, and exports its address from `virtual:<name>`. Vite's own
 * workers are separate builds, which would put a second copy of what they share with the page into the precache.
 */
export function workerChunk(name: string, entry: string): Plugin {
  const module = `virtual:${name}`;
  return {
    name,
    resolveId: (id) => (id === module ? `\0${module}` : null),
    load(id) {
      if (id !== `\0${module}`) return null;
      if (this.environment.mode === 'dev') return `export default '/${entry}';`;
      return `export default import.meta.ROLLUP_FILE_URL_${this.emitFile({ type: 'chunk', id: entry, name })};`;
    },
  };
}
