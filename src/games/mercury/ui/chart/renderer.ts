import workerAddress from 'virtual:chart-worker';
import { type Rendered, type RenderJob, render } from './render/render.ts';

export type Renderer = (job: RenderJob) => Promise<Rendered>;

/** Starts a worker with its first job. If that worker fails, the page runs the same code. */
export function createRenderer(): Renderer {
  let worker: Worker | undefined;
  /** A worker answers in the order asked. */
  const waiting: { resolve(rendered: Rendered): void; reject(): void }[] = [];

  const inWorker: Renderer = (job) =>
    new Promise((resolve, reject) => {
      worker ??= new Worker(workerAddress, { type: 'module' });
      worker.onmessage = ({ data }: MessageEvent<Rendered>) => waiting.shift()?.resolve(data);
      worker.onerror = (event) => {
        event.preventDefault();
        worker?.terminate();
        worker = undefined;
        for (const each of waiting.splice(0)) each.reject();
      };
      worker.postMessage(job);
      waiting.push({ resolve, reject });
    });

  return (job) => inWorker(job).catch(() => render(job));
}
