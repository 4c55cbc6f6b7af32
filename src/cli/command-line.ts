import { parseArgs } from 'node:util';
import { GAME_IDS, GAMES } from '../games/index.ts';
import { Failure } from './failure.ts';

const DEFAULT_PORT = 4173;
const LARGEST_PORT = 65_535;

export const HELP = `Seven Feet: ${GAME_IDS.map((id) => GAMES[id].title.en.name).join(' and ')} in one offline app for phones.

Usage:
  seven-feet [--port N] [--host [ADDRESS]]   Serve the app and print its address
  seven-feet replay FILE [--json]            Check an export, a backup or a challenge link
                                             and print each game's result; - is standard input

Options:
  -p, --port N          The port: PORT if set, else ${DEFAULT_PORT}; 0 takes any free one
      --host [ADDRESS]  Listen on ADDRESS instead of 127.0.0.1; alone, serve the whole local network
      --json            Print the results as one line of JSON
  -h, --help            Print this help
  -v, --version         Print the version`;

export type Command =
  | { readonly name: 'help' | 'version' }
  | { readonly name: 'serve'; readonly host: string; readonly port: number }
  | { readonly name: 'replay'; readonly file: string; readonly json: boolean };

const OPTIONS = {
  port: { type: 'string', short: 'p' },
  host: { type: 'string' },
  json: { type: 'boolean' },
  help: { type: 'boolean', short: 'h' },
  version: { type: 'boolean', short: 'v' },
} as const;

function misuse(cause: string): Failure {
  return new Failure(`${cause}. See seven-feet --help.`);
}

function readPort(text: string, source: string): number {
  if (/^\d+$/.test(text) && Number(text) <= LARGEST_PORT) return Number(text);
  throw misuse(`${source} must be a whole number from 0 to ${LARGEST_PORT}, not "${text}"`);
}

/** `parseArgs` has no optional values, so a bare `--host` gets its own first. */
function fillBareHost(words: readonly string[]): string[] {
  return words.map((word, index) =>
    word === '--host' && (words[index + 1] ?? '-').startsWith('-') ? '--host=0.0.0.0' : word,
  );
}

function readWords(words: readonly string[]): { flags: Map<string, string>; positionals: string[] } {
  const { tokens, positionals } = parseArgs({
    args: fillBareHost(words),
    options: OPTIONS,
    strict: false,
    tokens: true,
  });
  const flags = new Map<string, string>();
  for (const token of tokens) {
    if (token.kind !== 'option') continue;
    const type = Object.entries(OPTIONS).find(([name]) => name === token.name)?.[1].type;
    if (!type) throw misuse(`unknown option ${token.rawName}`);
    if (type === 'string' && !token.value) throw misuse(`${token.rawName} needs a value`);
    if (type === 'boolean' && token.value !== undefined) throw misuse(`${token.rawName} takes no value`);
    flags.set(token.name, token.value ?? '');
  }
  return { flags, positionals };
}

export function readCommandLine(words: readonly string[], environmentPort?: string): Command {
  const { flags, positionals } = readWords(words);
  const [name, file, ...rest] = positionals;
  if (flags.has('help') || name === 'help') return { name: 'help' };
  if (flags.has('version')) return { name: 'version' };
  if (name === 'replay') {
    if (file === undefined || rest.length > 0) throw misuse('replay takes exactly one file');
    if (flags.has('port') || flags.has('host')) throw misuse('--port and --host do not go with replay');
    return { name, file, json: flags.has('json') };
  }
  if (name !== undefined) throw misuse(`unknown command "${name}"`);
  if (flags.has('json')) throw misuse('--json goes with replay only');
  const port = flags.get('port') ?? (environmentPort?.trim() || String(DEFAULT_PORT));
  return {
    name: 'serve',
    host: flags.get('host') ?? '127.0.0.1',
    port: readPort(port, flags.has('port') ? '--port' : 'PORT'),
  };
}
