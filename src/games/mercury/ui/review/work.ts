import { type ReadonlySignal, signal } from '@preact/signals';
import type { Session } from '../../../../ui/session/session.ts';
import type { ReviewSoFar, RunReview } from '../../bots/review/types.ts';
import type { Mercury } from '../../rules/mercury.ts';
import { think } from '../think.ts';

export type Work = { readonly progress: number } & (
  | { readonly stage: 'working' | 'failed'; readonly review: ReviewSoFar | null }
  | { readonly stage: 'done'; readonly review: RunReview }
);

/** The review opened last. It is kept by the game's id, since a practice branch takes the game out of memory. */
let latest: { readonly id: string; readonly work: ReadonlySignal<Work>; branched: boolean } | null = null;

function latestOf(session: Session<Mercury>): typeof latest {
  return latest?.id === session.save.peek().id ? latest : null;
}

/** Starts a run's review, or finds the one already begun, so that opening it again costs nothing. */
export function reviewOf(session: Session<Mercury>): ReadonlySignal<Work> {
  const begun = latestOf(session);
  if (begun) return begun.work;
  const work = signal<Work>({ stage: 'working', progress: 0, review: null });
  latest = { id: session.save.peek().id, work, branched: false };
  const { rules, setup, seed, actions } = session.match.peek();
  think('review', { edition: rules.edition, setup, seed, actions }, (progress, review) => {
    work.value = { stage: 'working', progress, review: review ?? null };
  }).then(
    (review) => {
      work.value = { stage: 'done', progress: 1, review };
    },
    () => {
      work.value = { stage: 'failed', progress: 0, review: null };
    },
  );
  return work;
}

/** Lets a review that failed be tried afresh. */
export function forgetFailure(session: Session<Mercury>): void {
  if (latestOf(session)?.work.peek().stage === 'failed') latest = null;
}

/** Back from a practice branch returns to the review, for the next finding. */
export function noteBranch(branched: boolean): void {
  if (latest) latest.branched = branched;
}

export function wasLeftInReview(session: Session<Mercury>): boolean {
  return latestOf(session)?.branched ?? false;
}
