import { replay } from '../../engine/match.ts';
import type { GameTypes, Rules } from '../../engine/rules.ts';
import { lossListeners } from '../../storage/database.ts';
import { within } from '../../storage/failure.ts';
import { askForPersistence } from '../../storage/persistence.ts';
import { randomId, randomSeed } from '../../storage/random.ts';
import { readSave } from '../../storage/reading.ts';
import { SAVE_FORMAT, type Save, type Unreadable } from '../../storage/save.ts';
import { type LiveSession, liveSession, matchOf } from './live-session.ts';
import type { Session } from './session.ts';
import { unsavedSessions } from './unsaved.ts';

export type NewGame<G extends GameTypes> = { readonly setup: G['setup'] } & Partial<
  Pick<Save, 'seed' | 'origin' | 'day' | 'practice' | 'actions' | 'rival' | 'notes' | 'name'>
>;

/** Null for a game or edition that this build does not know. */
export type LoadRules = (game: string, edition: number) => Promise<Rules | null>;

/** `unreadable` means that storage or the game's code did not answer, so trying again may help. */
export type SessionOpening =
  | { readonly ok: true; readonly session: Session }
  | { readonly ok: false; readonly reason: 'missing' | 'unreadable' | Unreadable };

/** Milliseconds that a game in memory waits for slow storage before it opens anyway. */
const CHECK_PATIENCE = 500;

/** Only the game opened last and the unsaved ones stay in memory. */
let latest: LiveSession | null = null;
let askedForPersistence = false;

function inMemory(id: string): Session | undefined {
  const sessions = [latest, ...unsavedSessions.peek().map(({ session }) => session)];
  return sessions.find((session) => session?.save.peek().id === id) ?? undefined;
}

/** Starts at once and saves in the background. Throws if the given `actions` are not legal. */
export function startGame<G extends GameTypes>(rules: Rules<G>, game: NewGame<G>): Session<G> {
  const { setup, seed = randomSeed(), actions = [] } = game;
  const replayed = replay(rules, setup, seed, actions);
  if (!replayed.ok) throw new Error(`Action ${replayed.index + 1} is illegal: ${replayed.reason}`);
  const now = Date.now();
  const save: Save = {
    format: SAVE_FORMAT,
    id: randomId(),
    game: rules.game,
    edition: rules.edition,
    setup,
    seed,
    origin: game.origin ?? 'own',
    day: game.day ?? null,
    practice: game.practice ?? false,
    repeat: game.practice ?? false,
    name: game.name ?? '',
    createdAt: now,
    updatedAt: now,
    summary: rules.summary(replayed.match.state),
    par: null,
    actions,
    rival: game.rival ?? null,
    notes: game.notes ?? {},
  };
  const session = liveSession(replayed.match, { save, revision: 0 });
  latest = session;
  void session.keeper.store();
  if (!askedForPersistence) void askForPersistence();
  askedForPersistence = true;
  return session;
}

async function openStored(id: string, loadRules: LoadRules): Promise<SessionOpening> {
  const read = await readSave(id);
  if (!read.ok) return read;
  const rules = await loadRules(read.save.game, read.save.edition);
  if (!rules) return { ok: false, reason: 'too-new' };
  const match = matchOf(rules, read.save);
  if (!match) return { ok: false, reason: 'damaged' };
  const save = { ...read.save, setup: match.setup, summary: rules.summary(match.state) };
  // A second call may have opened it meanwhile, and one game must have one session.
  return { ok: true, session: inMemory(id) ?? liveSession(match, { save, revision: read.revision }) };
}

async function reopen(session: LiveSession): Promise<SessionOpening> {
  const exists = await within(CHECK_PATIENCE, session.keeper.check()).catch(() => true);
  return exists ? { ok: true, session } : { ok: false, reason: 'missing' };
}

export async function openGame(id: string, loadRules: LoadRules): Promise<SessionOpening> {
  const alive = inMemory(id);
  try {
    const opened = await (alive ? reopen(alive as LiveSession) : openStored(id, loadRules));
    if (opened.ok) latest = opened.session as LiveSession;
    return opened;
  } catch {
    return { ok: false, reason: 'unreadable' };
  }
}

function checkLatest(): void {
  void latest?.keeper.check();
}

lossListeners.add(checkLatest);
globalThis.document?.addEventListener('visibilitychange', () => {
  if (!document.hidden) checkLatest();
});
