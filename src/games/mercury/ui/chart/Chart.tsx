import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { language } from '../../../../ui/language/language.ts';
import { theme } from '../../../../ui/theme.ts';
import { createDrawing, type Drawing } from './drawing.tsx';
import type { ChartProps } from './props.ts';
import './chart.css';

export type * from './props.ts';

/** Mercury's sea chart. It fills its parent, and is only a picture: the screen supplies the words. */
export function Chart(props: ChartProps): JSX.Element {
  const root = useRef<HTMLDivElement>(null);
  const drawing = useRef<Drawing | null>(null);
  const look = { theme: theme.value, language: language.value };

  useLayoutEffect(() => {
    if (root.current) drawing.current = createDrawing(root.current);
    return drawing.current?.dispose;
  }, []);
  useLayoutEffect(() => drawing.current?.show(props, look));

  return (
    <div class="chart" ref={root} aria-hidden="true">
      <span class="chart-credit">Natural Earth</span>
    </div>
  );
}
