import type { JSX } from 'preact';
import { signed } from '../../../../ui/language/numbers.ts';
import type { RunReview } from '../../bots/index.ts';

const WIDTH = 320;
const HEIGHT = 96;
const MARGIN = 12;
/** Room for the scale's figures. */
const LEFT = 34;
/** In moves, so that a clean run looks flat. */
const LEAST_SCALE = 10;

/** What luck and decisions had cost at each move, with the findings numbered on the line. */
export function Plot({ review, label }: { review: RunReview; label: string }): JSX.Element {
  const { timeline, findings, moves } = review;
  const costs = timeline.map(([, cost]) => cost);
  const low = Math.min(0, ...costs);
  const high = Math.round(Math.max(LEAST_SCALE, ...costs));
  const across = (move: number): number => LEFT + (move / Math.max(1, moves)) * (WIDTH - LEFT - MARGIN);
  const down = (cost: number): number => MARGIN + ((high - cost) / (high - low)) * (HEIGHT - 2 * MARGIN);
  const line = `M${LEFT} ${down(0)}${timeline.map(([move, cost]) => `L${across(move)} ${down(cost)}`).join('')}`;
  return (
    <svg class="review-plot" viewBox={`0 0 ${WIDTH} ${HEIGHT}`} role="img" aria-label={label}>
      {[0, high].map((cost) => (
        <g key={cost} class="review-scale" transform={`translate(${LEFT} ${down(cost)})`}>
          <path d={`M0 0H${WIDTH - LEFT - MARGIN}`} />
          <text x="-11">{signed(cost)}</text>
        </g>
      ))}
      <path class="review-area" d={`${line}V${down(0)}Z`} />
      <path class="review-line" d={line} />
      {findings
        .map(({ index, move }, place) => {
          const [marked, cost] = timeline.find(([later]) => later > move) ?? [move, 0];
          return (
            <g
              key={`${index} ${place}`}
              class="review-mark"
              transform={`translate(${across(marked)} ${down(cost)})`}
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
