import { defineConfig } from 'vite';
import { OLDEST_BROWSERS } from './src/build/browsers.ts';
import { codeSplitting } from './src/build/chunks.ts';
import { compact } from './src/build/compact/compact.ts';
import { firstScreen } from './src/build/first-screen.ts';
import { gameParts } from './src/build/game-parts.ts';
import { icons } from './src/build/icons.ts';
import { pwa } from './src/build/pwa.ts';
import { workerChunk } from './src/build/worker-chunk.ts';

export default defineConfig({
  // Relative addresses and hash routes let the site live under any sub-path.
  base: './',
  plugins: [
    gameParts(),
    icons(),
    firstScreen(),
    workerChunk('thinking-worker', 'src/app/thinking-worker.ts'),
    compact(),
    pwa(),
  ],
  build: {
    target: OLDEST_BROWSERS,
    assetsInlineLimit: 0,
    rolldownOptions: {
      checks: { pluginTimings: false, ineffectiveDynamicImport: false },
      output: { codeSplitting },
    },
    modulePreload: {
      polyfill: false,
      // Preloading needs a document, which the worker that imports the bots lacks.
      resolveDependencies: (file, dependencies) => (file.includes('-rules-') ? [] : dependencies),
    },
  },
});
