import { defineConfig } from 'vite';

/** The command is one file with its libraries inside, so that installing it fetches nothing else. */
export default defineConfig({
  logLevel: 'warn',
  publicDir: false,
  ssr: { noExternal: true },
  build: {
    ssr: 'src/cli/seven-feet.ts',
    // Not a dot folder: npm 10, which comes with Node 20, drops a command whose path starts with a dot.
    outDir: 'bin',
    target: 'node20',
    rolldownOptions: {
      // The list of games also names their screens and bots, which the command never loads.
      external: [/\/(ui|bots)\/\w+\.tsx?$/],
      output: { codeSplitting: false },
    },
  },
});
