import { at } from '../engine/lists.ts';
import type { Write } from './commit.ts';
import { causeOf, type FailureCause, StorageFailure } from './failure.ts';
import { randomId } from './random.ts';
import { readSave } from './reading.ts';
import { reconcile } from './reconcile.ts';
import { descendsFrom } from './revisions.ts';
import type { Save, Stored } from './save.ts';
import { send } from './send.ts';
import { putSave } from './writing.ts';

/**
 * `failed` means that play goes on in memory, and that everything is written once storage returns.
 * `deleted` means that the player has deleted the game elsewhere, so nothing is written unless it comes back.
 */
export type SaveStatus = 'saved' | 'saving' | 'failed' | 'deleted';

/** The open game, as its keeper sees it. */
export interface Kept {
  current(): Save;
  /** Takes on a save that came from storage. Throws if its log does not replay. */
  replace(save: Save, newLog: boolean): void;
  report(status: SaveStatus, cause: FailureCause | null): void;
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
  let unanswered: Extract<Write, { writeId: string }> | null = null;
  let deleted = false;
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
      await putSave({ ...ours, id: copyId, practice: ours.summary.solo, repeat: true }, 0);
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
    deleted = !written.ok && written.reason === 'deleted';
    if (deleted) return;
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
      while (!isStored()) {
        await writeOnce();
        if (deleted) break;
      }
      failure = null;
      retryDelay = FIRST_RETRY;
    } catch (error) {
      failure = causeOf(error);
      retry = setTimeout(store, retryDelay);
      retryDelay = Math.min(retryDelay * 2, LONGEST_RETRY);
    }
    running = null;
    game.report(failure ? 'failed' : deleted ? 'deleted' : 'saved', failure);
  }

  function store(): Promise<void> {
    if (running) return running;
    running = Promise.resolve().then(run);
    clearTimeout(retry);
    game.report(failure ? 'failed' : 'saving', failure);
    return running;
  }

  async function check(): Promise<boolean> {
    const checked = base;
    if (isStored()) {
      const read = await readSave(base.save.id).catch(() => null);
      if (read?.ok && read.revision === checked.revision) return true;
      if (base !== checked || running) return true;
      // Writing again restores a lost game, meets a newer one, and finds out a deleted one.
      lost = true;
    }
    await store();
    return !deleted;
  }

  return { store, check };
}
