import type { JSX } from 'preact';
import { at } from '../../../../engine/lists.ts';
import { clamp } from '../../../../ui/camera/view.ts';
import type { Pose } from './fleet.ts';
import type { Layout } from './layout.ts';
import type { ChartFlourish } from './props.ts';
import { shipSize } from './spacing.ts';
import { placed, ShipShape } from './symbols.tsx';

const WAITING_SIZE = 0.85;

interface ShipsProps {
  readonly poses: readonly Pose[];
  readonly size: number;
}

/** Drawn under everything else, so that it tints nothing. */
export function Halos({ poses, size }: ShipsProps): JSX.Element {
  return (
    <svg class="chart-halo" aria-hidden="true">
      {poses.map(
        ({ ship, pixel }) =>
          ship.active && <circle key={ship.id} cy="-3" r="22" transform={placed(pixel, shipSize(size))} />,
      )}
    </svg>
  );
}

export function Ships({ poses, size }: ShipsProps): JSX.Element {
  const activeOnTop = [...poses].sort((one, other) => Number(one.ship.active) - Number(other.ship.active));
  return (
    <g>
      {activeOnTop.map(({ ship, pixel, westward, underWay }) => (
        <g
          key={ship.id}
          class={`chart-ship${ship.ghost ? ' chart-ghost' : ''}${ship.active ? ' chart-active' : ''}`}
          transform={placed(pixel, shipSize(size) * (ship.active ? 1 : WAITING_SIZE))}
        >
          <g transform={westward ? 'scale(-1 1)' : undefined}>
            {underWay && <path class="chart-wake" d="M-18 5h-13M-20 1h-7" />}
            <ShipShape colour={ship.colour} />
          </g>
          {ship.badge && (
            <g class="chart-badge" transform={`translate(${westward ? -3 : 3} -8)`}>
              <rect
                x={-3 - 3 * ship.badge.length}
                y="-6"
                width={6 + 6 * ship.badge.length}
                height="12"
                rx="3"
              />
              <text y="3.5">{ship.badge}</text>
            </g>
          )}
        </g>
      ))}
    </g>
  );
}

interface FlourishProps {
  readonly layout: Layout;
  readonly flourish: ChartFlourish;
}

/** Plays once, when it is mounted. */
export function Flourish({ layout, flourish: { dot, text } }: FlourishProps): JSX.Element {
  const port = at(layout.pixels, dot);
  const reach = text.length * 5 + 6;
  return (
    <g class="chart-flourish" transform={placed(port, 1)}>
      <circle r="30" />
      <text x={clamp(port.x, reach, layout.view.width - reach) - port.x} y={Math.max(-40, 32 - port.y)}>
        {text}
      </text>
    </g>
  );
}
