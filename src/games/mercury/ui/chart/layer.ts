import { stretch, type View } from '../../../../ui/camera/view.ts';
import type { Layout } from './layout.ts';
import type { RenderJob } from './render/render.ts';
import type { Renderer } from './renderer.ts';
import { pixelOf } from './spacing.ts';

const FADE_MILLISECONDS = 200;

/** `key` names all that the bitmap shows apart from its view. */
type KeyedJob = RenderJob & { readonly key: string };

export interface Layer {
  /** The job whose bitmap is on show. */
  readonly shown: (KeyedJob & { readonly layout: Layout | null }) | undefined;
  /** Draws the job, unless the layer is busy or `fits` accepts the bitmap that it has for the same key. */
  request(job: KeyedJob, fits: (shown: RenderJob) => boolean): void;
  /** A bitmap that arrives in a flight, far from the present view, fades in. */
  moveTo(view: View, flying: boolean): void;
  /** The next request is drawn whatever the layer has. */
  invalidate(): void;
  dispose(): void;
}

/** Whether a job's bitmap fills a view with `spare` pixels left on every side, stretched by at most `most`. */
export function covers({ view: drawn, margin }: RenderJob, view: View, spare: number, most: number): boolean {
  const centre = pixelOf(view, drawn);
  const reaches = (middle: number, length: number, needed: number): boolean =>
    ((length / 2 + margin) * view.scale) / drawn.scale >= Math.abs(middle - needed / 2) + needed / 2 + spare;
  return (
    stretch(view.scale, drawn.scale) <= most &&
    reaches(centre.x, drawn.width, view.width) &&
    reaches(centre.y, drawn.height, view.height)
  );
}

function transformOf({ view: drawn, margin }: RenderJob, view: View): string {
  const zoom = view.scale / drawn.scale;
  const centre = pixelOf(view, drawn);
  // On whole pixels of the screen, so that a bitmap at rest is sharp.
  const corner = (middle: number, length: number): number =>
    Math.round((middle - (length / 2 + margin) * zoom) * devicePixelRatio) / devicePixelRatio;
  return `translate(${corner(centre.x, drawn.width)}px,${corner(centre.y, drawn.height)}px) scale(${zoom})`;
}

/** Shows a renderer's latest bitmap, and moves it by a transform. It stays until the next one has come. */
export function createLayer(parent: Element, render: Renderer, onShown: () => void): Layer {
  const buffer = (): { canvas: HTMLCanvasElement; job?: Layer['shown'] } => ({
    canvas: parent.appendChild(document.createElement('canvas')),
  });
  let [front, back] = [buffer(), buffer()];
  let flyingAt: View | null = null;
  let fades: Animation[] = [];
  let busy = false;
  let stale = false;

  async function draw(job: KeyedJob): Promise<void> {
    const { bitmap, layout } = await render(job);
    if (!parent.isConnected) return bitmap.close();
    [front, back] = [back, front];
    for (const fade of fades.splice(0)) fade.cancel();
    front.job = { ...job, layout };
    const { canvas } = front;
    const { width, height } = bitmap;
    Object.assign(canvas, { width, height }).getContext('bitmaprenderer')?.transferFromImageBitmap(bitmap);
    canvas.style.cssText = `width:${width / job.density}px;height:${height / job.density}px`;
    back.canvas.style.opacity = '0';
    if (flyingAt && !covers(job, flyingAt, 0, 1.2)) {
      fades = [
        canvas.animate({ opacity: [0, 1] }, { duration: FADE_MILLISECONDS, easing: 'ease-out' }),
        back.canvas.animate({ opacity: [1, 0] }, { duration: FADE_MILLISECONDS, easing: 'ease-in' }),
      ];
    }
    busy = false;
    onShown();
  }

  return {
    get shown() {
      return front.job;
    },
    request(job, fits): void {
      if (busy || (!stale && front.job?.key === job.key && fits(front.job))) return;
      [busy, stale] = [true, false];
      // Without its bitmaps the chart is blank, and the game can still be played from the dock.
      draw(job).catch(reportError);
    },
    moveTo(view, flying): void {
      flyingAt = flying ? view : null;
      const seen = fades[0]?.playState === 'running' ? [front, back] : [front];
      for (const { canvas, job } of seen) if (job) canvas.style.transform = transformOf(job, view);
    },
    invalidate(): void {
      stale = true;
    },
    dispose(): void {
      // Safari counts a canvas against its limit until it is collected. Chrome fills a blank one of the same size.
      for (const { canvas } of [front, back])
        Object.assign(canvas, { width: 1, height: 1 })
          .getContext('bitmaprenderer')
          ?.transferFromImageBitmap(null);
    },
  };
}
