import { defineConfig } from 'vitest/config';
import { plainImports } from './plain-imports.ts';

/** These mock no module and change no setting, so they can share loaded code, which halves their cost. */
const SHARING = ['tests/{cli,engine,files,records,mercury/bots,mercury/rules}/*.test.ts'];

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
      { extends: true, test: { name: 'shared', include: SHARING, isolate: false } },
      { extends: true, test: { name: 'isolated', include: ['tests/**/*.test.ts'], exclude: SHARING } },
    ],
  },
});
