import type { JSX } from 'preact';
import { at } from '../../../../engine/lists.ts';
import { number } from '../../../../ui/language/numbers.ts';
import { standings } from '../../rules/outcome.ts';
import type { Table } from '../../rules/state.ts';
import { SHIP_PAINT } from '../chart/shapes.ts';
import { Roundel } from '../chart/symbols.tsx';
import { menuTexts } from '../texts/menu.ts';
import { rivalTexts } from '../texts/rivals.ts';

const [WIDTH, RIGHT, TOP, BOTTOM] = [300, 272, 16, 122];
/** Between the middles of two marks. */
const GAP = 16;

/** A line a player, each ending in her mark. `lines` hold the scores by round. */
export function RacePlot({ table, lines }: { table: Table; lines: readonly number[][] }): JSX.Element {
  const { setup } = table;
  const rounds = at(lines, 0).length - 1;
  const [least, most] = [Math.min(...lines.flat()), Math.max(1, ...lines.flat())];
  const yOf = (score: number): number => BOTTOM - ((score - least) / (most - least)) * (BOTTOM - TOP);
  const ends = standings(table).map(({ seat }) => ({
    seat,
    line: at(lines, seat),
    y: yOf(at(at(lines, seat), rounds)),
  }));
  // Marks that would hide each other move down, as far as leaves room for the rest.
  let above = -Infinity;
  const marks = ends.map(({ y }, place) => {
    above = Math.min(Math.max(y, above + GAP), BOTTOM - (ends.length - 1 - place) * GAP);
    return above;
  });
  const title = rivalTexts.value.race[setup.variant];
  return (
    <svg class="race-plot" viewBox={`0 0 ${WIDTH} 140`} role="img" aria-label={title}>
      <path class="axis" d={`M0 ${TOP}H${RIGHT}M0 ${yOf(0)}H${RIGHT}`} />
      <text y={TOP - 5}>{number(most)}</text>
      <text y="137">{title}</text>
      <text x={RIGHT} y="137" text-anchor="end">{`${menuTexts.value.round} ${rounds}`}</text>
      {ends
        .map(({ line, seat, y }, place) => {
          const { colour } = at(setup.seats, seat);
          const points = line.map((score, round) => `${(round / rounds) * RIGHT} ${yOf(score)}`);
          const path = `M${points.join('L')}`;
          return (
            <g key={seat}>
              <path class="leader" d={`M${RIGHT} ${y}L${WIDTH - 12} ${at(marks, place)}`} />
              <path class="edge" d={path} />
              <path d={path} stroke={SHIP_PAINT[colour]} />
              <g transform={`translate(${WIDTH - 8} ${at(marks, place)})`}>
                <Roundel colour={colour} />
              </g>
            </g>
          );
        })
        .reverse()}
    </svg>
  );
}
