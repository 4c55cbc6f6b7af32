import type { JSX } from 'preact';
import type { Place } from '../../data/liner.ts';
import { boxOfPlace, pointsOf } from './geometry.ts';

/** What the play screen points out on the board. */
export interface Marks {
  /** Cards with a ring round them. */
  readonly cards: readonly number[];
  /** The ways that the order in question would take. */
  readonly preview: readonly (readonly Place[])[];
  /** The ways of the standing orders. */
  readonly ways: readonly (readonly Place[])[];
  /** Where a card may be put by hand. */
  readonly targets: readonly Place[];
  /** Full places that block someone. */
  readonly obstacles: readonly Place[];
  /** On a future turn: who is lost by then, who is stuck, and whose place a die could change. */
  readonly future?: {
    readonly lost: readonly number[];
    readonly stuck: readonly number[];
    readonly unsure: readonly number[];
  };
}

export const NO_MARKS: Marks = { cards: [], preview: [], ways: [], targets: [], obstacles: [] };

function lines(ways: Marks['ways']): string {
  return ways
    .map(
      (way) =>
        `M${pointsOf(way)
          .map(({ x, y }) => `${x} ${y}`)
          .join('L')}`,
    )
    .join('');
}

function outlines(places: readonly Place[]): string {
  return places
    .map(boxOfPlace)
    .map(({ x, y, width, height }) => `M${x + 2} ${y + 2}h${width - 4}v${height - 4}h${4 - width}z`)
    .join('');
}

export function MarksLayer({ marks }: { marks: Marks }): JSX.Element {
  const ends = marks.preview.flatMap((way) => (way.length > 1 ? way.slice(-1) : []));
  return (
    <g class="liner-marks">
      <path class="liner-way" d={lines(marks.ways)} />
      <path class="liner-preview-edge" d={lines(marks.preview)} />
      <path class="liner-preview" d={lines(marks.preview)} />
      <path class="liner-target" d={outlines([...new Set([...marks.targets, ...ends])])} />
      <path class="liner-obstacle" d={outlines(marks.obstacles)} />
    </g>
  );
}
