import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { watchBoard } from '../../../../ui/camera/gestures.ts';
import { clamp } from '../../../../ui/camera/view.ts';
import { language } from '../../../../ui/language/language.ts';
import { reducedMotion, theme } from '../../../../ui/theme.ts';
import type { ChartProps } from './props.ts';
import { createViewer } from './viewer.ts';
import './chart.css';

const HIGHEST_DENSITY = 3;

/** Mercury's sea chart. It fills its parent, and is only a picture: the screen supplies the words. */
export function Chart({ onTap, ...props }: ChartProps): JSX.Element {
  const element = useRef<HTMLDivElement>(null);
  const wanted = { ...props, theme: theme.value, language: language.value, still: reducedMotion.value };
  const latest = useRef({ onTap, wanted, show: (): void => {} }).current;
  Object.assign(latest, { onTap, wanted });

  useLayoutEffect(() => {
    const root = element.current;
    if (!root) return;
    const viewer = createViewer(root, (dot) => latest.onTap?.(dot));
    const device = { density: 1, textSize: 12 };
    latest.show = (): void => viewer.show({ ...latest.wanted, ...device });
    const listening = new AbortController();
    watchBoard(root, listening.signal, {
      ...viewer,
      resize(size) {
        device.density = Math.min(devicePixelRatio, HIGHEST_DENSITY);
        // Names follow the text size, but only so far: beyond that they would hide the chart.
        device.textSize = clamp(Number.parseFloat(getComputedStyle(root).fontSize) * 0.75, 12, 17);
        latest.show();
        viewer.resize(size);
      },
    });
    return () => {
      listening.abort();
      viewer.dispose();
    };
  }, []);
  useLayoutEffect(() => latest.show());

  return <div ref={element} class="chart" aria-hidden="true" />;
}
