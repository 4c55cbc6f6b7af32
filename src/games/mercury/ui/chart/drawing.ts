import { createCamera, type Frame } from '../../../../ui/camera/camera.ts';
import type { BoardHandlers } from '../../../../ui/camera/gestures.ts';
import { carried, type Point, type Size, type View } from '../../../../ui/camera/view.ts';
import { type Dot, PORTS } from '../../data/board.ts';
import { createFleet } from './fleet.ts';
import { framingOf, LIMITS } from './focus.ts';
import { carriedTo, type Layout, layOut, type Picture } from './layout.ts';
import { paintArrows, paintCourses, paintLanes, paintMargins } from './lines.ts';
import { paintLeaders, paintMarks, paintSpecialDots, paintTags } from './markers.ts';
import { PALETTES } from './palette.ts';
import { font, type Pen } from './pen.ts';
import { paintNames, paintPorts } from './ports.ts';
import type { Scene } from './props.ts';
import { FLOURISH_MILLISECONDS, paintFlourish, paintHalo, paintShips } from './ships.ts';
import { dotTapped } from './taps.ts';
import { createTiles } from './tiles.ts';

/** More than the cargo of a few stops: the whole world's is being planned. */
const MANY_ARROWS = 12;

/** All that lies between the paper and the ships, from the bottom up. */
const OVERLAYS = [
  paintMargins,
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

interface Drawing extends BoardHandlers {
  /** The first call brings the whole scene, and each later one what has changed. */
  show(changes: Partial<Scene>): void;
  dispose(): void;
}

/** A call to the drawing, as a message. */
export type Call = { [Name in keyof Drawing]: [Name, ...Parameters<Drawing[Name]>] }[keyof Drawing];

export type Surface = HTMLCanvasElement | OffscreenCanvas;

function measureNames(pen: Pen, { language, textSize }: Scene): Size[] {
  pen.font = font(textSize);
  return PORTS.map((port) => ({ width: pen.measureText(port[language]).width + 4, height: textSize + 3 }));
}

/** Joins the camera, the paper, the overlays and the ships. */
function createDrawing(canvas: Surface, onTap: (dot: Dot | null) => void): Drawing {
  // Asked for once: in a worker, Firefox throws on a second request.
  const pen = canvas.getContext('2d', { alpha: false }) as Pen | null;
  const fleet = createFleet();
  let scene: Scene | undefined;
  /** For where the camera is going, so that names keep their places through a flight. */
  let settled: Layout | undefined;
  let covered = 0;
  let flourishStart = Number.NEGATIVE_INFINITY;

  function draw(frame: Frame): boolean {
    const { view, goal, time } = frame;
    if (!scene || !pen) return false;
    const [width, height] = [Math.round(view.width * scene.density), Math.round(view.height * scene.density)];
    if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
    pen.resetTransform();
    pen.globalAlpha = 1;
    tiles.draw(pen, frame, scene);
    pen.scale(scene.density, scene.density);
    pen.lineCap = pen.lineJoin = 'round';
    pen.textAlign = 'center';

    if (settled?.view !== goal) settled = layOut(scene, goal, measureNames(pen, scene));
    const layout = view === goal ? settled : carriedTo(settled, scene, view);
    const planning = scene.arrows.length > MANY_ARROWS;
    const picture: Picture = { layout, scene, planning, palette: PALETTES[scene.theme] };
    const poses = fleet.posesAt(layout, scene.ships, time);
    paintHalo(pen, picture, poses);
    for (const paint of OVERLAYS) paint(pen, picture);
    paintShips(pen, picture, poses);
    const flourish = time < flourishStart + FLOURISH_MILLISECONDS ? scene.flourish : null;
    if (flourish) paintFlourish(pen, picture, flourish, time - flourishStart);
    return flourish !== null || poses.some((pose) => pose.underWay);
  }

  function tap(pixel: Point, view: View): void {
    if (scene && settled) onTap(dotTapped(settled, scene.marks, carried(pixel, view, settled.view)));
  }

  const camera = createCamera({ ...LIMITS, draw, onTap: tap, still: () => scene?.still === true });
  const tiles = createTiles(camera.redraw);
  // A phone may wipe the canvas while the app is in the background.
  canvas.addEventListener('contextrestored', camera.redraw);

  return {
    ...camera,
    show(changes: Partial<Scene>): void {
      const before = scene;
      scene = { ...before, ...changes } as Scene;
      settled = undefined;
      fleet.follow(scene, performance.now(), scene.still);
      if (before && changes.flourish && !scene.still) flourishStart = performance.now();
      if (String(scene.focus) !== String(before?.focus) || (scene.coveredBelow ?? 0) > covered) {
        covered = scene.coveredBelow ?? 0;
        const framing = framingOf(scene);
        if (framing) camera.flyTo(...framing);
      }
      camera.redraw();
    },
    dispose(): void {
      camera.dispose();
      tiles.dispose();
      // Safari counts a canvas against its limit until it is collected.
      canvas.width = canvas.height = 1;
    },
  };
}

/** Draws on a canvas as the port's messages direct, and answers each tap with its dot. */
export function serveDrawing(canvas: Surface, port: MessagePort): void {
  const drawing = createDrawing(canvas, (dot) => port.postMessage(dot));
  port.onmessage = ({ data: [name, ...given] }: MessageEvent<Call>): void => {
    (drawing[name] as (...given: unknown[]) => void)(...given);
    if (name === 'dispose') port.close();
  };
}
