import { serveDrawing } from './drawing.ts';

addEventListener('message', ({ data: canvas, ports: [port] }: MessageEvent<OffscreenCanvas>) => {
  if (port) serveDrawing(canvas, port);
});

// Whether this worker can draw. Where one of these is missing it throws, and the page draws instead.
cancelAnimationFrame(0);
postMessage(new OffscreenCanvas(1, 1).getContext('2d') !== null);
