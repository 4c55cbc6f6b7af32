import type { JSX } from 'preact';
import { at } from '../../../../engine/lists.ts';
import { clamp, type Point } from '../../../../ui/camera/view.ts';
import { canalFeeAt, NAMED_DOTS, PORTS, surpriseAt } from '../../data/board.ts';
import { inWindow } from './boxes.ts';
import { PLACES } from './lanes.ts';
import { type Layout, tagBox, YELLOW_DOTS } from './layout.ts';
import type { ChartMark, ChartShip } from './props.ts';
import { isDetailed, pixelOf, YELLOW_DOT } from './spacing.ts';
import { placed } from './symbols.tsx';

const CANALS = [...NAMED_DOTS.keys()].filter(canalFeeAt);

/** Each kind has an outline of its own, so colour is not the only signal. */
const MARK_SHAPES: Readonly<Record<ChartMark['kind'], string>> = {
  landing: 'M-12 0a12 12 0 1 0 24 0 12 12 0 1 0-24 0',
  stop: 'M-13.5 0a13.5 13.5 0 1 0 27 0 13.5 13.5 0 1 0-27 0M0-14v-3M0 14v3M-14 0h-3M14 0h3',
  delivery: 'M-13-6v-7h7M6-13h7v7M13 6v7h-7M-6 13h-7v-7',
};

interface DotsProps {
  readonly layout: Layout;
  readonly surprises: boolean;
}

/** Canals, with a bank on either side, and the yellow dots. */
export function SpecialDots({ layout: { view, pixels, size }, surprises }: DotsProps): JSX.Element {
  const detailed = isDetailed(view);
  return (
    <g class="chart-yellow">
      {CANALS.map((dot) => (
        <path
          key={`canal ${dot}`}
          class="chart-canal"
          transform={placed(at(pixels, dot), surprises && detailed ? size : size * 0.65)}
          d="M-14-9l3 3v12l-3 3M14-9l-3 3v12l3 3"
        />
      ))}
      {YELLOW_DOTS.filter((dot) => surprises && inWindow(at(pixels, dot), view, YELLOW_DOT)).map((dot) => (
        <g key={dot} transform={placed(at(pixels, dot), 1)}>
          <circle r={detailed ? (YELLOW_DOT / 2) * size : 3} />
          <text class="chart-near" y="3.3">
            {surpriseAt(dot)}
          </text>
        </g>
      ))}
    </g>
  );
}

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

export function Tags({ layout: { view, pixels }, marks }: MarksProps): JSX.Element {
  return (
    <g>
      {marks.map(({ dot, label, selected }, index) => {
        if (!label || !inWindow(at(pixels, dot), view)) return null;
        const box = tagBox(at(pixels, dot), label, view);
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

interface LeadersProps {
  readonly layout: Layout;
  readonly ships: readonly ChartShip[];
}

function line(from: Point, to: Point): string {
  return `M${from.x.toFixed(1)} ${from.y.toFixed(1)}L${to.x.toFixed(1)} ${to.y.toFixed(1)}`;
}

/** Lines from the ports, names and ships that had to step aside to where they belong. */
export function Leaders({ layout: { view, pixels, labels, berths }, ships }: LeadersProps): JSX.Element {
  const ports = PORTS.filter(({ dot }) => inWindow(at(pixels, dot), view)).map(({ dot }) =>
    line(pixelOf(view, at(PLACES, dot)), at(pixels, dot)),
  );
  const names = labels.map(({ leader, x, y, width, height }) =>
    leader ? line(leader, { x: clamp(leader.x, x, x + width), y: clamp(leader.y, y, y + height) }) : '',
  );
  const moorings = ships.map((ship, index) => line(at(pixels, ship.at), at(berths, index)));
  return (
    <>
      <path class="chart-lane" d={ports.join('')} />
      <path class="chart-leader" d={[...names, ...moorings].join('')} />
    </>
  );
}
