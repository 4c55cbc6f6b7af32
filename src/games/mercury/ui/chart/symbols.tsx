import type { JSX } from 'preact';
import type { Point } from '../../../../ui/camera/view.ts';
import type { Colour } from '../../data/certificates.ts';
import type { ShipColour } from '../../rules/setup.ts';
import { CARGO_PAINT, INK, IVORY, SHIP_PAINT } from './colours.ts';
import './symbols.css';

/** The SVG transform that puts a symbol on a pixel. */
export function placed({ x, y }: Point, size: number): string {
  return `translate(${x.toFixed(1)} ${y.toFixed(1)}) scale(${size.toFixed(2)})`;
}

/** Each about ten units across, around the origin. */
const CARGO_SHAPES: Readonly<Record<Colour | 'unknown', string>> = {
  black: 'M-4.2-4.2h8.4v8.4h-8.4z',
  blue: 'M0-5.8 5.6 0 0 5.8-5.6 0z',
  green: 'M0-6 5.4 3.6h-10.8z',
  red: 'M-4.8 0a4.8 4.8 0 1 0 9.6 0 4.8 4.8 0 1 0-9.6 0',
  unknown: 'M-4.5-2h9v4h-9z',
};

interface CargoShapeProps {
  readonly colour: Colour | null;
  readonly transform?: string;
}

export function CargoShape({ colour, transform }: CargoShapeProps): JSX.Element {
  return (
    <path
      transform={transform}
      d={CARGO_SHAPES[colour ?? 'unknown']}
      fill={CARGO_PAINT[colour ?? 'unknown']}
    />
  );
}

const HULL = 'M-16-3h8l1 1.5h15l2-3h7.5q-2.5 7-6.5 10.5h-24q-3-3-3-9z';
const HOUSE = 'M-13.5-2v-8.5h8.5v2h-1v7z';
const FUNNEL = 'M-11.7-10.5l-.6-4.5h4l.6 4.5z';
const DECK_LOAD = 'M-3.5-1.5v-4.5h10v4.5z';

/** A freighter heading east, 34 by 22 units, with the middle of its hull at the origin. */
export function ShipShape({ colour }: { readonly colour: ShipColour }): JSX.Element {
  return (
    <g stroke={INK} stroke-linejoin="round" stroke-linecap="round">
      <path d={HULL + HOUSE + FUNNEL + DECK_LOAD} stroke={IVORY} stroke-width="3.4" />
      <path d={FUNNEL + DECK_LOAD} fill={SHIP_PAINT[colour]} />
      <path d={HOUSE} fill={IVORY} />
      <path d={HULL} fill={SHIP_PAINT[colour]} stroke-width="1.2" />
      <path d="M-11.5-7.5h.6m2.2 0h.6M1.5-6v4.5M12-4.5v-6m-1.5 2h3M-12-14.3h3.4M-13.2 5h24.4" />
    </g>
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
