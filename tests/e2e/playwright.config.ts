import { defineConfig } from '@playwright/test';
import { launchOptions } from './support/browser.ts';

const launch = launchOptions();
// The app asks for its scripts to be compiled whole as they load, and each test would pay for that anew.
launch.args.push('--js-flags=--max-lazy');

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
  use: { launchOptions: launch, actionTimeout: 30_000 },
});
