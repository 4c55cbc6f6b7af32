import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { at, range } from '../../../../engine/lists.ts';
import { BOATS } from '../../data/boats.ts';
import { SQUARES } from '../../data/night.ts';
import { lastCall } from '../../rules/darkness.ts';
import type { Boat, Position } from '../../rules/state.ts';
import { names } from '../texts/names.ts';
import { translation } from './geometry.ts';
import { boatSpot, DAVIT_HEIGHT, seatOffset } from './layout.ts';

function Lifeboat({ boat, position }: { boat: Boat; position: Position }): JSX.Element {
  const { plainSeats, class: kind } = at(BOATS, boat.id);
  const spot = boatSpot(boat, position.turn);
  const opacity = boat.status !== 'closed' ? 1 : position.turn < SQUARES.sinking ? 0.25 : 0;
  return (
    <g class="liner-glide" style={{ transform: translation(spot, spot.scale), opacity }}>
      {boat.status === 'lowering' && (
        <path class="liner-falls" d={`M-24 0V${DAVIT_HEIGHT - spot.y}m48 0V0`} />
      )}
      {position.loading === boat.id && (
        <rect class="liner-named" x="-29" y="-15" width="58" height="33" rx="8" />
      )}
      {range(plainSeats + 1).map((seat) => (
        <circle
          key={seat}
          class={seat < plainSeats ? 'liner-seat' : 'liner-circle'}
          cx={seatOffset(boat.id, seat)}
          cy="-6"
          r="5"
        />
      ))}
      <path d="M-27-2q27 4 54 0q-1 13-9 16h-36q-8-3-9-16" fill="#f3eee0" stroke="#0b0e13" stroke-width=".8" />
      <path d="M-27-1q27 4 54 0" class={`liner-gunwale kind-${kind}`} />
      <text class="liner-boat-name" y="11.5">
        {boat.id + 1}
        {boat.status === 'open' && <tspan> {names.value.until(lastCall(position.duty, boat.id))}</tspan>}
      </text>
      {boat.status === 'afloat' && (
        <path d="M-36 14q6-3 12 0t12 0t12 0t12 0t12 0t12 0" class="liner-surface" />
      )}
    </g>
  );
}

/** A boat that looks the same keeps its element, so that Preact skips it. */
function KeptBoat({ boat, position }: { boat: Boat; position: Position }): JSX.Element {
  const { id, status, square } = boat;
  const { loading, duty, turn } = position;
  return useMemo(
    () => <Lifeboat boat={boat} position={position} />,
    [status, square, loading === id, duty, turn < SQUARES.sinking],
  );
}

export function Boats({ position }: { position: Position }): JSX.Element {
  return (
    <g>
      {position.boats.map((boat) => (
        <KeptBoat key={boat.id} boat={boat} position={position} />
      ))}
    </g>
  );
}
