import type { Page } from 'puppeteer-core';

/** What a page held at a moment when it showed "saved". */
export interface Shown {
  readonly id: string;
  readonly actions: string[];
  readonly move: number;
}

/** Runs in the page. The log is the last one it tried to write; the move number is read off the screen. */
function watch(): void {
  let sent;
  const post = ServiceWorker.prototype.postMessage;
  ServiceWorker.prototype.postMessage = function (message, transfer) {
    if (message.type === 'WRITE') sent = message.writes[0].save;
    post.call(this, message, transfer);
  };
  const put = IDBObjectStore.prototype.put;
  IDBObjectStore.prototype.put = function (row, id) {
    if (this.name === 'logs') sent = { id, actions: row.actions };
    return put.call(this, row, id);
  };
  // A tab that reads the game back is catching up, so what it last sent is not what it shows.
  const get = IDBObjectStore.prototype.get;
  IDBObjectStore.prototype.get = function (id) {
    const request = get.call(this, id);
    if (this.name === 'logs' && this.transaction.mode === 'readonly') {
      request.addEventListener('success', () => {
        sent = request.result && { id, actions: request.result.actions };
      });
    }
    return request;
  };
  new MutationObserver(() => {
    if (!sent || !document.querySelector('[data-testid="game"][data-saved="true"]')) return;
    const move = Number(
      document.querySelector('[data-testid="move-count"]')?.getAttribute('data-value') ?? 0,
    );
    window.shownAsSaved({ id: sent.id, actions: sent.actions, move });
  }).observe(document, { subtree: true, attributeFilter: ['data-saved', 'data-value'] });
}

export async function witness(page: Page, onShown: (shown: Shown) => void): Promise<void> {
  await page.exposeFunction('shownAsSaved', onShown);
  await page.evaluateOnNewDocument(watch);
}
