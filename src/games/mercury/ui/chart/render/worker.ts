import { type RenderJob, render } from './render.ts';

addEventListener('message', ({ data: job }: MessageEvent<RenderJob>) => {
  const rendered = render(job);
  postMessage(rendered, { transfer: [rendered.bitmap] });
});
