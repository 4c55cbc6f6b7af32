import coastline from 'virtual:coastline';
import type { ComponentChildren, JSX } from 'preact';
import { at } from '../../../../engine/lists.ts';
import { nearestCopy, type Point } from '../../../../ui/camera/view.ts';
import { theme } from '../../../../ui/theme.ts';
import { type Dot, isPort } from '../../data/board.ts';
import type { GameEvent } from '../../rules/events.ts';
import type { Setup } from '../../rules/setup.ts';
import { lineThrough, PLACES } from '../chart/lanes.ts';
import { WORLD } from '../chart/projection.ts';
import { readOutline } from '../chart/render/coastline.ts';
import { PALETTES } from '../chart/render/palette.ts';
import { ShipShape } from '../chart/symbols.tsx';
import { type Track, trackOf } from './track.ts';

/** The whole width of the world, cut in the Pacific, and as far north and south as the lanes go. */
const FRAME = { x: -172, y: -120, width: WORLD.width, height: 198 };
/** In the chart's units, about a pixel. */
const GRAIN = 1.2;
/** The least share of the world's width that is shown, and the room around a track. */
const [CLOSEST, MARGIN] = [0.4, 50];

/** Paths are in whole tenths, which are quicker to write than decimals. */
const TENTHS = 'scale(0.1)';

function pathOf(line: readonly Point[], shift = 0): string {
  return `M${line.map(({ x, y }) => `${Math.round((x + shift) * 10)} ${Math.round(y * 10)}`).join(' ')}`;
}

/** A line on each copy of the world that shows part of it. */
function wrapped(line: readonly Point[]): string {
  return [-WORLD.width, 0, WORLD.width]
    .filter((shift) => line.some(({ x }) => x + shift > FRAME.x && x + shift < FRAME.x + FRAME.width))
    .map((shift) => pathOf(line, shift))
    .join('');
}

let land: string | undefined;

function landPath(): string {
  land ??= coastline
    .split(' ')
    .map((text) => readOutline(text, GRAIN))
    .filter(({ length }) => length > 2)
    .map(wrapped)
    .join('');
  return land;
}

function placeOf(dot: Dot): Point {
  const { x, y } = at(PLACES, dot);
  return { x: nearestCopy(x, FRAME.x + FRAME.width / 2, WORLD.width), y };
}

/** The part of the frame that holds these dots, and its share of the whole. */
function windowOn(dots: readonly Dot[]): { readonly box: readonly number[]; readonly scale: number } {
  const places = dots.map(placeOf);
  const axes = (['x', 'y'] as const).map((axis) => {
    const values = places.map((place) => place[axis]);
    const [from, whole] = [FRAME[axis], axis === 'x' ? FRAME.width : FRAME.height];
    const [low, high] = values.length > 0 ? [Math.min(...values), Math.max(...values)] : [from, from + whole];
    return { from, whole, middle: (low + high) / 2, share: (high - low + MARGIN) / whole };
  });
  const scale = Math.min(1, Math.max(CLOSEST, ...axes.map(({ share }) => share)));
  const corner = axes.map(({ from, whole, middle }) =>
    Math.max(from, Math.min(middle - (whole * scale) / 2, from + whole * (1 - scale))),
  );
  return { box: [...corner, FRAME.width * scale, FRAME.height * scale], scale };
}

interface Run {
  readonly setup: Setup;
  /** The events of each action. */
  readonly history: readonly (readonly GameEvent[])[];
}

/** Legs are translucent, so that a lane sailed often shows darker. */
function Sailed({ setup, track, scale }: { setup: Setup; track: Track; scale: number }): JSX.Element {
  const { legs, starts, ends } = track;
  const placing = (dot: Dot): string => `translate(${placeOf(dot).x} ${placeOf(dot).y}) scale(${scale})`;
  const { course, counter, counterEdge, better } = PALETTES[theme.value];
  const ports = [...new Set(legs.flat().filter(isPort))];
  return (
    <>
      <g
        fill="none"
        transform={TENTHS}
        stroke={course}
        stroke-width={18 * scale}
        stroke-opacity="0.6"
        stroke-linejoin="round"
      >
        {legs.map((leg, index) => (
          <path key={index} d={wrapped(lineThrough(leg))} />
        ))}
      </g>
      <g fill={counter} stroke={counterEdge} stroke-width="0.8">
        {ports.map((port) => (
          <circle key={port} r="2.1" transform={placing(port)} />
        ))}
        {starts.map((port, ship) => (
          <path
            key={`start ${ship}`}
            d="M0 0v-13l9 3.5-9 3.5"
            fill={better}
            stroke={better}
            transform={placing(port)}
          />
        ))}
      </g>
      {ends.map((dot, ship) => (
        <g key={ship} transform={`${placing(dot)} translate(0 -4) scale(0.6)`}>
          <ShipShape colour={at(setup.seats, Math.floor(ship / setup.shipsEach)).colour} />
        </g>
      ))}
    </>
  );
}

/** A run's whole voyage, from a flag at its start to its ship. The world is empty while the history is. */
export function VoyageMap({ children, setup, history }: Run & { children?: ComponentChildren }): JSX.Element {
  const palette = PALETTES[theme.value];
  const track = trackOf(setup, history.flat());
  const { box, scale } = windowOn([...track.legs.flat(), ...track.starts, ...track.ends]);
  return (
    <div class="voyage-map">
      <svg viewBox={box.join(' ')} style={{ background: palette.sea }} aria-hidden="true">
        <path
          d={landPath()}
          fill={palette.land}
          fill-rule="evenodd"
          stroke={palette.coast}
          stroke-width="3"
          transform={TENTHS}
        />
        <Sailed setup={setup} track={track} scale={scale} />
      </svg>
      {children}
    </div>
  );
}
