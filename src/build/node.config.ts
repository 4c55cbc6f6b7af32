import { defineConfig } from 'vite';

/** Bundles a TypeScript entry for Node, which cannot run TypeScript itself in version 20. */
export default defineConfig({
  logLevel: 'warn',
  publicDir: false,
  build: {
    target: 'node20',
    emptyOutDir: true,
    // The list of games also names their screens, which only a browser loads.
    rolldownOptions: { external: [/\/ui\/index\.tsx?$/] },
  },
});
