import { defineConfig } from 'vite';
import { OLDEST_BROWSERS } from './src/build/browsers.ts';
import { codeSplitting } from './src/build/chunks.ts';
import { coastline } from './src/build/coastline.ts';
import { firstPaint } from './src/build/first-paint.ts';
import { icons } from './src/build/icons.ts';
import { pwa } from './src/build/pwa.ts';
import { workerChunk } from './src/build/worker-chunk.ts';

export default defineConfig({
  // Relative addresses and hash routes let the site live under any sub-path.
  base: './',
  plugins: [
    coastline(),
    icons(),
    firstPaint(),
    workerChunk('thinking-worker', 'src/app/thinking-worker.ts'),
    workerChunk('chart-worker', 'src/games/mercury/ui/chart/render/worker.ts'),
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
