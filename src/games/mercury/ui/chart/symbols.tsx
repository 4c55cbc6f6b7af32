import type { JSX } from 'preact';
import type { Colour } from '../../data/certificates.ts';
import type { ShipColour } from '../../rules/setup.ts';
import { CARGO_PAINT, CARGO_SHAPES, INK, IVORY, SHIP_MARKS, SHIP_PAINT } from './shapes.ts';
import './symbols.css';

const HULL = 'M-16-3h8l1 1.5h15l2-3h7.5q-2.5 7-6.5 10.5h-24q-3-3-3-9z';
const HOUSE = 'M-13.5-2v-8.5h8.5v2h-1v7z';
const FUNNEL = 'M-11.7-10.5l-.6-4.5h4l.6 4.5z';
const FITTINGS = 'M-11.5-7.5h.6m2.2 0h.6M-12-14.3h3.4M-13.2 5h24.4';

export function Roundel({ colour }: { readonly colour: ShipColour }): JSX.Element {
  return (
    <>
      <circle r="7.4" fill={SHIP_PAINT[colour]} stroke={INK} />
      <path d={SHIP_MARKS[colour]} fill={INK} stroke="none" />
    </>
  );
}

/** A freighter heading east, 34 by 22 units, with the middle of its hull at the origin and its mark on deck. */
export function ShipShape({ colour }: { readonly colour: ShipColour }): JSX.Element {
  return (
    <g stroke={INK} stroke-linejoin="round" stroke-linecap="round">
      <path d={HULL + HOUSE + FUNNEL} stroke={IVORY} stroke-width="3.4" />
      <path d={HOUSE} fill={IVORY} />
      <path d={HULL + FUNNEL} fill={SHIP_PAINT[colour]} stroke-width="1.2" />
      <path d={FITTINGS} />
      <g class="ship-flag" transform="translate(3 -8)">
        <Roundel colour={colour} />
      </g>
    </g>
  );
}

/** A player's colour and mark, where there is no room for a ship. */
export function PlayerMark({ colour }: { readonly colour: ShipColour }): JSX.Element {
  return (
    <svg class="player-mark" viewBox="-8 -8 16 16" width="1.25em" height="1.25em" aria-hidden="true">
      <Roundel colour={colour} />
    </svg>
  );
}

export function ShipIcon({ colour }: { readonly colour: ShipColour }): JSX.Element {
  return (
    <svg class="ship-icon" viewBox="-18 -17 38 25" width="1.9em" height="1.25em" aria-hidden="true">
      <ShipShape colour={colour} />
    </svg>
  );
}

/** Sized by the text around it. Its pale edge keeps it visible on any background. */
export function CargoMark({ colour }: { readonly colour: Colour | null }): JSX.Element {
  return (
    <svg
      class={`cargo-mark cargo-${colour ?? 'unknown'}`}
      style={{ color: CARGO_PAINT[colour ?? 'unknown'] }}
      viewBox="-7 -7 14 14"
      width="1em"
      height="1em"
      aria-hidden="true"
    >
      <path
        d={CARGO_SHAPES[colour ?? 'unknown']}
        stroke={IVORY}
        stroke-width="2.2"
        stroke-linejoin="round"
        paint-order="stroke"
      />
    </svg>
  );
}
