import type { JSX } from 'preact';
import { at } from '../../../../engine/lists.ts';
import {
  BRIDGE,
  COMPARTMENTS,
  type Compartment,
  compartmentOf,
  GOALS,
  LATE_STAIRS_OPEN,
  LINKS,
  type Link,
  POOP,
  STATIONS,
  STEAM_ENGINE_ROOM,
  TURBINE_ROOM,
  WALLS,
} from '../../data/liner.ts';
import { names, STATION_NUMERALS } from '../texts/names.ts';
import { boxOf, columnMiddle } from './geometry.ts';

const LOWEST_DECK = 6;

function isGoal(compartment: Compartment): boolean {
  return GOALS.includes(at(compartment.places, 0));
}

function isOpenAir(compartment: Compartment): boolean {
  return compartment.openDeck || isGoal(compartment);
}

function trace(
  compartments: readonly Compartment[],
  path: (x: number, y: number, width: number, height: number) => string,
): string {
  return compartments
    .map(boxOf)
    .map(({ x, y, width, height }) => path(x, y, width, height))
    .join('');
}

const INDOORS = COMPARTMENTS.filter((compartment) => !isOpenAir(compartment));
const CABINS = INDOORS.filter(({ deck }) => deck < LOWEST_DECK);
const BOILER_ROOMS = INDOORS.filter(({ deck, column }) => deck === LOWEST_DECK && column > 2 && column < 8);

const FLOORS = trace(COMPARTMENTS, (x, y, width, height) => `M${x} ${y + height}h${width}`);
const CEILINGS = trace(INDOORS, (x, y, width) => `M${x} ${y}h${width}`);
const BULKHEADS = trace(INDOORS, (x, y, width, height) => `M${x} ${y}v${height}m${width} 0V${y}`);
const RAILS = trace(
  COMPARTMENTS.filter(isOpenAir),
  (x, y, width, height) => `M${x} ${y + height - 7}h${width}`,
);
const HANDRAILS = trace(
  COMPARTMENTS.filter(isOpenAir),
  (x, y, width, height) => `M${x} ${y + height - 14}h${width}`,
);
const HALVES = trace(
  COMPARTMENTS.filter(({ places }) => places.length > 1),
  (x, y, width, height) => `M${x + width / 2} ${y + 2}v${height - 4}`,
);
const SOLID_WALLS = trace(WALLS, (x, y, width, height) => `M${x + width} ${y}v${height}`);
const PORTHOLES = trace(
  CABINS.filter(({ deck }) => deck > 1),
  (x, y, width) => `M${x + width - 9} ${y + 9}h0`,
);
const WINDOWS = trace(
  CABINS.filter(({ deck }) => deck <= 1),
  (x, y, width) => `M${x + 22} ${y + 9}h${width - 26}`,
);
const MACHINERY = [
  trace(
    BOILER_ROOMS,
    (x, y, width, height) => `M${x + width / 2 - 13} ${y + height - 15}a13 13 0 1 0 0-.1m6 5h4m6 0h4`,
  ),
  trace(
    [compartmentOf(STEAM_ENGINE_ROOM)],
    (x, y) => `M${x + 20} ${y + 10}${'h12v12h-12zm6 12v16m-6 0h12m5-28'.repeat(3)}`,
  ),
  trace(
    [compartmentOf(TURBINE_ROOM)],
    (x, y) => `M${x + 8} ${y + 22}l30-6v22l-30-6zm10-2v14m10-16v18m10-9h16`,
  ),
  trace(
    [compartmentOf(BRIDGE)],
    (x, y) => `M${x + 22} ${y + 36}a7 7 0 1 0 0-.1m-3 0h20m-10-10v32m-7-29l14 14m0-14l-14 14`,
  ),
].join('');

function flightOf({ from, to, crewOnly, opens }: Link): string {
  const top = boxOf(from).y + boxOf(from).height;
  const { y, height } = boxOf(to);
  const bottom = y + height;
  // The long shaft from the turbine room runs beside the ordinary ladder.
  const middle = columnMiddle(to.column) + (crewOnly && opens > 0 ? 21 : 0);
  if (!crewOnly) return `M${middle - 12} ${bottom}${`v${(top - bottom) / 6}h4`.repeat(6)}`;
  const rungs = `M${middle - 4} ${top + 3}${'h8m-8 6'.repeat((bottom - top) / 6)}`;
  return `M${middle - 4} ${top - 4}V${bottom}m8 0V${top - 4}${rungs}`;
}

function flights(crewOnly: boolean, late: boolean): string {
  const links = LINKS.filter((link) => link.stair && link.crewOnly === crewOnly && link.opens > 0 === late);
  return links.map(flightOf).join('');
}

export function Rooms(): JSX.Element {
  return (
    <g fill="none">
      {COMPARTMENTS.map((compartment) => (
        <rect
          key={compartment.id}
          {...boxOf(compartment)}
          class={isOpenAir(compartment) ? 'liner-deck' : 'liner-room'}
          fill={`url(#liner-${isOpenAir(compartment) ? 'glow' : 'lamp'})`}
        />
      ))}
      <path d={PORTHOLES} stroke="#b78e52" stroke-width="8" stroke-linecap="round" />
      <path d={PORTHOLES} stroke="#13294a" stroke-width="5.5" stroke-linecap="round" />
      <path d={WINDOWS} stroke="#13294a" stroke-width="8" stroke-dasharray="6 3" />
      <path d={MACHINERY} stroke="#c9a66b" stroke-width="1.3" stroke-opacity=".5" />
    </g>
  );
}

/** Decks, walls and stairs, which stay in sight under water. */
export function Frames({ stairsOpen }: { stairsOpen: boolean }): JSX.Element {
  const late = LINKS.filter((link) => link.opens > 0 && !link.crewOnly).map(({ to }) => boxOf(to));
  return (
    <g fill="none">
      <path d={BULKHEADS} stroke="#14171d" stroke-opacity=".7" />
      <path d={HALVES} stroke="#e8e2d2" stroke-dasharray="2 3" stroke-opacity=".4" />
      <path d={RAILS} stroke="#d8d2c2" stroke-width="14" stroke-dasharray=".8 7" stroke-opacity=".5" />
      <path d={HANDRAILS} stroke="#d8d2c2" stroke-opacity=".6" />
      <path d={FLOORS + CEILINGS} stroke="#cfc6b0" stroke-width="1.6" />
      <path d={SOLID_WALLS} stroke="#0b0e13" stroke-width="7" />
      <path d={SOLID_WALLS} stroke="#e8e2d2" stroke-width="3.5" />
      <path d={flights(false, false)} class="liner-stairs" />
      <path d={flights(true, false)} class="liner-ladder" />
      <g stroke-opacity={stairsOpen ? 1 : 0.35}>
        <path d={flights(false, true)} class="liner-stairs" />
        <path d={flights(true, true)} class="liner-ladder" />
      </g>
      {!stairsOpen &&
        late.map(({ x, y }) => (
          <text key={y} class="liner-gate" x={x + 37} y={y + 3}>
            {LATE_STAIRS_OPEN}
          </text>
        ))}
    </g>
  );
}

export function Signs(): JSX.Element {
  return (
    <g class="liner-sign">
      {GOALS.map((place) => {
        const { x, y, width } = boxOf(compartmentOf(place));
        return (
          <text key={place} x={x + width - 5} y={y + 12}>
            {place === POOP ? names.value.poopSign : STATION_NUMERALS[STATIONS.indexOf(place)]}
          </text>
        );
      })}
    </g>
  );
}
