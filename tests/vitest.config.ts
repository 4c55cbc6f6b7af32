import { defineConfig } from 'vitest/config';
import { plainImports } from './plain-imports.ts';

// Files that share a process load and warm up the code once, which halves their cost.

/** These mock no module. */
const PLAIN = ['tests/{cli,engine,files,records,mercury/rules}/*.test.ts'];
/** These store nothing, and put back any setting that they change. */
const PLAYING = ['tests/{chart,loop,titanic}/*.test.ts', 'tests/mercury/{bots,ui}/!(race).test.ts'];

export default defineConfig({
  plugins: [plainImports()],
  test: {
    // The default leaves a core idle, which on two cores doubles the time.
    maxWorkers: '100%',
    setupFiles: ['tests/seed-properties.ts'],
    // Generous, so that a busy machine never fails a test.
    testTimeout: 120_000,
    hookTimeout: 120_000,
    projects: [
      { extends: true, test: { name: 'plain', include: PLAIN, isolate: false } },
      {
        extends: true,
        test: { name: 'playing', include: PLAYING, isolate: false, setupFiles: ['tests/loop/no-storage.ts'] },
      },
      {
        extends: true,
        test: { name: 'isolated', include: ['tests/**/*.test.ts'], exclude: [...PLAIN, ...PLAYING] },
      },
    ],
  },
});
