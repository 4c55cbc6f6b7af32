import type { JSX } from 'preact';
import type { ReviewSoFar } from '../../bots/review/types.ts';

const WIDTH = 320;
const HEIGHT = 96;
const MARGIN = 12;
/** Room for the scale's figures. */
const LEFT = 40;
/** In moves, so that a clean run looks flat. */
const LEAST_SCALE = 10;

interface PlotProps {
  readonly review: ReviewSoFar;
  /** Best play, once it is known. */
  readonly best?: number;
  readonly label: string;
}

/** The projected finish at each move, above best play, with the findings numbered on the line. */
export function Plot({ review: { timeline, findings }, best, label }: PlotProps): JSX.Element | null {
  const [first, last] = [timeline[0], timeline.at(-1)];
  if (!first || !last) return null;
  const finishes = timeline.map(([, finish]) => finish);
  const base = best ?? Math.round(first[1]);
  const low = Math.min(base, ...finishes);
  const high = Math.round(Math.max(base + LEAST_SCALE, ...finishes));
  const across = (move: number): number => LEFT + (move / last[0]) * (WIDTH - LEFT - MARGIN);
  const down = (finish: number): number => MARGIN + ((high - finish) / (high - low)) * (HEIGHT - 2 * MARGIN);
  const line = `M${LEFT} ${down(first[1])}${timeline.map(([move, finish]) => `L${across(move)} ${down(finish)}`).join('')}`;
  return (
    <svg class="review-plot" viewBox={`0 0 ${WIDTH} ${HEIGHT}`} role="img" aria-label={label}>
      {[base, high].map((finish) => (
        <g key={finish} class="review-scale" transform={`translate(${LEFT} ${down(finish)})`}>
          <path d={`M0 0H${WIDTH - LEFT - MARGIN}`} />
          <text x="-11">{finish}</text>
        </g>
      ))}
      <path class="review-area" d={`${line}V${down(base)}H${LEFT}Z`} />
      <path class="review-line" d={line} />
      {findings
        .map(({ index, move }, place) => {
          const [marked, finish] = timeline.find(([later]) => later > move) ?? last;
          return (
            <g
              key={`${index} ${place}`}
              class="review-mark"
              transform={`translate(${across(marked)} ${down(finish)})`}
            >
              <circle r="9" />
              <text>{place + 1}</text>
            </g>
          );
        })
        .reverse()}
    </svg>
  );
}
