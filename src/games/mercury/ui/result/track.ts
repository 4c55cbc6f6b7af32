import { type Dot, isPort } from '../../data/board.ts';
import type { GameEvent } from '../../rules/events.ts';
import type { Setup } from '../../rules/setup.ts';
import { startPorts, voyageOf } from '../../rules/voyage.ts';

export interface Track {
  /** The dots sailed from port to port. A ship that a surprise moves leaves a gap, since she sailed no lane. */
  readonly legs: readonly (readonly Dot[])[];
  readonly starts: readonly Dot[];
  readonly ends: readonly Dot[];
}

export function trackOf(setup: Setup, events: readonly GameEvent[]): Track {
  const legs: Dot[][] = [];
  const underWay: (Dot[] | null)[] = [];
  const voyage = voyageOf(setup);
  const starts = voyage ? startPorts(voyage) : [];
  const ends = [...starts];
  for (const event of events) {
    if (event.type === 'placed') starts.push(event.port);
    if (event.type === 'placed' || event.type === 'sent') {
      ends[event.ship] = event.port;
      underWay[event.ship] = null;
    }
    if (event.type !== 'sailed') continue;
    const leg = underWay[event.ship] ?? event.path.slice(0, 1);
    if (leg.length === 1) legs.push(leg);
    leg.push(...event.path.slice(1));
    const end = leg.at(-1) ?? 0;
    ends[event.ship] = end;
    underWay[event.ship] = isPort(end) ? null : leg;
  }
  return { legs, starts, ends };
}
