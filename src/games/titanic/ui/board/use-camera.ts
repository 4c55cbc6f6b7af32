import type { ReadonlySignal } from '@preact/signals';
import type { RefObject } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { createCamera, type Frame } from '../../../../ui/camera/camera.ts';
import { watchBoard } from '../../../../ui/camera/gestures.ts';
import {
  type Point,
  type Rectangle,
  type Size,
  toBoard,
  toScreen,
  type View,
} from '../../../../ui/camera/view.ts';
import { reducedMotion } from '../../../../ui/theme.ts';
import { framingFor, type Interest } from './framing.ts';
import { SCENE, surrounding } from './geometry.ts';

/** Open sea, so that the lowest deck can be lifted clear of a note. */
const SEA_BELOW = 110;

function seenBy(view: View): Rectangle {
  return {
    ...toBoard(view, { x: 0, y: 0 }),
    width: view.width / view.scale,
    height: view.height / view.scale,
  };
}

/** Lays the picture out once for each scale, and between them only carries it, which needs no painting. */
function createCarrier(picture: SVGSVGElement): (frame: Frame) => false {
  let drawn = { area: SCENE, scale: 0 };
  return ({ view, goal, held }) => {
    const area = surrounding([drawn.area, seenBy(view), seenBy(goal)]);
    const outgrown = area.width + area.height > drawn.area.width + drawn.area.height + 1;
    if (outgrown || (!held && goal.scale !== drawn.scale)) {
      drawn = { area: surrounding([SCENE, seenBy(view), seenBy(goal)]), scale: goal.scale };
      const { x, y, width, height } = drawn.area;
      picture.setAttribute('viewBox', `${x} ${y} ${width} ${height}`);
      picture.style.width = `${width * goal.scale}px`;
      picture.style.height = `${height * goal.scale}px`;
    }
    const { x, y } = toScreen(view, drawn.area);
    const snapped = (value: number): number => Math.round(value * devicePixelRatio) / devicePixelRatio;
    picture.style.transform = `translate(${snapped(x)}px,${snapped(y)}px) scale(${view.scale / drawn.scale})`;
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
    const picture = element.current?.querySelector('svg');
    if (!element.current || !picture) return;
    const listening = new AbortController();
    const camera = createCamera({
      bounds: { ...SCENE, height: SCENE.height + SEA_BELOW },
      wraps: false,
      largestScale: 3,
      still: () => reducedMotion.peek(),
      draw: createCarrier(picture),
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
