import { type Point, span } from '../../../../ui/camera/view.ts';
import { type Dot, isPort } from '../../data/board.ts';
import { boxAt, overlap } from './boxes.ts';
import type { Layout } from './layout.ts';
import type { ChartMark } from './props.ts';

const FINGERTIP = 24;
/** A mark or a port wins over a plain dot that is nearer by up to this many pixels. */
const MARK_PULL = 24;
const PORT_PULL = 12;
/** A tap this close to a port means that port, whatever is marked beside it. */
const EXACT_HIT = 6;

/** The dot that a tap means. A port's name counts as the port. */
export function dotTapped(layout: Layout, marks: readonly ChartMark[], tap: Point): Dot | null {
  const named = layout.labels.find((label) => overlap(label, boxAt(tap, 4)))?.dot;
  let tapped: Dot | null = null;
  let best = Infinity;
  for (const [dot, pixel] of layout.pixels.entries()) {
    const away = Math.min(span(pixel, tap), dot === named ? PORT_PULL : Infinity);
    const favoured = marks.some((mark) => mark.dot === dot) || (isPort(dot) && away < EXACT_HIT);
    const cost = away - (favoured ? MARK_PULL : isPort(dot) ? PORT_PULL : 0);
    if (away <= FINGERTIP && cost < best) [tapped, best] = [dot, cost];
  }
  return tapped;
}
