import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import type { Language } from '../../../../engine/languages.ts';
import { at } from '../../../../engine/lists.ts';
import { PORTS } from '../../data/board.ts';
import { BLEED, inWindow } from './boxes.ts';
import { SHIP_PAINT } from './colours.ts';
import type { Layout } from './layout.ts';
import type { ChartCargo, ChartProps } from './props.ts';
import { COUNTER, PILE_HEIGHT } from './spacing.ts';
import { CargoShape, placed } from './symbols.tsx';

const RADIUS = COUNTER / 2 - 0.5;
const MOST_SHOWN_BENEATH = 3;
const PIP = 7;

/** The top cargo on a counter, and the rest in a row under it. An emptied port is a plain ring. */
function drawPile(pile: readonly ChartCargo[]): JSX.Element {
  const [top] = pile;
  if (!top) return <circle class="chart-emptied" r="5" />;
  const rest = pile.slice(1, 1 + MOST_SHOWN_BENEATH);
  const reservedBy = pile.find((cargo) => cargo.reservedBy)?.reservedBy;
  const row = rest.length * PIP + 3;
  return (
    <>
      {reservedBy && <path class="chart-pennant" d="M-9-2v-16l11 3.5-11 3.5" fill={SHIP_PAINT[reservedBy]} />}
      {rest.length > 0 && <circle class="chart-counter chart-far" cy="4" r={RADIUS} />}
      {rest.length > 0 && (
        <g class="chart-near">
          <rect
            class="chart-counter"
            x={-row / 2}
            y={RADIUS - 1}
            width={row}
            height={PILE_HEIGHT + 1}
            rx="4"
          />
          {rest.map(({ colour }, index) => (
            <CargoShape
              key={index}
              colour={colour}
              transform={placed({ x: (index + 0.5 - rest.length / 2) * PIP, y: RADIUS + 3.8 }, 0.52)}
            />
          ))}
        </g>
      )}
      <circle class="chart-counter" r={RADIUS} />
      {reservedBy && <circle class="chart-reserved" r={RADIUS - 1.6} stroke={SHIP_PAINT[reservedBy]} />}
      <CargoShape colour={top.colour} transform="scale(1.12)" />
    </>
  );
}

interface PortsProps {
  readonly layout: Layout;
  readonly cargo: ChartProps['cargo'];
}

export function Ports({ layout: { view, pixels, size }, cargo }: PortsProps): JSX.Element {
  // Preact skips an element it has seen before, so moving a port costs one attribute.
  const piles = useMemo(() => PORTS.map(({ dot }) => drawPile(cargo[dot] ?? [])), [JSON.stringify(cargo)]);
  return (
    <g>
      {PORTS.filter(({ dot }) => inWindow(at(pixels, dot), view, BLEED)).map(({ dot }) => (
        <g key={dot} transform={placed(at(pixels, dot), size)}>
          {piles[dot]}
        </g>
      ))}
    </g>
  );
}

export function Names({
  layout: { labels, nameSize },
  cargo,
  language,
}: PortsProps & { readonly language: Language }): JSX.Element {
  return (
    <g class="chart-names">
      {/* In a steady order, so that no element is moved and laid out again. */}
      {[...labels]
        .sort((one, other) => one.dot - other.dot)
        .map(({ dot, x, y, width, height }) => (
          <text
            key={dot}
            class={cargo[dot]?.length ? '' : 'chart-quiet'}
            transform={placed({ x: x + width / 2, y: y + height * 0.76 }, nameSize)}
          >
            {at(PORTS, dot)[language]}
          </text>
        ))}
    </g>
  );
}
