import { type ReadonlySignal, signal } from '@preact/signals';
import type { Match } from '../../../../engine/match.ts';
import type { ReviewSoFar, RunReview } from '../../bots/review/types.ts';
import type { Mercury } from '../../rules/mercury.ts';
import { think } from '../think.ts';

export type Work = { readonly progress: number } & (
  | { readonly stage: 'working' | 'failed'; readonly review: ReviewSoFar | null }
  | { readonly stage: 'done'; readonly review: RunReview }
);

const works = new WeakMap<Match<Mercury>, ReadonlySignal<Work>>();

/** Starts a run's review, or finds the one already begun, so that opening it again costs nothing. */
export function reviewOf(match: Match<Mercury>): ReadonlySignal<Work> {
  const begun = works.get(match);
  if (begun) return begun;
  const work = signal<Work>({ stage: 'working', progress: 0, review: null });
  works.set(match, work);
  const { rules, setup, seed, actions } = match;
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
export function forgetFailure(match: Match<Mercury>): void {
  if (works.get(match)?.peek().stage === 'failed') works.delete(match);
}
