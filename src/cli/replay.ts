import { createReadStream } from 'node:fs';
import { stat } from 'node:fs/promises';
import { replay } from '../engine/match.ts';
import { isRecord } from '../engine/unchecked.ts';
import { rulesLoaders } from '../games/index.ts';
import type { LinkedRun } from '../storage/files/challenge.ts';
import { checkStart } from '../storage/files/check-run.ts';
import { LARGEST_FILE } from '../storage/files/limits.ts';
import { problem } from '../storage/files/problems.ts';
import { readImport } from '../storage/files/read.ts';
import type { Save } from '../storage/save.ts';
import { isStub } from '../storage/traces.ts';
import { codeOf, Failure } from './failure.ts';
import { printable } from './terminal.ts';

type Game = LinkedRun & Pick<Save, 'summary'> & Partial<Pick<Save, 'id' | 'name'>>;

/** A challenge link or its code may stand where the file's name does. */
const LINK = /#\/c\/|^7F[0-9A-Za-z]{20,}$/;

const FILE_FAULTS: Readonly<Record<string, string>> = {
  ENOENT: 'there is no such file',
  ENOTDIR: 'there is no such file',
  EISDIR: 'it is a folder, not a file',
  EACCES: 'this user may not read it',
};

/** Stops just past the limit, so that an endless input is refused like any large one. */
async function readBytes(file: string): Promise<Uint8Array> {
  if (file !== '-' && (await stat(file)).size > LARGEST_FILE)
    throw new Failure(problem('too-large').cause.en);
  const chunks: Buffer[] = [];
  let size = 0;
  for await (const chunk of file === '-' ? process.stdin : createReadStream(file)) {
    chunks.push(chunk);
    size += chunk.length;
    if (size > LARGEST_FILE) break;
  }
  return Buffer.concat(chunks);
}

async function readGames(file: string): Promise<readonly Game[]> {
  const input = await readBytes(file).catch((error: Error) => {
    if (LINK.test(file) && !(error instanceof Failure)) return file;
    throw new Failure(FILE_FAULTS[String(codeOf(error))] ?? error.message);
  });
  const read = await readImport(input, rulesLoaders);
  if (!read.ok) throw new Failure(read.cause.en);
  if (read.value.kind === 'challenge') return [read.value.challenge];
  const { saves, traces, refused } = read.value;
  if (!refused[0]) return saves;
  const others = refused.length > 1 ? ` (${refused.length} games are refused in all)` : '';
  const count = saves.length + refused.length + traces.filter((trace) => !isStub(trace)).length;
  const place = `game ${refused[0].number} of ${count}`;
  throw new Failure(`${place}: ${refused[0].problem.cause.en}${others}`);
}

/** The game's own account of how it ended, such as each player's place. */
async function outcomeOf(game: Game): Promise<unknown> {
  const start = await checkStart(game, rulesLoaders);
  if (!start.ok || !game.summary.finished) return null;
  const { rules, setup, seed } = start.value;
  const replayed = replay(rules, setup, seed, game.actions);
  return replayed.ok ? rules.outcome(replayed.match.state) : null;
}

async function asJson(game: Game): Promise<object> {
  const { id = null, name = '', edition, seed, day, practice, actions, summary } = game;
  const outcome = await outcomeOf(game);
  return {
    id,
    game: game.game,
    edition,
    name,
    seed,
    day,
    practice,
    actions: actions.length,
    ...summary,
    outcome,
  };
}

/** Where players compete, an outcome lists each one's seat and place. */
function winnersOf(outcome: unknown): string | null {
  const standings: unknown[] = isRecord(outcome) && Array.isArray(outcome.standings) ? outcome.standings : [];
  const seats = standings
    .filter(isRecord)
    .flatMap(({ seat, place }) => (place === 1 ? Number(seat) + 1 : []));
  return standings.length > 1 ? `won by player ${seats.join(' and player ')}` : null;
}

async function asLine(played: Game): Promise<string> {
  const { game, name, day, practice, actions, summary } = played;
  const facts = [
    summary.finished ? `finished on turn ${summary.turn}` : `unfinished at turn ${summary.turn}`,
    `${summary.achieved} of ${summary.goal}`,
    !summary.solo && winnersOf(await outcomeOf(played)),
    summary.stars !== undefined && `${summary.stars} of 3 stars`,
    summary.rank && `rank ${summary.rank}`,
    day && `daily run of ${day}`,
    practice && 'practice',
    actions.length === 1 ? '1 action' : `${actions.length} actions`,
  ];
  return `${game}${name ? ` ${JSON.stringify(name)}` : ''}: ${facts.filter(Boolean).join(', ')}`;
}

/** Each game's result as the command prints it. */
export async function replayFile(file: string, json: boolean): Promise<string> {
  const games = await readGames(file).catch((error: unknown) => {
    const source = file === '-' ? 'standard input' : LINK.test(file) ? 'link' : file;
    throw error instanceof Failure ? new Failure(`${source}: ${error.message}`) : error;
  });
  if (json) return printable(JSON.stringify({ games: await Promise.all(games.map(asJson)) }));
  return (await Promise.all(games.map(asLine))).map(printable).join('\n') || 'The backup holds no games.';
}
