import { type Job, render } from './render.ts';

addEventListener('message', ({ data: job }: MessageEvent<Job>) => {
  const rendered = render(job);
  postMessage(rendered, { transfer: [rendered.bitmap] });
});
