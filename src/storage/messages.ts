import { commit, SCHEMA, type Write, type Written } from './commit.ts';
import { causeOf, type FailureCause } from './failure.ts';

export interface WriteRequest {
  readonly type: 'WRITE';
  readonly schema: string;
  readonly writes: readonly Write[];
}

export type WriteAnswer =
  | { readonly ok: true; readonly results: Written[] }
  | { readonly ok: false; readonly reason: 'other-schema' | FailureCause };

/** The service worker's side. It never rejects, since the page would wait for an answer in vain. */
export async function answerWrite({ schema, writes }: WriteRequest): Promise<WriteAnswer> {
  if (schema !== SCHEMA) return { ok: false, reason: 'other-schema' };
  try {
    return { ok: true, results: await commit(writes, 'worker') };
  } catch (error) {
    return { ok: false, reason: causeOf(error) };
  }
}
