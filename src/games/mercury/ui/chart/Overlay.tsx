import type { JSX } from 'preact';
import type { Language } from '../../../../engine/languages.ts';
import { at } from '../../../../engine/lists.ts';
import { clamp } from '../../../../ui/camera/view.ts';
import type { Pose } from './fleet.ts';
import { Arrows, Canals, Lanes, Margins } from './Lines.tsx';
import { type Layout, shipSize } from './layout.ts';
import { Leaders, Marks, Names, Ports, placed, Tags, YellowDots } from './Markers.tsx';
import type { ChartFlourish, ChartProps } from './props.ts';
import { ShipShape } from './symbols.tsx';

interface OverlayProps {
  readonly layout: Layout;
  readonly props: ChartProps;
  readonly language: Language;
}

/** All that is drawn over the paper and stands still while a ship glides. */
export function Overlay({ layout, props, language }: OverlayProps): JSX.Element {
  const { view } = layout;
  return (
    <>
      <Margins view={view} />
      <Lanes view={view} courses={props.courses} />
      <Canals layout={layout} />
      <Arrows layout={layout} arrows={props.arrows} />
      <Leaders layout={layout} ships={props.ships} />
      <Marks layout={layout} marks={props.marks} />
      {props.surprises && <YellowDots layout={layout} />}
      <Ports layout={layout} cargo={props.cargo} />
      <Names layout={layout} cargo={props.cargo} language={language} />
      <Tags layout={layout} marks={props.marks} />
    </>
  );
}

function Ship({ pose, size }: { readonly pose: Pose; readonly size: number }): JSX.Element {
  const { ship, pixel, westward, underWay } = pose;
  return (
    <g class={ship.ghost ? 'chart-ship chart-ghost' : 'chart-ship'} transform={placed(pixel, shipSize(size))}>
      {ship.active && <circle class="chart-halo" cy="-3" r="21" />}
      <g transform={westward ? 'scale(-1 1)' : undefined}>
        {underWay && <path class="chart-wake" d="M-18 5h-13M-20 1h-7" />}
        <ShipShape colour={ship.colour} />
      </g>
      {ship.badge && (
        <g class="chart-badge" transform={`translate(${westward ? -2 : 2} -8)`}>
          <rect x={-3 - 3 * ship.badge.length} y="-6" width={6 + 6 * ship.badge.length} height="12" rx="3" />
          <text y="3.5">{ship.badge}</text>
        </g>
      )}
    </g>
  );
}

interface ShipsProps {
  readonly layout: Layout;
  readonly poses: readonly Pose[];
  readonly flourish: ChartFlourish | null;
  /** Changes with each flourish, so that its animation starts again. */
  readonly flourishes: number;
}

export function Ships({ layout, poses, flourish, flourishes }: ShipsProps): JSX.Element {
  const port = flourish && at(layout.pixels, flourish.dot);
  const reach = (flourish?.text.length ?? 0) * 5 + 6;
  return (
    <>
      {[...poses]
        .sort((one, other) => Number(one.ship.active) - Number(other.ship.active))
        .map((pose) => (
          <Ship key={pose.ship.id} pose={pose} size={layout.size} />
        ))}
      {port && (
        <g key={`flourish ${flourishes}`} class="chart-flourish" transform={placed(port, 1)}>
          <circle r="30" />
          <text x={clamp(port.x, reach, layout.view.width - reach) - port.x} y={Math.max(-36, 36 - port.y)}>
            {flourish.text}
          </text>
        </g>
      )}
    </>
  );
}
