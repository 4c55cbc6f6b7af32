import { legacyHookDecode } from '@exodus/bytes/encoding-browser.js';
import { isOneOf, isRecord } from '../../engine/unchecked.ts';
import type { Save, Trace } from '../save.ts';
import { readSettings, type Settings } from '../settings.ts';
import { isAttempt, readStub, traceOf } from '../traces.ts';
import { type Challenge, unpackChallenge } from './challenge.ts';
import { findCode } from './challenge-code.ts';
import { checkGame, isId } from './check-game.ts';
import { isDay, type OnProgress, type RulesLoaders } from './check-run.ts';
import { checksumOf } from './checksum.ts';
import { upgradeFile } from './format.ts';
import { LARGEST_FILE, MOST_GAMES } from './limits.ts';
import { parseJson, plainJson } from './plain-json.ts';
import { badField, type FileProblem, problem, type Read } from './problems.ts';
import { FILLER, type Unwrapped, unwrapExports } from './unwrap.ts';

export interface RefusedGame {
  /** Its place in the file, from 1. */
  readonly number: number;
  readonly problem: FileProblem;
}

export interface Export {
  readonly kind: 'games' | 'backup';
  /** Each has been replayed, and its summary recomputed. */
  readonly saves: readonly Save[];
  readonly refused: readonly RefusedGame[];
  readonly settings: Settings | null;
  readonly traces: readonly Trace[];
}

export type Contents = Export | { readonly kind: 'challenge'; readonly challenge: Challenge };

interface Envelope extends Pick<Export, 'kind' | 'settings'> {
  readonly games: readonly unknown[];
  readonly deleted: readonly unknown[];
  readonly stubs: readonly Trace[];
}

/** Text joined from pieces must match the file's checksum. A file that has none must have clean joins. */
function isIntact(
  { check, settings = null, ...file }: Record<string, unknown>,
  { joins }: Unwrapped,
): boolean {
  if (joins === 'none') return true;
  if (check === undefined) return joins === 'clean';
  const entries = [file.games, file.deleted, file.dailyStubs].filter(Array.isArray).flat();
  return check === checksumOf([settings, ...entries].map(plainJson));
}

function readEnvelope(unwrapped: Unwrapped): Read<Envelope> {
  const parsed = parseJson(unwrapped.json);
  if (!isRecord(parsed)) return problem(unwrapped.hasProse() ? 'split' : 'damaged');
  const file = upgradeFile(parsed);
  if (!file.ok) return file;
  if (!isIntact(parsed, unwrapped)) return problem('split');
  const { kind, games, settings, deleted = [], dailyStubs = [] } = file.value;
  if (!isOneOf(kind, ['games', 'backup'] as const)) return badField('kind');
  if (!Array.isArray(games)) return badField('games');
  if (games.length === 0 && kind === 'games') return problem('empty');
  if (!Array.isArray(deleted)) return badField('deleted');
  const stubs = Array.isArray(dailyStubs) ? dailyStubs.map(readStub) : [null];
  if (!stubs.every((stub): stub is Trace => isId(stub?.id) && isDay(stub.day))) return badField('dailyStubs');
  return {
    ok: true,
    value: { kind, games, deleted, stubs, settings: isRecord(settings) ? readSettings(settings) : null },
  };
}

async function readExports(
  texts: readonly Unwrapped[],
  loaders: RulesLoaders,
  onProgress?: OnProgress,
): Promise<Read<Export>> {
  const envelopes: Envelope[] = [];
  for (const text of texts) {
    const envelope = readEnvelope(text);
    if (!envelope.ok)
      return envelope.reason === 'damaged' && text.joins !== 'none' ? problem('split') : envelope;
    envelopes.push(envelope.value);
  }
  const games = envelopes.flatMap((envelope) => envelope.games);
  const entries = games.concat(envelopes.flatMap(({ deleted }) => deleted));
  if (entries.length > MOST_GAMES) return problem('too-many-parts');
  const saves: Save[] = [];
  const traces = envelopes.flatMap(({ stubs }) => stubs).filter(isAttempt);
  const refused: RefusedGame[] = [];
  for (const [index, entry] of entries.entries()) {
    const read = await checkGame(entry, loaders, (done, total) =>
      onProgress?.(index + done / total, entries.length),
    );
    if (!read.ok) refused.push({ number: index + 1, problem: read });
    else if (index < games.length) saves.push(read.value);
    else traces.push(traceOf(read.value));
    await onProgress?.(index + 1, entries.length);
  }
  const kind = envelopes.some((envelope) => envelope.kind === 'backup') ? 'backup' : 'games';
  if (kind === 'games' && entries.length === 1 && refused[0]) return refused[0].problem;
  const settings = envelopes.find((envelope) => envelope.settings)?.settings ?? null;
  return { ok: true, value: { kind, saves, refused, settings, traces } };
}

/** Why a text that holds neither an export nor a link is of no use. */
function explainStranger(text: string): FileProblem {
  if (!new RegExp(`[^${FILLER}]`).test(text.replace(/^\0*\ufffd\ufffd/, ''))) return problem('empty');
  // An editor's own quote marks, in an encoding that has lost them.
  if (text.includes('\ufffdseven-feet')) return problem('encoding');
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
  // By the byte-order mark, or else as UTF-8. Exports are ASCII, so a wider encoding only adds NULs, which are filler.
  const text = typeof input === 'string' ? input : legacyHookDecode(input);
  const exports = unwrapExports(text);
  if (!exports.ok) return exports;
  if (exports.value.length > 0) return readExports(exports.value, loaders, onProgress);
  const found = findCode(text) ?? explainStranger(text);
  const read = found.ok ? await unpackChallenge(found.value, loaders) : found;
  return read.ok ? { ok: true, value: { kind: 'challenge', challenge: read.value } } : read;
}
