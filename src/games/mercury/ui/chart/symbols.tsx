import type { JSX } from 'preact';
import type { Colour } from '../../data/certificates.ts';
import type { ShipColour } from '../../rules/setup.ts';
import { CARGO_PAINT, CARGO_SHAPES, IVORY, shipParts } from './shapes.ts';
import './symbols.css';

export function ShipShape({ colour }: { readonly colour: ShipColour }): JSX.Element {
  return (
    <g stroke-linejoin="round" stroke-linecap="round">
      {shipParts(colour).map(([path, fill, stroke, width]) => (
        <path key={path} d={path} fill={fill} stroke={stroke} stroke-width={width} />
      ))}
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
