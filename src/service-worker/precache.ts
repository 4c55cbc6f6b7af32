import { cacheNames } from 'workbox-core';
import { PrecacheController, type PrecacheEntry, PrecacheRoute } from 'workbox-precaching';
import { registerRoute } from 'workbox-routing';
import type { CacheAnswer } from './protocol.ts';

declare const self: ServiceWorkerGlobalScope & { __WB_MANIFEST: PrecacheEntry[] };

/** Milliseconds for one file. A stalled download would block every later update. */
const DOWNLOAD_PATIENCE = 60_000;

function withTimeLimit(request: Request): Request {
  const signal = AbortSignal.timeout?.(DOWNLOAD_PATIENCE);
  return signal && request.mode !== 'navigate' ? new Request(request, { signal }) : request;
}

/** Not Workbox's default: a site at the origin's root clears away every cache with a name like that. */
const cacheName = `seven-feet ${self.registration.scope}`;

// Each entry carries its file's hash, so a download that differs by one byte fails the whole install.
const precache = new PrecacheController({
  cacheName,
  plugins: [
    {
      requestWillFetch: async ({ request }) => withTimeLimit(request),
      // With the cache emptied and a newer build on the host, no hash matches. The page gets it uncached.
      handlerDidError: async ({ request, event }) => (event.type === 'fetch' ? fetch(request) : undefined),
    },
  ],
});
precache.addToCacheList(self.__WB_MANIFEST);

export const install = precache.install;

/** Some apps write a link's `#` so, which makes its route part of the path. */
const ESCAPED_HASH = /%(25)*23/;

export function serveFromCache(): void {
  registerRoute(
    ({ request, url }) => request.mode === 'navigate' && ESCAPED_HASH.test(url.pathname),
    async ({ url }) => Response.redirect(url.origin + url.pathname.replace(ESCAPED_HASH, '#')),
  );
  registerRoute(new PrecacheRoute(precache, { ignoreURLParametersMatching: [/.*/] }));
  // A tab that was open during an update still asks for the files of its own build.
  registerRoute(
    ({ url }) => url.href.startsWith(`${self.registration.scope}assets/`),
    async ({ request }) =>
      (await caches.match(request, { ignoreSearch: true, ignoreVary: true })) ?? fetch(request),
  );
}

async function missingFiles(cache: Cache): Promise<[url: string, cacheKey: string][]> {
  const cached = new Set((await cache.keys()).map(({ url }) => url));
  return [...precache.getURLsToCacheKeys()].filter(([, cacheKey]) => !cached.has(cacheKey));
}

/** Browsers may empty the cache and keep the worker, which then never installs again. */
async function repair(cache: Cache, event: ExtendableEvent): Promise<void> {
  const downloads = (await missingFiles(cache)).flatMap(([url, cacheKey]) => {
    const params = { cacheKey, integrity: precache.getIntegrityForCacheKey(cacheKey) };
    return precache.strategy.handleAll({ request: new Request(url, { cache: 'reload' }), params, event });
  });
  await Promise.allSettled(downloads);
}

async function dropOlderBuilds(cache: Cache): Promise<void> {
  const pages = await self.clients.matchAll({ type: 'window', includeUncontrolled: true });
  if (pages.filter(({ url }) => url.startsWith(self.registration.scope)).length > 1) return;
  // The first release kept its files under Workbox's default name.
  await caches.delete(cacheNames.precache);
  const ours = new Set(precache.getURLsToCacheKeys().values());
  for (const request of await cache.keys()) {
    // The next build downloads into this same cache.
    if (self.registration.installing || self.registration.waiting) return;
    if (!ours.has(request.url)) await cache.delete(request);
  }
}

export async function checkCache(script: string, event: ExtendableEvent): Promise<CacheAnswer> {
  const cache = await caches.open(cacheName);
  const sameBuild = precache.getCacheKeyForURL(script) !== undefined;
  await repair(cache, event);
  if (sameBuild) {
    // After a hard reload the page has no worker, and would look for its lazy files on the network.
    await self.clients.claim();
    await dropOlderBuilds(cache);
  }
  return { complete: (await missingFiles(cache)).length === 0, sameBuild };
}
