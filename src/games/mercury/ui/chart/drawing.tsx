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
import type { Look } from './paper.ts';
import type { ChartProps } from './props.ts';
import { Flourish, Halos, Ships } from './Ships.tsx';
import { isDetailed } from './spacing.ts';
import { dotTapped } from './taps.ts';
import { createTiles } from './tiles.ts';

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

/** Joins the camera, the paper and the overlay. */
export function createDrawing(element: HTMLElement, paper: HTMLElement, overlay: HTMLElement): Drawing {
  const fleet = createFleet();
  let shown: { props: ChartProps; look: Look } | null = null;
  let names: { language: Language; sizes: Size[] } | null = null;
  let still: { of: unknown; layout: Layout; picture: JSX.Element } | null = null;
  let framed: { focus: string; covered: number } | null = null;
  let flourishes = 0;
  let request = 0;

  function draw(frame: Frame): boolean {
    if (!shown) return false;
    const { props, look } = shown;
    const { language } = look;
    if (names?.language !== language) names = { language, sizes: measureNames(element, language) };
    if (still?.of !== shown || still.layout.view !== frame.view) {
      const layout = layOut(props, frame.view, names.sizes);
      still = { of: shown, layout, picture: <Overlay layout={layout} props={props} language={language} /> };
    }
    const { layout, picture } = still;
    const poses = fleet.posesAt(layout, props.ships, frame.time);
    render(
      <svg class={isDetailed(frame.view) ? 'chart-detailed' : 'chart-plain'} aria-hidden="true">
        <Halos poses={poses} size={layout.size} />
        {picture}
        <Ships poses={poses} size={layout.size} />
        {props.flourish && flourishes > 0 && (
          <Flourish key={flourishes} layout={layout} flourish={props.flourish} />
        )}
      </svg>,
      overlay,
    );
    return tiles.draw(frame, look) || poses.some((pose) => pose.underWay);
  }

  function onTap(pixel: Point): void {
    if (shown && still) shown.props.onTap?.(dotTapped(still.layout, shown.props.marks, pixel));
  }

  const camera = createCamera(element, { ...LIMITS, draw, onTap });
  const tiles = createTiles(paper, camera.redraw);

  function catchUp(): void {
    request = 0;
    if (!shown) return;
    const wanted = { focus: String(shown.props.focus), covered: shown.props.coveredBelow ?? 0 };
    if (wanted.focus !== framed?.focus || wanted.covered > framed.covered) {
      framed = wanted;
      const framing = framingOf(shown.props);
      if (framing) camera.flyTo(...framing);
    }
    camera.redraw();
  }

  return {
    show(props: ChartProps, look: Look): void {
      const before = shown?.props;
      shown = { props, look };
      fleet.follow(props, performance.now(), reducedMotion.peek());
      if (before && props.flourish && props.flourish !== before.flourish) flourishes++;
      // The chart sits out the frame that answers a tap, so that the dock's answer is never held up.
      if (before) request ||= requestAnimationFrame(catchUp);
      else catchUp();
    },
    dispose(): void {
      cancelAnimationFrame(request);
      camera.dispose();
      tiles.dispose();
      render(null, overlay);
    },
  };
}
