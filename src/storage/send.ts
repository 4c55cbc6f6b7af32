import { messageSW } from 'workbox-window';
import { commit, SCHEMA, type Write, type Written } from './commit.ts';
import { within } from './failure.ts';
import type { WriteAnswer, WriteRequest } from './messages.ts';

/** Milliseconds for each of the two tries. `messageSW` has no time-out of its own. */
const WORKER_PATIENCE = 1500;

/** A silent worker is left alone this long, or every move would wait for it twice. */
export const WORKER_REST = 30_000;

let restingUntil = 0;

async function askWorker(request: WriteRequest): Promise<WriteAnswer | null> {
  // `ready` may never settle, `controller` is null after a hard reload, and a waiting worker is another build.
  const registration = await navigator.serviceWorker?.getRegistration();
  return registration?.active ? messageSW(registration.active, request) : null;
}

async function throughWorker(writes: readonly Write[]): Promise<Written[] | null> {
  if (performance.now() < restingUntil) return null;
  const ask = (): Promise<WriteAnswer | null> =>
    within(WORKER_PATIENCE, askWorker({ type: 'WRITE', schema: SCHEMA, writes }));
  try {
    const answer = await ask().catch(ask);
    return answer?.ok ? answer.results : null;
  } catch {
    restingUntil = performance.now() + WORKER_REST;
    return null;
  }
}

/** Writes through the service worker, or from the page when no worker does it. */
export async function send(writes: readonly Write[]): Promise<Written[]> {
  return (await throughWorker(writes)) ?? commit(writes, 'page');
}
