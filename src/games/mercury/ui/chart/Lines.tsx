import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { at } from '../../../../engine/lists.ts';
import {
  between,
  clamp,
  nearestCopy,
  type Point,
  span,
  toScreen,
  type View,
} from '../../../../ui/camera/view.ts';
import { type Dot, isPort } from '../../data/board.ts';
import { BLEED } from './boxes.ts';
import { CARGO_PAINT } from './colours.ts';
import { LANE_LINES, lineThrough, PLACES } from './lanes.ts';
import type { Layout } from './layout.ts';
import { pathOf } from './polylines.ts';
import { WORLD } from './projection.ts';
import type { ChartArrow, ChartCourse } from './props.ts';

/** A round cap makes each of these specks a disc. */
function specksAt(dots: readonly Dot[]): string {
  return dots
    .map((dot) => at(PLACES, dot))
    .map(({ x, y }) =>
      pathOf([
        { x, y },
        { x: x + 0.01, y },
      ]),
    )
    .join('');
}

const SEA_DOTS = [...PLACES.keys()].filter((dot) => !isPort(dot));
const LANES_PATH = LANE_LINES.map(pathOf).join('');
const DOTS_PATH = specksAt(SEA_DOTS);
const ORDER: readonly ChartCourse['kind'][] = ['played', 'better', 'queued', 'course'];

/** The west-to-east shifts of the copies of the world that a view shows. */
function copiesIn(view: View): number[] {
  const reach = (view.width / 2 + BLEED) / view.scale;
  return [...new Set([-reach, 0, reach].map((side) => nearestCopy(0, view.x + side, WORLD.width)))];
}

interface LanesProps {
  readonly view: View;
  readonly courses: readonly ChartCourse[];
}

/** Lanes, dots and courses. Their paths are in the chart's units, so moving them is one transform. */
export function Lanes({ view, courses }: LanesProps): JSX.Element {
  const drawn = useMemo(
    () =>
      ORDER.flatMap((kind) => courses.filter((course) => course.kind === kind && course.dots.length > 1)).map(
        ({ dots, kind }) => ({
          kind,
          line: pathOf(lineThrough(dots)),
          specks: specksAt(dots.filter((dot) => !isPort(dot))),
        }),
      ),
    [courses],
  );
  const pixel = 1 / view.scale;
  const dot = clamp(1.6 + view.scale * 0.75, 2.4, 9) * pixel;
  const course = clamp(2.2 + view.scale * 0.25, 2.4, 4) * pixel;
  const dashes: Partial<Record<ChartCourse['kind'], string>> = {
    queued: `${course * 1.4} ${course * 1.5}`,
    better: `${course * 3} ${course * 2}`,
  };
  return (
    <>
      <clipPath id="chart-world">
        <rect {...WORLD} />
      </clipPath>
      {copiesIn(view).map((shift) => {
        const { x, y } = toScreen(view, { x: shift, y: 0 });
        return (
          <g
            key={shift}
            class="chart-lines"
            clip-path="url(#chart-world)"
            transform={`translate(${x} ${y}) scale(${view.scale})`}
          >
            <path
              class="chart-lane"
              d={LANES_PATH}
              stroke-width={clamp(0.5 + view.scale * 0.1, 0.6, 1.2) * pixel}
            />
            <path class="chart-dot" d={DOTS_PATH} stroke-width={dot} />
            {dot > 4 * pixel && <path class="chart-dot-eye" d={DOTS_PATH} stroke-width={dot - 2.4 * pixel} />}
            {drawn.map(({ kind, line, specks }, index) => (
              <g key={index} class={`chart-${kind}`}>
                {kind !== 'better' && (
                  <path class="chart-casing" d={line} stroke-width={course + 2.5 * pixel} />
                )}
                <path
                  d={line}
                  stroke-width={kind === 'queued' ? course * 0.85 : course}
                  stroke-dasharray={dashes[kind]}
                />
                <path d={specks} stroke-width={dot + pixel} />
                {dot > 4 * pixel && (
                  <path class="chart-course-eye" d={specks} stroke-width={dot - 2.4 * pixel} />
                )}
              </g>
            ))}
          </g>
        );
      })}
    </>
  );
}

/** The chart's border, chequered by degrees, which shows when the window is taller than the world. */
export function Margins({ view }: { readonly view: View }): JSX.Element {
  const top = toScreen(view, { x: 0, y: WORLD.y });
  const bottom = top.y + WORLD.height * view.scale;
  const across = (y: number): string => `M${-BLEED} ${y}H${view.width + BLEED}`;
  const border = across(top.y) + across(bottom);
  return (
    <g>
      <path class="chart-margin" d={`${across(top.y)}v-2000H${-BLEED}z${across(bottom)}v2000H${-BLEED}z`} />
      <path class="chart-border" d={border} />
      <path
        class="chart-border-checks"
        d={border}
        stroke-dasharray={15 * view.scale}
        stroke-dashoffset={-top.x - BLEED}
      />
    </g>
  );
}

/** A curve that bows to one side, with a head that stops `clearance` short of its end. */
function arrowPath(from: Point, to: Point, clearance: number, head: number): string {
  const middle = between(from, to, 0.5);
  const bow = { x: middle.x + (to.y - from.y) * 0.2, y: middle.y - (to.x - from.x) * 0.2 };
  const tip = between(to, bow, Math.min(clearance / span(to, bow), 0.8));
  const [x, y] = [((bow.x - to.x) / span(to, bow)) * head, ((bow.y - to.y) / span(to, bow)) * head];
  return `M${from.x} ${from.y}Q${bow.x} ${bow.y} ${tip.x} ${tip.y}m${x + y / 2} ${y - x / 2}L${tip.x} ${tip.y}l${x - y / 2} ${y + x / 2}`;
}

interface ArrowsProps {
  readonly layout: Layout;
  readonly arrows: readonly ChartArrow[];
}

/** Each goes the short way round, so it may leave by one side and come back by the other. */
export function Arrows({ layout: { view, pixels, size }, arrows }: ArrowsProps): JSX.Element {
  const world = WORLD.width * view.scale;
  return (
    <g class="chart-lines">
      {arrows.map(({ from, to, colour, strong }, index) => {
        const [start, end] = [at(pixels, from), at(pixels, to)];
        const shift = nearestCopy(end.x, start.x, world) - end.x;
        const path = [...new Set([0, shift])]
          .map((back) =>
            arrowPath(
              { x: start.x - back, y: start.y },
              { x: end.x + shift - back, y: end.y },
              12 * size,
              strong ? 7 : 4.5,
            ),
          )
          .join('');
        return (
          from !== to && (
            <g
              key={index}
              stroke={CARGO_PAINT[colour]}
              class={`chart-arrow chart-${colour}${strong ? ' chart-strong' : ''}`}
            >
              {strong && <path class="chart-casing" d={path} stroke-width="4.5" />}
              <path d={path} />
            </g>
          )
        );
      })}
    </g>
  );
}
