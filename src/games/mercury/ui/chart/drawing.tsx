import { render } from 'preact';
import type { Language } from '../../../../engine/languages.ts';
import { at } from '../../../../engine/lists.ts';
import { createCamera, type Frame } from '../../../../ui/camera/camera.ts';
import { carried, clamp, type Point, type Size, type View } from '../../../../ui/camera/view.ts';
import { reducedMotion } from '../../../../ui/theme.ts';
import { PORTS } from '../../data/board.ts';
import { createFleet } from './fleet.ts';
import { framingOf, LIMITS } from './focus.ts';
import { addLayer, drawLayer, isDue, type Layer, moveLayer } from './layers.tsx';
import { layOut } from './layout.ts';
import { OVERLAYS, type Picture, PORTS_OVERLAY } from './Overlay.tsx';
import type { Look } from './paper.ts';
import type { ChartProps } from './props.ts';
import { Flourish, Halos, Ships } from './Ships.tsx';
import { berthShips, symbolSize } from './spacing.ts';
import { dotTapped } from './taps.ts';
import { createTiles } from './tiles.ts';

/** More than the cargo of a few stops: the whole world's is being planned. */
const MANY_ARROWS = 12;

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
    width: (pen?.measureText(port[language]).width ?? height * 6) + 4,
    height: height + 3,
  }));
}

/** Joins the camera, the paper, the overlays and the ships. */
export function createDrawing(element: HTMLElement): Drawing {
  const paper = addLayer(element, 'paper');
  const halos = addLayer(element, 'fleet');
  const layers = OVERLAYS.map((Overlay): Layer => ({ Overlay, element: addLayer(element, 'overlay') }));
  const ships = addLayer(element, 'fleet');
  const fleet = createFleet();
  let shown: { props: ChartProps; look: Look } | null = null;
  let names: { language: Language; sizes: Size[] } | null = null;
  let latest: Picture | undefined;
  let lastGoal: View | undefined;
  let framed: { focus: string; covered: number } | null = null;
  let flourishes = 0;
  let request = 0;

  /**
   * The overlays are drawn once, for the end of a flight, and a frame takes only one step of that: the
   * layout or one layer. A view that moves without a flight gets all at once. True if a step was wanted.
   */
  function drawOverlays(frame: Frame, props: ChartProps, language: Language): boolean {
    const { view, goal } = frame;
    const atOnce = latest && view === goal && goal !== lastGoal;
    const behind = layers.find((layer) => layer.picture !== latest);
    const outdated = latest?.props !== props || latest.language !== language || latest.layout.view !== goal;
    lastGoal = goal;
    if (behind && latest && !atOnce && isDue(behind, latest, frame)) {
      drawLayer(behind, latest);
    } else if (names?.language !== language) {
      names = { language, sizes: measureNames(element, language) };
    } else if (outdated) {
      latest = { props, language, layout: layOut(props, goal, names.sizes) };
      if (atOnce) for (const layer of layers) drawLayer(layer, latest);
    }
    for (const layer of layers) moveLayer(layer, view);
    return outdated || behind !== undefined;
  }

  /** Ships keep to the ports as those are drawn just now. True while one is under way. */
  function drawShips({ view, time }: Frame, props: ChartProps): boolean {
    const drawn = at(layers, PORTS_OVERLAY).picture?.layout;
    if (!drawn) return false;
    const size = symbolSize(view);
    const pixels = drawn.pixels.map((pixel) => carried(pixel, drawn.view, view));
    const layout = { ...drawn, view, size, pixels, berths: berthShips(props.ships, pixels, size) };
    const poses = fleet.posesAt(layout, props.ships, time);
    render(<Halos poses={poses} size={size} />, halos);
    render(
      <svg aria-hidden="true">
        <Ships poses={poses} size={size} />
        {props.flourish && flourishes > 0 && (
          <Flourish key={flourishes} layout={layout} flourish={props.flourish} />
        )}
      </svg>,
      ships,
    );
    return poses.some((pose) => pose.underWay);
  }

  function draw(frame: Frame): boolean {
    if (!shown) return false;
    const { props, look } = shown;
    element.classList.toggle('chart-planning', props.arrows.length > MANY_ARROWS);
    const busy = drawOverlays(frame, props, look.language);
    const underWay = drawShips(frame, props);
    return tiles.draw(frame, look, busy && !frame.held) || busy || underWay;
  }

  function onTap(pixel: Point, view: View): void {
    if (!shown || !latest) return;
    const { layout } = latest;
    shown.props.onTap?.(dotTapped(layout, shown.props.marks, carried(pixel, view, layout.view)));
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
      for (const layer of [halos, ships, ...layers.map((layer) => layer.element)]) render(null, layer);
    },
  };
}
