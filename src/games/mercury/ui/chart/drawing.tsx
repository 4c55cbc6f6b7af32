import { type JSX, render } from 'preact';
import type { Language } from '../../../../engine/languages.ts';
import { createCamera, type Frame } from '../../../../ui/camera/camera.ts';
import { clamp, type Point, type Size } from '../../../../ui/camera/view.ts';
import { reducedMotion } from '../../../../ui/theme.ts';
import { PORTS } from '../../data/board.ts';
import { createFleet } from './fleet.ts';
import { framingOf, LIMITS } from './focus.ts';
import { type Layout, layOut } from './layout.ts';
import { Overlay } from './Overlay.tsx';
import type { Printing } from './paper.ts';
import type { ChartProps } from './props.ts';
import { Flourish, Halos, Ships } from './Ships.tsx';
import { dotTapped } from './taps.ts';
import { createTiles } from './tiles.ts';

type Look = Omit<Printing, 'scale'>;

export interface Drawing {
  show(props: ChartProps, look: Look): void;
  dispose(): void;
}

/** Names follow the text size, but only so far: beyond that they would hide the chart. */
function measureNames(element: HTMLElement, language: Language): Size[] {
  const height = clamp(Number.parseFloat(getComputedStyle(document.documentElement).fontSize) * 0.75, 12, 17);
  element.style.fontSize = `${height}px`;
  const pen = document.createElement('canvas').getContext('2d');
  if (pen) pen.font = `700 ${height}px ${getComputedStyle(element).fontFamily}`;
  return PORTS.map((port) => ({
    width: (pen?.measureText(port[language]).width ?? port[language].length * height * 0.7) + 4,
    height: height + 3,
  }));
}

/** Joins the camera, the paper and the overlay. New props cost nothing until the camera's next frame. */
export function createDrawing(element: HTMLElement, paper: HTMLElement, overlay: HTMLElement): Drawing {
  const tiles = createTiles(paper);
  const fleet = createFleet();
  let shown: { props: ChartProps; look: Look } | null = null;
  let names: { language: Language; sizes: Size[] } | null = null;
  let still: { layout: Layout; picture: JSX.Element } | null = null;
  let changed = false;
  let flourishes = 0;

  function draw(frame: Frame): boolean {
    if (!shown) return false;
    const { props, look } = shown;
    if (names?.language !== look.language)
      names = { language: look.language, sizes: measureNames(element, look.language) };
    if (changed || still?.layout.view !== frame.view) {
      const layout = layOut(props, frame.view, names.sizes);
      still = { layout, picture: <Overlay layout={layout} props={props} language={look.language} /> };
      changed = false;
    }
    const poses = fleet.posesAt(still.layout, props.ships, frame.time);
    render(
      <svg aria-hidden="true">
        <Halos poses={poses} size={still.layout.size} />
        {still.picture}
        <Ships poses={poses} size={still.layout.size} />
        {props.flourish && flourishes > 0 && (
          <Flourish key={flourishes} layout={still.layout} flourish={props.flourish} />
        )}
      </svg>,
      overlay,
    );
    return tiles.draw(frame, look) || poses.some((pose) => pose.underWay);
  }

  const camera = createCamera(element, {
    ...LIMITS,
    draw,
    onTap(pixel: Point): void {
      if (shown && still) shown.props.onTap?.(dotTapped(still.layout, shown.props.marks, pixel));
    },
  });

  return {
    show(props: ChartProps, look: Look): void {
      const before = shown?.props;
      shown = { props, look };
      changed = true;
      fleet.follow(props, performance.now(), reducedMotion.peek());
      if (before && props.flourish && props.flourish !== before.flourish) flourishes++;
      const framing = String(props.focus) === String(before?.focus) ? null : framingOf(props);
      if (framing) camera.flyTo(...framing);
      camera.redraw();
    },
    dispose(): void {
      camera.dispose();
      tiles.dispose();
      render(null, overlay);
    },
  };
}
