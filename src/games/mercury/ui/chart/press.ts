import workerAddress from 'virtual:paper-worker';
import type { Tile } from './paper.ts';

interface Order {
  readonly canvas: HTMLCanvasElement;
  readonly tile: Tile;
  done(): void;
}

/** Few, so that little is wasted when the camera goes elsewhere. The page can spare time for only one. */
const MOST_ORDERS = 3;

/** The worker answers in the order asked. */
const orders: Order[] = [];
/** Started with the module, to be ready by the first frame. Null once it has failed. */
let worker = startWorker();

function finish(order: Order): void {
  orders.splice(orders.indexOf(order), 1);
  order.done();
}

async function paintOnPage(order: Order): Promise<void> {
  // Without its paper the chart is plain sea, and can still be played on.
  const paper = await import('./paper.ts').catch(() => null);
  paper?.paintTile(order.canvas, order.tile);
  finish(order);
}

function receive({ data: picture }: MessageEvent<ImageBitmap>): void {
  const [order] = orders;
  if (!order) return;
  order.canvas.getContext('bitmaprenderer', { alpha: false })?.transferFromImageBitmap(picture);
  finish(order);
}

function giveUpOnWorker(event: Event): void {
  event.preventDefault();
  if (!worker) return;
  worker.onmessage = null;
  worker.terminate();
  worker = null;
  for (const order of orders) void paintOnPage(order);
}

function startWorker(): Worker | null {
  try {
    return Object.assign(new Worker(workerAddress, { type: 'module' }), {
      onmessage: receive,
      onerror: giveUpOnWorker,
    });
  } catch {
    return null;
  }
}

export function hasRoom(): boolean {
  return orders.length < (worker ? MOST_ORDERS : 1);
}

/** Has a tile painted, by the worker where the browser allows. */
export function orderTile(order: Order): void {
  orders.push(order);
  if (worker) worker.postMessage(order.tile);
  else void paintOnPage(order);
}
