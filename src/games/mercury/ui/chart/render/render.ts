import type { View } from '../../../../../ui/camera/view.ts';
import { PORTS } from '../../../data/board.ts';
import { type Layout, layOut } from '../layout.ts';
import type { Look, Scene } from '../props.ts';
import { paintBasemap } from './basemap.ts';
import { type Context2D, font } from './canvas.ts';
import { paintArrows, paintCourses, paintLanes } from './lines.ts';
import { paintLeaders, paintMarks, paintSpecialDots, paintTags } from './markers.ts';
import { PALETTES } from './palette.ts';
import { paintNames, paintPorts } from './ports.ts';

/** One bitmap to draw: the overlay of a scene, or without a scene the base map. */
export interface RenderJob extends Pick<Look, 'theme' | 'language' | 'density'> {
  readonly view: View;
  /** Pixels drawn beyond each side of the view. */
  readonly margin: number;
  readonly scene?: Scene;
}

export interface Rendered {
  readonly bitmap: ImageBitmap;
  readonly layout: Layout | null;
}

/** From the bottom up. */
const PAINTERS = [
  paintLanes,
  paintCourses,
  paintArrows,
  paintLeaders,
  paintMarks,
  paintSpecialDots,
  paintPorts,
  paintNames,
  paintTags,
];

function paintOverlay(ctx: Context2D, { view, margin }: RenderJob, scene: Scene): Layout {
  ctx.font = font(scene.textSize);
  const names = PORTS.map((port) => ({
    width: ctx.measureText(port[scene.language]).width + 4,
    height: scene.textSize + 3,
  }));
  const layout = layOut(scene, view, names);
  for (const paint of PAINTERS) paint(ctx, { layout, scene, margin, palette: PALETTES[scene.theme] });
  return layout;
}

export function render(job: RenderJob): Rendered {
  const { view, margin, density, scene } = job;
  const pixels = (length: number): number => Math.ceil((length + 2 * margin) * density);
  const canvas = new OffscreenCanvas(pixels(view.width), pixels(view.height));
  // The second option keeps the bitmap out of graphics memory, which a phone may wipe in the background.
  const ctx = canvas.getContext('2d', { alpha: Boolean(scene), willReadFrequently: true }) as Context2D;
  ctx.setTransform(density, 0, 0, density, margin * density, margin * density);
  ctx.lineCap = ctx.lineJoin = 'round';
  ctx.textAlign = 'center';
  const layout = scene ? paintOverlay(ctx, job, scene) : null;
  if (!scene) paintBasemap(ctx, job);
  return { layout, bitmap: canvas.transferToImageBitmap() };
}
