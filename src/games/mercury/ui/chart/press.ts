import workerAddress from 'virtual:paper-worker';
import { printTile, type Tile } from './paper.ts';

interface Order {
  readonly tile: Tile;
  done(picture: ImageBitmap): void;
}

/** Few, so that little is wasted when the camera goes elsewhere. */
const MOST_ORDERS = 3;

/** With the worker, which answers in the order asked. */
const orders: Order[] = [];
/** A worker of its own, so that no frame waits for a tile. Null until it says that it is ready, which it may never. */
let worker: Worker | null = null;
let printingHere = 0;

async function printHere({ tile, done }: Order): Promise<void> {
  const canvas = globalThis.document?.createElement('canvas') ?? new OffscreenCanvas(1, 1);
  canvas.width = canvas.height = tile.pixels;
  printTile(canvas, tile);
  printingHere++;
  // Without its paper the chart is plain sea, and can still be played on.
  const picture = await createImageBitmap(canvas).catch(() => null);
  printingHere--;
  if (picture) done(picture);
}

function startWorker(): void {
  const starting = new Worker(workerAddress, { type: 'module' });
  starting.onmessage = ({ data: picture }: MessageEvent<ImageBitmap | null>) => {
    if (picture) orders.shift()?.done(picture);
    else worker = starting;
  };
  starting.onerror = (event) => {
    event.preventDefault();
    starting.terminate();
    worker = null;
    for (const order of orders.splice(0)) void printHere(order);
  };
}

if (globalThis.Worker) startWorker();

/** Without the worker there is room for one tile a frame. */
export function hasRoom(): boolean {
  return worker ? orders.length < MOST_ORDERS : printingHere === 0;
}

export function orderTile(order: Order): void {
  if (!worker) return void printHere(order);
  orders.push(order);
  worker.postMessage(order.tile);
}
