import { randomSeed } from './random.ts';

/** Revisions count up within an era. A game put back after it was lost or deleted starts a new one. */
const ERA = 2 ** 32;
const ERAS = 2 ** 20;

const eraOf = (revision: number): number => Math.floor(revision / ERA);

/** Counting on from a lost save's revision could reach the one that another tab holds for another log. */
export function nextRevision(baseRevision: number, unbroken: boolean): number {
  return unbroken ? baseRevision + 1 : (1 + (randomSeed() % ERAS)) * ERA;
}

/** False when storage was cleared in between, so that the stored copy may be the older one. */
export function descendsFrom(revision: number, baseRevision: number): boolean {
  return eraOf(revision) === eraOf(baseRevision) && revision > baseRevision;
}
