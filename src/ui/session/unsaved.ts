import { computed, type ReadonlySignal, signal } from '@preact/signals';
import type { FailureCause } from '../../storage/failure.ts';
import type { Session } from './session.ts';

export interface Unsaved {
  readonly session: Session;
  /** Null while the first try is under way. */
  readonly cause: FailureCause | null;
}

const all = signal<readonly Unsaved[]>([]);

/** Every session with something still to store. Being listed keeps it alive after its screen closes. */
export const unsavedSessions: ReadonlySignal<readonly Unsaved[]> = all;

export const anySaveFailed: ReadonlySignal<boolean> = computed(() => all.value.some(({ cause }) => cause));

export function reportSaving(session: Session, cause: FailureCause | null, settled: boolean): void {
  const others = all.peek().filter((unsaved) => unsaved.session !== session);
  all.value = settled ? others : [...others, { session, cause }];
}

/** Resolves once every session is stored or has failed, so that a list read afterwards is up to date. */
export function savingSettled(): Promise<void> {
  return new Promise((resolve) => {
    const stop = all.subscribe((unsaved) => {
      if (unsaved.some(({ cause }) => cause === null)) return;
      resolve();
      queueMicrotask(() => stop());
    });
  });
}
