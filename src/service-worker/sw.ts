import { answerWrite, type WriteRequest } from '../storage/messages.ts';
import { checkCache, install, serveFromCache } from './precache.ts';
import type { CacheAnswer, CacheQuestion, SkipWaiting } from './protocol.ts';

declare const self: ServiceWorkerGlobalScope;

const NOT_CACHED: CacheAnswer = { complete: false, sameBuild: true };

async function answer(event: ExtendableMessageEvent): Promise<unknown> {
  const message: WriteRequest | CacheQuestion | SkipWaiting | null = event.data;
  switch (message?.type) {
    case 'WRITE':
      return answerWrite(message);
    case 'CHECK_CACHE':
      return checkCache(message.script, event).catch(() => NOT_CACHED);
    case 'SKIP_WAITING':
      return self.skipWaiting();
    default:
      return null;
  }
}

self.addEventListener('install', install);
self.addEventListener('activate', (event) => event.waitUntil(self.clients.claim()));
self.addEventListener('message', (event) => {
  const [port] = event.ports;
  function reply(message: unknown): void {
    port?.postMessage(message);
    // The page's end of an open channel is never collected, and every move opens one.
    port?.close();
  }
  event.waitUntil(answer(event).then(reply));
});
serveFromCache();
