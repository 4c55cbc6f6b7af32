import type { Plugin } from 'vite';

const MODULE = 'virtual:thinking-worker';
const RESOLVED = `\0${MODULE}`;
const ENTRY = 'src/app/thinking-worker.ts';

/**
 * Builds the worker as a chunk of the app, and exports its address. Vite's own workers are separate
 * builds, which would put a second copy of every game's rules into the precache.
 */
export function thinkingWorker(): Plugin {
  return {
    name: 'thinking-worker',
    resolveId: (id) => (id === MODULE ? RESOLVED : null),
    load(id) {
      if (id !== RESOLVED) return null;
      if (this.environment.mode === 'dev') return `export default '/${ENTRY}';`;
      const file = this.emitFile({ type: 'chunk', id: ENTRY, name: 'thinking-worker' });
      return `export default import.meta.ROLLUP_FILE_URL_${file};`;
    },
  };
}
