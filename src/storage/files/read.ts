import { isOneOf, isRecord } from '../../engine/unchecked.ts';
import { isDailyStub } from '../rows.ts';
import type { DailyStub, Save } from '../save.ts';
import { readSettings, type Settings } from '../settings.ts';
import { type Challenge, unpackChallenge } from './challenge.ts';
import { findCode } from './challenge-code.ts';
import { checkGame } from './check-game.ts';
import { isDay, type RulesLoaders } from './check-run.ts';
import { decodeText } from './encodings.ts';
import { upgradeFile } from './format.ts';
import { LARGEST_FILE, MOST_GAMES } from './limits.ts';
import { parseJson } from './plain-json.ts';
import { badField, type Problem, problem, type Read } from './problems.ts';
import { FILLER, unwrapExports } from './unwrap.ts';

export interface RefusedGame {
  /** Its place in the file, from 1. */
  readonly number: number;
  readonly problem: Problem;
}

export interface Export {
  readonly kind: 'games' | 'backup';
  /** Each has been replayed, and its summary recomputed. */
  readonly saves: readonly Save[];
  readonly refused: readonly RefusedGame[];
  readonly settings: Settings | null;
  readonly dailyStubs: readonly DailyStub[];
}

export type Contents = Export | { readonly kind: 'challenge'; readonly challenge: Challenge };

/** Awaited after each game, so that a page can draw in between. */
export type OnProgress = (done: number, total: number) => Promise<void> | void;

interface Envelope extends Omit<Export, 'saves' | 'refused'> {
  readonly games: readonly unknown[];
}

/** A stub has no log to replay, so it keeps its attempt and can claim no score or rank. */
function withoutResult({ id, game, day, createdAt, practice, summary }: DailyStub): DailyStub {
  const { finished, solo, category, turn, achieved, goal } = summary;
  const unranked = { finished, solo, category, turn, achieved, goal, score: null, rank: null };
  return { id, game, day, createdAt, practice, summary: unranked };
}

function readEnvelope(json: string): Read<Envelope> {
  const parsed = parseJson(json);
  if (!isRecord(parsed)) return problem('damaged');
  const file = upgradeFile(parsed);
  if (!file.ok) return file;
  const { kind, games, settings, dailyStubs = [] } = file.value;
  if (!isOneOf(kind, ['games', 'backup'] as const)) return badField('kind');
  if (!Array.isArray(games)) return badField('games');
  if (games.length === 0 && kind === 'games') return problem('empty');
  if (!Array.isArray(dailyStubs) || !dailyStubs.every(isDailyStub)) return badField('dailyStubs');
  const stubs = dailyStubs.filter(({ day }) => isDay(day)).map(withoutResult);
  return {
    ok: true,
    value: { kind, games, settings: isRecord(settings) ? readSettings(settings) : null, dailyStubs: stubs },
  };
}

async function readExports(
  texts: readonly string[],
  loaders: RulesLoaders,
  onProgress?: OnProgress,
): Promise<Read<Export>> {
  const envelopes: Envelope[] = [];
  for (const json of texts) {
    const envelope = readEnvelope(json);
    if (!envelope.ok) return envelope;
    envelopes.push(envelope.value);
  }
  if (envelopes.reduce((count, { games }) => count + games.length, 0) > MOST_GAMES) {
    return problem('too-many-parts');
  }
  const entries = envelopes.flatMap(({ games }) => games);
  const saves: Save[] = [];
  const refused: RefusedGame[] = [];
  for (const [index, entry] of entries.entries()) {
    const read = await checkGame(entry, loaders);
    if (read.ok) saves.push(read.value);
    else refused.push({ number: index + 1, problem: read });
    await onProgress?.(index + 1, entries.length);
  }
  const kind = envelopes.some((envelope) => envelope.kind === 'backup') ? 'backup' : 'games';
  if (kind === 'games' && entries.length === 1 && refused[0]) return refused[0].problem;
  const settings = envelopes.find((envelope) => envelope.settings)?.settings ?? null;
  const dailyStubs = envelopes.flatMap((envelope) => envelope.dailyStubs);
  return { ok: true, value: { kind, saves, refused, settings, dailyStubs } };
}

/** Why a text that holds neither an export nor a link is of no use. */
function explainStranger(text: string): Problem {
  if (!new RegExp(`[^${FILLER}]`).test(text)) return problem('empty');
  const opening = text.slice(0, 200).replace(new RegExp(`[${FILLER}]`, 'g'), '');
  const lostEnd = opening !== '' && '{"app":"seven-feet"'.startsWith(opening);
  const lostBeginning = !opening.startsWith('{') && /"\]\}\r?\n\]\}/.test(text);
  return problem(lostEnd || lostBeginning ? 'cut-short' : 'other-app');
}

/** The one reader of everything that enters the app: a file's bytes or pasted text, an export or a link. */
export async function readImport(
  input: Uint8Array | string,
  loaders: RulesLoaders,
  onProgress?: OnProgress,
): Promise<Read<Contents>> {
  if (input.length > LARGEST_FILE) return problem('too-large');
  const text = typeof input === 'string' ? input : decodeText(input);
  const exports = unwrapExports(text);
  if (!exports.ok) return exports;
  if (exports.value.length > 0) return readExports(exports.value, loaders, onProgress);
  const found = findCode(text) ?? explainStranger(text);
  const read = found.ok ? await unpackChallenge(found.value, loaders) : found;
  return read.ok ? { ok: true, value: { kind: 'challenge', challenge: read.value } } : read;
}
