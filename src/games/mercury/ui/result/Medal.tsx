import type { JSX } from 'preact';
import { range } from '../../../../engine/lists.ts';
import type { ShipColour } from '../../rules/setup.ts';
import { ShipShape } from '../chart/symbols.tsx';

const STAR = 'M0-9l2.7 5.6 6.1.8-4.5 4.3 1.1 6.1L0 4.9l-5.4 2.9 1.1-6.1-4.5-4.3 6.1-.8z';

/** The ship in a lifebuoy, under one star for each rank earned. */
export function Medal({ colour, stars }: { colour: ShipColour; stars: number | null }): JSX.Element {
  return (
    <svg class="medal" viewBox={stars === null ? '-56 -52 112 104' : '-56 -74 112 126'} aria-hidden="true">
      <circle r="34" fill="#cfe8ee" />
      <g transform="translate(0 6) scale(1.65)">
        <ShipShape colour={colour} />
      </g>
      <path d="M-33 15q5.5-4 11 0t11 0 11 0 11 0 11 0 11 0L20 33h-40z" fill="#3d93b8" />
      <circle r="41" fill="none" stroke="#1d273355" stroke-width="17" />
      <circle r="41" fill="none" stroke="#fffdf6" stroke-width="15" />
      <circle
        r="41"
        fill="none"
        stroke="#d9531e"
        stroke-width="15"
        pathLength="8"
        stroke-dasharray="1"
        transform="rotate(22.5)"
      />
      {stars !== null &&
        range(3).map((star) => (
          <g key={star} transform={`rotate(${(star - 1) * 24}) translate(0 -62)`}>
            <path
              d={STAR}
              class={star < stars ? 'star earned' : 'star'}
              style={{ animationDelay: `${star * 90}ms` }}
            />
          </g>
        ))}
    </svg>
  );
}
