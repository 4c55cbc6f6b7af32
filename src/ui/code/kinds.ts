import { createContext } from 'preact';
import type { SaveHeader } from '../../storage/save.ts';
import { writeCode } from './format.ts';

/** A standard kind of solo run, and the seeds that stand for it. Once released it never changes. */
export interface CodeKind<Setup = unknown> {
  /** Its seeds have six digits, and belong to no other kind of any game. */
  readonly first: number;
  readonly count: number;
  /** Whether a set-up is of this kind. What changes no play, such as a name, may differ. */
  covers(setup: Setup): boolean;
  /** `chosen` is a set-up that it covers, to be kept unless the set-up itself is dealt from the seed. */
  setup(seed: number, chosen?: Setup): Setup | Promise<Setup>;
}

/** The kinds of the game on show. */
export const CodeKinds = createContext<readonly CodeKind[]>([]);

export function hasSeed({ first, count }: CodeKind, seed: number): boolean {
  return seed >= first && seed < first + count;
}

/** Null for a run that no code would start. Nothing is stored: a code is the run's seed. */
export function codeOf(kinds: readonly CodeKind[], run: Pick<SaveHeader, 'seed' | 'setup'>): string | null {
  return kinds.find((kind) => hasSeed(kind, run.seed))?.covers(run.setup) ? writeCode(run.seed) : null;
}
