import { at } from '../engine/lists.ts';
import type { Write } from './commit.ts';
import { causeOf, type FailureCause, StorageFailure } from './failure.ts';
import { randomId } from './random.ts';
import { readSave, wasDeleted } from './reading.ts';
import { reconcile } from './reconcile.ts';
import { descendsFrom } from './revisions.ts';
import type { Save, Stored } from './save.ts';
import { send } from './send.ts';
import { putSave } from './writing.ts';

/** The open game, as its keeper sees it. */
export interface Kept {
  current(): Save;
  /** Takes on a save that came from storage. Throws if its log does not replay. */
  replace(save: Save, newLog: boolean): void;
  report(saved: boolean, cause: FailureCause | null): void;
}

export interface Keeper {
  /** Stores the game as it now is. Calls made during a write share the next one. */
  store(): Promise<void>;
  /** Looks whether storage still holds what was written. False if the player has deleted the game. */
  check(): Promise<boolean>;
}

const FIRST_RETRY = 500;
const LONGEST_RETRY = 5000;

/** Keeps one open game in step with storage, one write at a time. Revision 0 is a game not stored yet. */
export function keep(game: Kept, revision: number): Keeper {
  let base: Stored = { save: game.current(), revision };
  let lost = revision === 0;
  /** A write that timed out may still land, so it is repeated under the same id until it is answered. */
  let unanswered: (Write & { kind: 'put' }) | null = null;
  let failure: FailureCause | null = null;
  let running: Promise<void> | null = null;
  let retry: ReturnType<typeof setTimeout> | undefined;
  let retryDelay = FIRST_RETRY;
  let copyId = randomId();

  const isStored = (): boolean => !lost && !unanswered && game.current() === base.save;

  async function meet(theirs: Stored): Promise<void> {
    const ours = game.current();
    const { save, tookTheirLog, diverged } = reconcile(base, ours, theirs);
    // One tap in a stale tab is dropped. Play that storage failed to take, or lost, is kept as a copy.
    if (diverged && (failure || !descendsFrom(theirs.revision, base.revision))) {
      await putSave({ ...ours, id: copyId, practice: ours.summary.solo }, 0);
    }
    game.replace(save, tookTheirLog);
    base = theirs;
    copyId = randomId();
  }

  async function writeOnce(): Promise<void> {
    unanswered ??= { kind: 'put', save: game.current(), baseRevision: base.revision, writeId: randomId() };
    const { save } = unanswered;
    const written = at(await send([unanswered]), 0);
    unanswered = null;
    if (written.ok) {
      base = { save, revision: written.revision };
    } else {
      const theirs = await readSave(save.id);
      if (theirs.ok) await meet(theirs);
      else if (theirs.reason === 'missing') return;
      else throw new StorageFailure('protected');
    }
    lost = false;
  }

  async function run(): Promise<void> {
    try {
      while (!isStored()) await writeOnce();
      failure = null;
      retryDelay = FIRST_RETRY;
    } catch (error) {
      failure = causeOf(error);
      retry = setTimeout(store, retryDelay);
      retryDelay = Math.min(retryDelay * 2, LONGEST_RETRY);
    }
    running = null;
    game.report(failure === null, failure);
  }

  function store(): Promise<void> {
    if (running) return running;
    running = Promise.resolve().then(run);
    clearTimeout(retry);
    game.report(false, failure);
    return running;
  }

  async function check(): Promise<boolean> {
    const checked = base;
    if (isStored()) {
      const read = await readSave(base.save.id).catch(() => null);
      if (read?.ok && read.revision === checked.revision) return true;
      if (!read?.ok && (await wasDeleted(base.save.id).catch(() => false))) return false;
      if (base !== checked || running) return true;
      // Writing again restores a lost game, and meets a newer one.
      lost = true;
    }
    await store();
    return true;
  }

  return { store, check };
}
