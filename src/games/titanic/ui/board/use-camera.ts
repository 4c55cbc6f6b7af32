import type { ReadonlySignal } from '@preact/signals';
import type { RefObject } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { createCamera, type Frame } from '../../../../ui/camera/camera.ts';
import { watchBoard } from '../../../../ui/camera/gestures.ts';
import { type Point, type Size, toBoard, toScreen } from '../../../../ui/camera/view.ts';
import { reducedMotion } from '../../../../ui/theme.ts';
import { framingFor, type Interest, PLAY_SCALE } from './framing.ts';
import { SCENE } from './geometry.ts';

/** Open sea, so that the lowest deck can be lifted clear of a note. */
const SEA_BELOW = 110;
const BOUNDS = { ...SCENE, height: SCENE.height + SEA_BELOW };
const SCALE_STEP = 4 / 3;

/** The picture is painted at these steps of scale, and shrunk a little between them. One step serves all play. */
function stepAbove(scale: number): number {
  return PLAY_SCALE * SCALE_STEP ** Math.ceil(Math.log(scale / PLAY_SCALE) / Math.log(SCALE_STEP) - 0.01);
}

/** Paints the scene once for each step of scale, and otherwise only carries it. */
function createCarrier(carrier: HTMLElement, scene: HTMLElement): (frame: Frame) => false {
  let painted = 0;
  return ({ view, goal, held }) => {
    if (painted === 0 || (!held && stepAbove(goal.scale) !== painted)) {
      painted = stepAbove(goal.scale);
      scene.style.transform = `scale(${painted})`;
    }
    const { x, y } = toScreen(view, SCENE);
    const snapped = (value: number): number => Math.round(value * devicePixelRatio) / devicePixelRatio;
    carrier.style.transform = `translate(${snapped(x)}px,${snapped(y)}px) scale(${view.scale / painted})`;
    return false;
  };
}

/** Lets fingers move the picture inside the returned element, and keeps what is of interest in view. */
export function useCamera(
  interest: Interest,
  covered: ReadonlySignal<number> | undefined,
  onTap: (point: Point) => void,
): RefObject<HTMLDivElement | null> {
  const element = useRef<HTMLDivElement>(null);
  const latest = useRef({ interest, onTap, follow: (): void => {} }).current;
  Object.assign(latest, { interest, onTap });

  useLayoutEffect(() => {
    const [carrier, scene] = element.current?.querySelectorAll('div') ?? [];
    if (!element.current || !carrier || !scene) return;
    const listening = new AbortController();
    const camera = createCamera({
      bounds: BOUNDS,
      wraps: false,
      largestScale: 3,
      still: () => reducedMotion.peek(),
      draw: createCarrier(carrier, scene),
      onTap: (pixel, view) => latest.onTap(toBoard(view, pixel)),
    });
    function resize(size: Size): void {
      latest.follow = () => camera.flyTo(...framingFor(latest.interest, size, covered?.peek() ?? 0));
      latest.follow();
      camera.resize(size);
    }
    watchBoard(element.current, listening.signal, { ...camera, resize });
    const stop = covered?.subscribe(() => latest.follow());
    return () => {
      stop?.();
      listening.abort();
      camera.dispose();
    };
  }, []);
  useLayoutEffect(() => latest.follow(), [JSON.stringify(interest)]);
  return element;
}
