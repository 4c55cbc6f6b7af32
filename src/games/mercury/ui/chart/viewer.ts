import { createCamera, type Frame } from '../../../../ui/camera/camera.ts';
import type { BoardHandlers } from '../../../../ui/camera/gestures.ts';
import { carried, type Point, type View } from '../../../../ui/camera/view.ts';
import type { Dot } from '../../data/board.ts';
import { framingOf, LIMITS } from './focus.ts';
import { covers, createLayer, type Layer } from './layer.ts';
import { WORLD } from './projection.ts';
import type { Scene } from './props.ts';
import { createRenderer, type Renderer } from './renderer.ts';
import { createSprites } from './Sprites.tsx';
import { dotTapped } from './taps.ts';

/** Two workers, so that a new course never waits for the base map, which is far slower to draw. */
const renderOverlay = createRenderer();
const renderBasemap = createRenderer();

/** Twice round the world, so that it fills the window wherever the camera is. */
const COARSE_VIEW: View = {
  x: 0,
  y: WORLD.y + WORLD.height / 2,
  scale: 1.5,
  width: WORLD.width * 3,
  height: WORLD.height * 1.5,
};

interface Viewer extends BoardHandlers {
  show(scene: Scene): void;
  dispose(): void;
}

/** Joins the camera, the bitmaps and the ships. A frame only sets transforms. */
export function createViewer(root: HTMLElement, onTap: (dot: Dot | null) => void): Viewer {
  const part = (): HTMLElement => root.appendChild(document.createElement('div'));
  const camera = createCamera({ ...LIMITS, draw, onTap: tap, still: () => scene?.still === true });
  const layer = (render: Renderer): Layer => createLayer(part(), render, camera.redraw);
  // Queued ahead of the first overlay, so that no port ever shows without its land.
  const coarse = layer(renderOverlay);
  const basemap = layer(renderBasemap);
  const overlay = layer(renderOverlay);
  const sprites = createSprites(part());
  const layers = [coarse, basemap, overlay];
  let scene: Scene | undefined;
  let key = '';
  let covered = 0;

  function draw({ view, goal, held, time }: Frame): boolean {
    if (!scene) return false;
    const { theme, language, density } = scene;
    const look = { theme, language, key: theme + language + density };
    coarse.request({ ...look, view: COARSE_VIEW, margin: 0, density: 2 }, () => true);
    basemap.request({ ...look, view: goal, margin: 96, density: Math.min(density, 2) }, (shown) =>
      covers(shown, goal, 24, held ? 1.5 : 1),
    );
    // Names are placed for where the camera will rest, so they keep their places through a flight or a drag.
    overlay.request({ ...look, view: goal, margin: 56, density, scene, key }, (shown) =>
      held ? covers(shown, goal, 8, 1.2) : shown.view === goal,
    );
    for (const each of layers) each.moveTo(view, view !== goal);

    const { shown } = overlay;
    if (!shown?.scene || !shown.layout) return false;
    // Ships wait for their overlay. What is on show is left on the element, for tests to read.
    const drawn = { scene: shown.key === key ? scene : shown.scene, layout: shown.layout };
    Object.assign(root, { drawn });
    return sprites.draw(drawn.scene, drawn.layout, view, time);
  }

  function flyTo(subject: Parameters<typeof framingOf>[0]): void {
    const framing = framingOf(subject);
    if (framing) camera.flyTo(...framing);
  }

  function tap(pixel: Point, view: View): void {
    const layout = overlay.shown?.layout;
    if (!scene || !layout) return;
    const ship = sprites.markerAt(pixel);
    if (ship) flyTo({ ...scene, focus: [ship.at] });
    else onTap(dotTapped(layout, scene.marks, carried(pixel, view, layout.view)));
  }

  /** A phone may wipe canvases while the app is in the background. */
  function refresh(): void {
    for (const each of layers) each.invalidate();
    camera.redraw();
  }

  document.addEventListener('visibilitychange', refresh);
  return {
    ...camera,
    show(next): void {
      const before = scene;
      scene = next;
      key = JSON.stringify({ ...next, voyage: null, flourish: null });
      if (String(next.focus) !== String(before?.focus) || (next.coveredBelow ?? 0) > covered) {
        covered = next.coveredBelow ?? 0;
        flyTo(next);
      }
      camera.redraw();
    },
    dispose(): void {
      document.removeEventListener('visibilitychange', refresh);
      camera.dispose();
      for (const each of layers) each.dispose();
    },
  };
}
