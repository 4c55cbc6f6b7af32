#!/usr/bin/env node
import type { AddressInfo } from 'node:net';
import { networkInterfaces } from 'node:os';
import { fileURLToPath } from 'node:url';
import { version } from '../../package.json';
import { type Command, HELP, readCommandLine } from './command-line.ts';
import { codeOf, Failure } from './failure.ts';
import { greeting } from './greeting.ts';
import { replayFile } from './replay.ts';
import { serve } from './serve.ts';
import { printable } from './terminal.ts';

const SITE = fileURLToPath(new URL('../dist', import.meta.url));

/** Resolves to what the command prints. */
async function run(command: Command): Promise<string> {
  switch (command.name) {
    case 'help':
      return HELP;
    case 'version':
      return version;
    case 'replay':
      return replayFile(command.file, command.json);
    case 'serve': {
      const server = await serve(SITE, command.host, command.port);
      const { address, port } = server.address() as AddressInfo;
      return greeting(address, port, networkInterfaces());
    }
  }
}

// A reader such as `head` may close the pipe early, which is no fault.
process.stdout.on('error', (error) => {
  if (codeOf(error) !== 'EPIPE') throw error;
});

try {
  console.log(await run(readCommandLine(process.argv.slice(2), process.env.PORT)));
} catch (error) {
  if (!(error instanceof Failure)) throw error;
  console.error(`seven-feet: ${printable(error.message)}`);
  process.exitCode = 1;
}
