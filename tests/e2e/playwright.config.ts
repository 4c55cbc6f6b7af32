import { defineConfig } from '@playwright/test';
import { launchOptions } from './support/browser.ts';

export default defineConfig({
  outputDir: '../../.cache/browser-tests',
  // One more than the cores, since much of a test is waiting for a game to play.
  workers: 3,
  retries: 0,
  fullyParallel: true,
  forbidOnly: true,
  reporter: 'list',
  // Generous, so that a busy machine never fails a test.
  timeout: 240_000,
  expect: { timeout: 30_000 },
  use: { launchOptions: launchOptions(), actionTimeout: 30_000 },
});
