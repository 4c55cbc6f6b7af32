import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    include: ['tests/**/*.test.ts'],
    setupFiles: ['tests/seed-properties.ts'],
    // Generous, so that a busy machine never fails a test.
    testTimeout: 120_000,
    hookTimeout: 120_000,
  },
});
