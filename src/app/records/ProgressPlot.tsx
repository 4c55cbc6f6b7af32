import type { JSX } from 'preact';
import { lowest } from '../../engine/lists.ts';
import type { SaveHeader } from '../../storage/save.ts';
import type { PlotPoint } from './plot.ts';
import { recordTexts } from './texts.ts';

const [WIDTH, HEIGHT, EDGE] = [300, 76, 7];

interface ProgressPlotProps {
  readonly points: readonly PlotPoint[];
  describe(run: SaveHeader): string;
}

export function ProgressPlot({ points, describe }: ProgressPlotProps): JSX.Element | null {
  const texts = recordTexts.value;
  const best = lowest(points, ({ depth }) => depth);
  const worst = lowest(points, ({ depth }) => -depth);
  if (!best || !worst || points.length < 2) return null;
  const dots = points.map((point, index) => ({
    ...point,
    x: EDGE + (index * (WIDTH - 2 * EDGE)) / (points.length - 1),
    y: EDGE + point.depth * (HEIGHT - 2 * EDGE),
  }));
  return (
    <figure class="panel plot">
      <figcaption>
        <b>{texts.plot}</b> <small>{texts.plotLegend}</small>
      </figcaption>
      <small aria-hidden="true">{describe(best.run)}</small>
      <svg
        viewBox={`0 0 ${WIDTH} ${HEIGHT}`}
        role="img"
        aria-label={texts.plotSummary(points.length, describe(best.run), describe(worst.run))}
      >
        <path d={`M0 ${EDGE}H${WIDTH}M0 ${HEIGHT - EDGE}H${WIDTH}`} />
        <polyline points={dots.map(({ x, y }) => `${x},${y}`).join(' ')} />
        {dots.map(({ run, x, y, isRecord }) => (
          <circle key={run.id} class={isRecord ? 'record' : undefined} cx={x} cy={y} r={isRecord ? 5 : 2.5} />
        ))}
      </svg>
      {worst !== best && <small aria-hidden="true">{describe(worst.run)}</small>}
    </figure>
  );
}
