import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { watchBoard } from '../../../../ui/camera/gestures.ts';
import { clamp } from '../../../../ui/camera/view.ts';
import { language } from '../../../../ui/language/language.ts';
import { reducedMotion, theme } from '../../../../ui/theme.ts';
import { connect } from './connection.ts';
import type { ChartProps, Scene } from './props.ts';
import './chart.css';

const HIGHEST_DENSITY = 3;

/** Mercury's sea chart. It fills its parent, and is only a picture: the screen supplies the words. */
export function Chart({ onTap, ...props }: ChartProps): JSX.Element {
  const element = useRef<HTMLCanvasElement>(null);
  const look = { theme: theme.value, language: language.value, still: reducedMotion.value };
  const latest = useRef({ onTap, wanted: { ...props, ...look }, show: (): void => {} }).current;
  Object.assign(latest, { onTap, wanted: { ...props, ...look } });

  useLayoutEffect(() => {
    const canvas = element.current;
    if (!canvas) return;
    const call = connect(canvas, (dot) => latest.onTap?.(dot));
    const device = { density: 1, textSize: 12 };
    let shown: Partial<Scene> = {};
    // Only changes are sent. The copy that a message makes would turn an old voyage into a new one.
    latest.show = (): void => {
      const scene: Scene = { ...latest.wanted, ...device };
      const changes = Object.entries(scene).filter(([key, value]) => value !== shown[key as keyof Scene]);
      call('show', Object.fromEntries(changes));
      shown = scene;
    };
    const listening = new AbortController();
    const { signal } = listening;
    document.addEventListener('visibilitychange', latest.show, { signal });
    watchBoard(canvas, signal, {
      resize(size) {
        device.density = Math.min(devicePixelRatio, HIGHEST_DENSITY);
        // Names follow the text size, but only so far: beyond that they would hide the chart.
        device.textSize = clamp(Number.parseFloat(getComputedStyle(canvas).fontSize) * 0.75, 12, 17);
        latest.show();
        call('resize', size);
      },
      drag: (...given) => call('drag', ...given),
      release: (speed) => call('release', speed),
      tap: (pixel) => call('tap', pixel),
    });
    return () => {
      listening.abort();
      call('dispose');
    };
  }, []);
  useLayoutEffect(() => latest.show());

  return (
    <div class="chart" aria-hidden="true">
      <canvas ref={element} />
      <span>Natural Earth</span>
    </div>
  );
}
