import { defineConfig } from 'vite';

/** The soak needs the games' rules, and none of their screens. */
export default defineConfig({
  logLevel: 'warn',
  publicDir: false,
  build: { emptyOutDir: true, rolldownOptions: { external: [/\/ui\/index\.tsx?$/] } },
});
