import workerAddress from 'virtual:chart-worker';
import type { Dot } from '../../data/board.ts';
import type { Call } from './drawing.ts';

/** Started with the module, to be ready by the first frame. Null where no worker can draw. */
const ready = new Promise<Worker | null>((resolve) => {
  // WebKit's page process now and then crashes while a worker draws the chart.
  if (navigator.vendor?.startsWith('Apple')) return resolve(null);
  const worker = new Worker(workerAddress, { type: 'module' });
  worker.onmessage = ({ data: able }: MessageEvent<boolean>) => resolve(able ? worker : null);
  worker.onerror = (event) => {
    event.preventDefault();
    resolve(null);
  };
}).catch(() => null);

async function handOver(canvas: HTMLCanvasElement, port: MessagePort): Promise<void> {
  const worker = await ready;
  const offscreen = worker && canvas.transferControlToOffscreen?.();
  if (offscreen) worker.postMessage(offscreen, [offscreen, port]);
  else (await import('./drawing.ts')).serveDrawing(canvas, port);
}

/** Has a canvas drawn by the worker, so that no tap waits for the chart, or else by the page. */
export function connect(
  canvas: HTMLCanvasElement,
  onTap: (dot: Dot | null) => void,
): (...call: Call) => void {
  const { port1: ours, port2: theirs } = new MessageChannel();
  ours.onmessage = ({ data }: MessageEvent<Dot | null>) => onTap(data);
  // Without its drawing the chart is plain sea, and the game can still be played from the dock.
  handOver(canvas, theirs).catch(() => {});
  return (...call) => {
    ours.postMessage(call);
    if (call[0] === 'dispose') ours.close();
  };
}
