import type { JSX } from 'preact';
import type { Language } from '../../../../engine/languages.ts';
import { at } from '../../../../engine/lists.ts';
import { clamp, type Point } from '../../../../ui/camera/view.ts';
import { PORTS, surpriseAt } from '../../data/board.ts';
import { inWindow } from './boxes.ts';
import { SHIP_PAINT } from './colours.ts';
import { isDetailed, type Layout, PILE_HEIGHT, PLAQUE, tagBox, YELLOW_DOTS } from './layout.ts';
import type { ChartCargo, ChartMark, ChartProps } from './props.ts';
import { CargoShape } from './symbols.tsx';

const MARGIN = 30;
const MOST_SHOWN_BENEATH = 3;
const PIP = 7;

export function placed({ x, y }: Point, size: number): string {
  return `translate(${x.toFixed(1)} ${y.toFixed(1)}) scale(${size.toFixed(2)})`;
}

/** The top cargo on a plaque, and the rest in a row under it. An emptied port is a plain ring. */
function Pile({
  pile,
  detailed,
}: {
  readonly pile: readonly ChartCargo[];
  readonly detailed: boolean;
}): JSX.Element {
  const [top] = pile;
  if (!top) return <circle class="chart-emptied" r="5" />;
  const rest = pile.slice(1, 1 + MOST_SHOWN_BENEATH);
  const reservedBy = pile.find((cargo) => cargo.reservedBy)?.reservedBy;
  const half = PLAQUE / 2;
  const row = rest.length * PIP + 2;
  return (
    <>
      {rest.length > 0 &&
        (detailed ? (
          <rect
            class="chart-plaque"
            x={-row / 2}
            y={half - 1}
            width={row}
            height={PILE_HEIGHT + 1}
            rx="2.5"
          />
        ) : (
          <rect class="chart-plaque" x={3 - half} y={3 - half} width={PLAQUE} height={PLAQUE} rx="4.5" />
        ))}
      <rect class="chart-plaque" x={-half} y={-half} width={PLAQUE} height={PLAQUE} rx="4.5" />
      <g transform="scale(1.15)">
        <CargoShape colour={top.colour} />
      </g>
      {detailed &&
        rest.map(({ colour }, index) => (
          <g
            key={index}
            transform={placed({ x: (index + 0.5 - rest.length / 2) * PIP, y: half + PILE_HEIGHT / 2 }, 0.52)}
          >
            <CargoShape colour={colour} />
          </g>
        ))}
      {reservedBy && <path class="chart-pennant" d="M-8-7v-12l10 3.5-10 3.5" fill={SHIP_PAINT[reservedBy]} />}
    </>
  );
}

export function Ports({
  layout,
  cargo,
}: {
  readonly layout: Layout;
  readonly cargo: ChartProps['cargo'];
}): JSX.Element {
  const { view, pixels, size } = layout;
  return (
    <g>
      {PORTS.filter(({ dot }) => inWindow(at(pixels, dot), view, MARGIN)).map(({ dot }) => (
        <g key={dot} transform={placed(at(pixels, dot), size)}>
          <Pile pile={cargo[dot] ?? []} detailed={isDetailed(view)} />
        </g>
      ))}
    </g>
  );
}

export function YellowDots({ layout: { view, pixels, size } }: { readonly layout: Layout }): JSX.Element {
  return (
    <g class="chart-yellow">
      {YELLOW_DOTS.filter((dot) => inWindow(at(pixels, dot), view, MARGIN)).map((dot) => (
        <g key={dot} transform={placed(at(pixels, dot), 1)}>
          <circle r={isDetailed(view) ? 8.5 * size : 3} />
          {isDetailed(view) && <text y="3.3">{surpriseAt(dot)}</text>}
        </g>
      ))}
    </g>
  );
}

/** Each kind has an outline of its own, so colour is not the only signal. */
const MARK_SHAPES: Readonly<Record<ChartMark['kind'], string>> = {
  landing: 'M-11 0a11 11 0 1 0 22 0 11 11 0 1 0-22 0',
  stop: 'M-14 0a14 14 0 1 0 28 0 14 14 0 1 0-28 0',
  delivery: 'M-13-6v-7h7M6-13h7v7M13 6v7h-7M-6 13h-7v-7',
};

interface MarksProps {
  readonly layout: Layout;
  readonly marks: readonly ChartMark[];
}

export function Marks({ layout: { pixels, size }, marks }: MarksProps): JSX.Element {
  return (
    <g class="chart-lines">
      {marks.map(({ dot, kind, selected }, index) => (
        <g
          key={index}
          class={`chart-mark chart-${kind}${selected ? ' chart-selected' : ''}`}
          transform={placed(at(pixels, dot), size)}
        >
          <path class="chart-casing" d={MARK_SHAPES[kind]} stroke-width="5" />
          <path d={MARK_SHAPES[kind]} />
        </g>
      ))}
    </g>
  );
}

export function Tags({ layout: { pixels, size }, marks }: MarksProps): JSX.Element {
  return (
    <g>
      {marks.map(({ dot, label, selected }, index) => {
        if (!label) return null;
        const box = tagBox(at(pixels, dot), label, size);
        return (
          <g
            key={index}
            class={selected ? 'chart-tag chart-selected' : 'chart-tag'}
            transform={placed(box, 1)}
          >
            <rect width={box.width} height={box.height} rx={box.height / 2} />
            <text x={box.width / 2} y="11.3">
              {label}
            </text>
          </g>
        );
      })}
    </g>
  );
}

interface NamesProps {
  readonly layout: Layout;
  readonly cargo: ChartProps['cargo'];
  readonly language: Language;
}

export function Names({ layout, cargo, language }: NamesProps): JSX.Element {
  return (
    <g class="chart-names">
      {layout.labels.map(({ dot, x, y, width, height }) => (
        <text
          key={dot}
          class={cargo[dot]?.length ? '' : 'chart-quiet'}
          transform={placed({ x: x + width / 2, y: y + height * 0.76 }, 1)}
        >
          {at(PORTS, dot)[language]}
        </text>
      ))}
    </g>
  );
}

/** Lines from names and ships that had to stand aside to the dots they belong to. */
export function Leaders({
  layout,
  ships,
}: {
  readonly layout: Layout;
  readonly ships: ChartProps['ships'];
}): JSX.Element {
  const line = (from: Point, to: Point): string => `M${from.x} ${from.y}L${to.x} ${to.y}`;
  const names = layout.labels.map(({ leader, x, y, width, height }) =>
    leader ? line(leader, { x: clamp(leader.x, x, x + width), y: clamp(leader.y, y, y + height) }) : '',
  );
  const moorings = ships.map((ship, index) => line(at(layout.pixels, ship.at), at(layout.berths, index)));
  return <path class="chart-leader" d={[...names, ...moorings].join('')} />;
}
