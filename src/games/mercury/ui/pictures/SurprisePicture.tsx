import type { JSX } from 'preact';
import { at } from '../../../../engine/lists.ts';
import { ShipShape } from '../chart/symbols.tsx';
import { SCENES, SEA, type Shape } from './scenes.ts';
import './pictures.css';

const WAVES: Shape = [SEA, `M0 37${'q4 3 8 0'.repeat(6)}v11H0z`];

function drawn(shapes: readonly Shape[] = []): JSX.Element[] {
  return shapes.map(([colour, path, width]) => (
    <path
      key={path + colour}
      d={path}
      fill={width ? 'none' : colour}
      stroke={width ? colour : undefined}
      stroke-width={width}
    />
  ));
}

/** The picture of a yellow dot's event, from 1 to 20. It brings its own sky, so it suits either theme. */
export function SurprisePicture({ number }: { readonly number: number }): JSX.Element {
  const { sky, behind, ship, before } = at(SCENES, number - 1);
  return (
    <svg class="surprise-picture" viewBox="0 0 48 48" width="56" height="56" aria-hidden="true">
      <rect width="48" height="48" fill={sky} />
      {drawn(behind)}
      {ship && (
        <g transform={ship}>
          <ShipShape colour="red" />
        </g>
      )}
      {drawn([WAVES])}
      {drawn(before)}
    </svg>
  );
}
