import { setRunningTimeout } from './timeout.ts';

/** `protected` means that the stored copy is damaged or too new, and so is never overwritten. */
export type FailureCause = 'full' | 'refused' | 'timed-out' | 'protected' | 'broken';

export class StorageFailure extends Error {
  override readonly name = 'StorageFailure';

  constructor(override readonly cause: FailureCause) {
    super(`Storage failed: ${cause}`);
  }
}

export function causeOf(error: unknown): FailureCause {
  if (error instanceof StorageFailure) return error.cause;
  const name = error instanceof Error ? error.name : '';
  if (name === 'QuotaExceededError') return 'full';
  return name === 'SecurityError' || name === 'NotAllowedError' ? 'refused' : 'broken';
}

/** Rejects with `timed-out` unless the work ends in time. The work itself may still end later. */
export function within<Result>(milliseconds: number, work: Promise<Result>): Promise<Result> {
  return new Promise((resolve, reject) => {
    const cancel = setRunningTimeout(() => reject(new StorageFailure('timed-out')), milliseconds);
    work.then(resolve, reject).finally(cancel);
  });
}
