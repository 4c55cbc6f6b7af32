import workerAddress from 'virtual:paper-worker';
import { printTile, type Tile } from './paper.ts';

interface Order {
  readonly tile: Tile;
  done(picture: ImageBitmap): void;
}

/** Few, so that little is wasted when the camera goes elsewhere. Without a worker, one a frame. */
const MOST_ORDERS = 3;

/** The worker answers in the order asked. */
const orders: Order[] = [];
/** A worker of its own, so that no frame waits for a tile. Null once it has failed. */
let worker = startWorker();

function finish(picture: ImageBitmap): void {
  orders.shift()?.done(picture);
}

function printHere({ tile }: Order): void {
  const canvas = globalThis.document?.createElement('canvas') ?? new OffscreenCanvas(1, 1);
  canvas.width = canvas.height = tile.pixels;
  printTile(canvas, tile);
  // Without its paper the chart is plain sea, and can still be played on.
  createImageBitmap(canvas).then(finish, () => orders.shift());
}

function giveUpOnWorker(event: Event): void {
  event.preventDefault();
  if (!worker) return;
  worker.onmessage = null;
  worker.terminate();
  worker = null;
  orders.forEach(printHere);
}

function startWorker(): Worker | null {
  try {
    return Object.assign(new Worker(workerAddress, { type: 'module' }), {
      onmessage: ({ data }: MessageEvent<ImageBitmap>) => finish(data),
      onerror: giveUpOnWorker,
    });
  } catch {
    return null;
  }
}

export function hasRoom(): boolean {
  return orders.length < (worker ? MOST_ORDERS : 1);
}

export function orderTile(order: Order): void {
  orders.push(order);
  if (worker) worker.postMessage(order.tile);
  else printHere(order);
}
