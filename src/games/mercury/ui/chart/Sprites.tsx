import { type JSX, render } from 'preact';
import { at } from '../../../../engine/lists.ts';
import { clamp, type Point, span, type View } from '../../../../ui/camera/view.ts';
import { inWindow } from './boxes.ts';
import { type EdgeMarker, edgeMarkers, MARKER_SIZE } from './edge-markers.ts';
import { PLACES } from './lanes.ts';
import type { Layout } from './layout.ts';
import type { ChartFlourish, ChartShip, Scene } from './props.ts';
import { createShipMotion } from './ship-motion.ts';
import { pixelOf, shipSize } from './spacing.ts';
import { PlayerMark, ShipShape } from './symbols.tsx';

const WAITING_SIZE = 0.85;

function ShipSprite({ colour, badge, active, ghost }: ChartShip): JSX.Element {
  return (
    <div class="chart-ship" data-active={active} data-ghost={ghost}>
      <svg viewBox="-32 -32 64 64" aria-hidden="true">
        <path class="wake" d="M-18 5h-13M-20 1h-7" />
        <ShipShape colour={colour} />
      </svg>
      <i />
      <PlayerMark colour={colour} />
      {badge && <b>{badge}</b>}
    </div>
  );
}

interface Sprites {
  /** True while something is still moving. */
  draw(scene: Scene, layout: Layout, view: View, time: number): boolean;
  /** The ship whose marker at the window's edge lies under a pixel. */
  markerAt(pixel: Point): ChartShip | undefined;
}

/** What moves over the bitmaps: the ships, or their markers at the window's edge, and a delivery's stamp. */
export function createSprites(parent: HTMLElement): Sprites {
  const motion = createShipMotion();
  let before: Scene | undefined;
  let markers: EdgeMarker[] = [];
  let stamp: (ChartFlourish & { readonly delay: number }) | null = null;
  let stamps = 0;

  function update(scene: Scene, time: number): void {
    motion.follow(scene, time, scene.still);
    if (before && scene.flourish && scene.flourish !== before.flourish)
      [stamp, stamps] = [{ ...scene.flourish, delay: scene.voyage?.milliseconds ?? 0 }, stamps + 1];
    before = scene;
    render(
      <>
        {scene.ships.map((ship) => (
          <ShipSprite key={ship.id} {...ship} />
        ))}
        <div key={`stamp ${stamps}`} class="chart-stamp">
          {stamp && <b style={{ animationDelay: `${stamp.delay}ms` }}>{stamp.text}</b>}
        </div>
      </>,
      parent,
    );
  }

  function move(index: number, { x, y }: Point, size = 1): HTMLElement {
    const element = at(parent.children, index) as HTMLElement;
    element.style.transform = `translate(${x}px,${y}px) scale(${size})`;
    return element;
  }

  function draw(scene: Scene, layout: Layout, view: View, time: number): boolean {
    if (scene !== before) update(scene, time);
    const poses = motion.posesAt(layout, view, scene.ships, time);
    markers = edgeMarkers(poses, view, scene.coveredBelow);
    for (const [index, { ship, pixel, westward, underWay }] of poses.entries()) {
      const marker = markers.find((each) => each.ship === ship);
      const size = shipSize(layout.size) * (ship.active ? 1 : WAITING_SIZE);
      const element = marker ? move(index, marker.pixel) : move(index, pixel, size);
      element.classList.toggle('westward', westward);
      element.classList.toggle('under-way', underWay);
      element.classList.toggle('at-edge', Boolean(marker));
      if (marker) (at(element.children, 1) as HTMLElement).style.rotate = `${marker.angle}rad`;
    }
    if (stamp) {
      const port = pixelOf(view, at(PLACES, stamp.dot));
      const reach = stamp.text.length * 7 + 16;
      const beside = { x: clamp(port.x, reach, view.width - reach), y: port.y + (port.y < 84 ? 40 : -60) };
      // It goes with its port, or it would seem to be the next player's.
      move(poses.length, beside, inWindow(port, view) ? 1 : 0);
    }
    return poses.some((pose) => pose.underWay);
  }

  return { draw, markerAt: (tap) => markers.find(({ pixel }) => span(pixel, tap) < MARKER_SIZE * 0.8)?.ship };
}
