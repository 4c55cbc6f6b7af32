import type { JSX } from 'preact';
import { COMPARTMENTS, DECKS } from '../../data/liner.ts';
import { boxOf } from './geometry.ts';

/** How full a compartment is drawn, by the turns left until it floods. */
const DEPTHS = [1, 0.42, 0.16];

function surface(width: number): string {
  const crests = Math.round(width / 19);
  const span = width / crests / 2;
  return `M0 0${`q${span / 2}-3 ${span} 0t${span} 0`.repeat(crests)}`;
}

/** The water that has come to rest, as one shape a deck. */
function flooded(deck: number, turn: number): string {
  return COMPARTMENTS.filter((compartment) => compartment.deck === deck && compartment.floods < turn)
    .map(boxOf)
    .map(({ x, y, width, height }) => `M${x} ${y}h${width}v${height}H${x}z`)
    .join('');
}

/** `doomedBy` is the last turn whose flooding comes before the cards can move again. */
export function Water({ turn, doomedBy }: { turn: number; doomedBy: number }): JSX.Element {
  const rising = COMPARTMENTS.filter(({ floods }) => floods >= turn && floods < doomedBy + DEPTHS.length);
  return (
    <g>
      {DECKS.map((name, deck) => (
        <path key={name} class="liner-water" d={flooded(deck, turn)} />
      ))}
      {rising.map((compartment) => {
        const { x, y, width, height } = boxOf(compartment);
        const left = compartment.floods === turn ? 0 : Math.max(1, compartment.floods - doomedBy + 1);
        const depth = DEPTHS[left] ?? 0;
        const top = y + height * (1 - depth);
        return (
          <g key={compartment.id}>
            <rect
              class="liner-water"
              width={width}
              height={height}
              style={{ transform: `translate(${x}px,${top}px) scaleY(${depth})` }}
            />
            {left === 1 && (
              <path class="liner-surface" d={surface(width)} transform={`translate(${x} ${top})`} />
            )}
          </g>
        );
      })}
    </g>
  );
}

export function FloodNumbers({ turn, doomedBy }: { turn: number; doomedBy: number }): JSX.Element {
  return (
    <g class="liner-numbers">
      {COMPARTMENTS.filter(({ floods }) => floods > turn).map((compartment) => {
        const { x, y } = boxOf(compartment);
        const next = compartment.floods <= doomedBy;
        return (
          <text key={compartment.id} x={x + 3} y={y + 11.5} class={next ? 'liner-next' : undefined}>
            {compartment.number}
            {compartment.openDeck && '≈'}
            {next && '!'}
          </text>
        );
      })}
    </g>
  );
}
