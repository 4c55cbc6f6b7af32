import { type ReadonlySignal, signal } from '@preact/signals';
import { messageSW, Workbox } from 'workbox-window';
import type { CacheAnswer, CacheQuestion, SkipWaiting } from '../../service-worker/protocol.ts';
import { within } from '../../storage/failure.ts';
import { route } from '../../ui/routes.ts';
import { savingSettled, unsavedSessions } from '../../ui/session/unsaved.ts';

/** The service worker's whole life. Everything is cached in `ready`, `update-ready` and `updating`. */
export type OfflineState =
  | 'checking'
  | 'preparing'
  | 'ready'
  | 'update-ready'
  | 'updating'
  /** The download failed or the cache was emptied. It is tried again when the network or the app returns. */
  | 'incomplete'
  /** Plain http. */
  | 'insecure'
  /** No service workers here, as in some private windows. */
  | 'unsupported';

/** Milliseconds. */
const ANSWER_PATIENCE = 10_000;

const state = signal<OfflineState>('checking');

export const offlineState: ReadonlySignal<OfflineState> = state;

let latestLook = 0;

function askAboutCache(worker: ServiceWorker): Promise<CacheAnswer | null> {
  const script = document.querySelector<HTMLScriptElement>('script[type=module]')?.src ?? '';
  const ask = (): Promise<CacheAnswer> =>
    within(ANSWER_PATIENCE, messageSW(worker, { type: 'CHECK_CACHE', script } satisfies CacheQuestion));
  return ask()
    .catch(ask)
    .catch(() => null);
}

async function stateOf(registration: ServiceWorkerRegistration | undefined): Promise<OfflineState> {
  if (!registration?.active)
    return registration?.installing || registration?.waiting ? 'preparing' : 'incomplete';
  if (registration.active.state !== 'activated') return 'preparing';
  if (registration.waiting) return 'update-ready';
  const answer = await askAboutCache(registration.active);
  if (!answer?.complete) return 'incomplete';
  // Another tab may have applied the update, and this one then needs only the reload.
  return answer.sameBuild || registration.installing ? 'ready' : 'update-ready';
}

/** Reads the state afresh. Events only say when to look, since browsers drop and reorder them. */
async function look(): Promise<void> {
  const thisLook = ++latestLook;
  const registration = await navigator.serviceWorker.getRegistration();
  if (registration) {
    registration.addEventListener('updatefound', look);
    for (const worker of [registration.installing, registration.waiting, registration.active]) {
      worker?.addEventListener('statechange', look);
    }
  }
  const found = await stateOf(registration);
  if (thisLook === latestLook && state.value !== 'updating') state.value = found;
}

/** Installs the worker, or looks for a newer one. Nothing that is cached waits for the network. */
export async function checkOffline(): Promise<void> {
  try {
    const registration = await navigator.serviceWorker.getRegistration();
    // Another app's worker may cover this address from a folder above.
    if (registration?.active && registration.scope === new URL('.', location.href).href) {
      await Promise.all([look(), registration.update().catch(() => {})]);
      return;
    }
  } catch {
    state.value = 'unsupported';
    return;
  }
  state.value = 'preparing';
  await new Workbox('./sw.js').register({ immediate: true }).then(look, () => {
    state.value = 'incomplete';
  });
}

function activated(worker: ServiceWorker): Promise<void> {
  return new Promise((resolve) => {
    worker.addEventListener('statechange', () => worker.state === 'activated' && resolve());
    worker.postMessage({ type: 'SKIP_WAITING' } satisfies SkipWaiting);
  });
}

async function isSafeToReload(): Promise<boolean> {
  await savingSettled();
  return route.value.length === 0 && unsavedSessions.value.length === 0;
}

/** An update reloads the page only on request, from the home screen, with every game stored. */
export async function applyUpdate(): Promise<void> {
  if (state.value !== 'update-ready') return;
  state.value = 'updating';
  if (await isSafeToReload()) {
    const waiting = (await navigator.serviceWorker.getRegistration())?.waiting;
    if (waiting) await within(ANSWER_PATIENCE, activated(waiting)).catch(() => {});
    // The player may have opened a game in the meantime.
    if (await isSafeToReload()) return location.reload();
  }
  state.value = 'update-ready';
}

export function startOffline(): void {
  if (!isSecureContext) state.value = 'insecure';
  else if (import.meta.env.DEV || !navigator.serviceWorker) state.value = 'unsupported';
  else {
    void checkOffline();
    addEventListener('online', checkOffline);
    // An installed app may go for weeks without a navigation, which is when browsers look for updates.
    document.addEventListener('visibilitychange', () => document.hidden || checkOffline());
  }
}
