import { defineConfig } from '@playwright/test';
import { launchOptions } from './support/browser.ts';

export default defineConfig({
  outputDir: '../../.cache/browser-tests',
  workers: 2,
  retries: 0,
  fullyParallel: true,
  forbidOnly: true,
  reporter: 'list',
  // Generous, so that a busy machine never fails a test.
  timeout: 240_000,
  expect: { timeout: 30_000 },
  use: { launchOptions: launchOptions(), actionTimeout: 30_000 },
});
