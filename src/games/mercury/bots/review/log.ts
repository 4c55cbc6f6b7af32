import { at } from '../../../../engine/lists.ts';
import { replay } from '../../../../engine/match.ts';
import { type Dot, isPort } from '../../data/board.ts';
import type { Action } from '../../rules/actions.ts';
import type { GameEvent } from '../../rules/events.ts';
import { mercury } from '../../rules/mercury.ts';
import { isSolo } from '../../rules/setup.ts';
import { NOWHERE, type State } from '../../rules/state.ts';
import type { ReviewInput } from './types.ts';

export interface Entry {
  readonly before: State;
  readonly action: Action;
  readonly events: readonly GameEvent[];
  readonly after: State;
}

export function entriesOf({ edition, setup, seed, actions }: ReviewInput): Entry[] {
  if (edition !== mercury.edition) throw new RangeError(`Mercury has no edition ${edition}`);
  if (!isSolo(setup)) throw new RangeError('Only a solo run can be reviewed');
  const entries: Entry[] = [];
  const replayed = replay(mercury, setup, seed, actions, ({ state, events }, action) => {
    const before = entries.at(-1)?.after ?? mercury.start(setup, seed);
    entries.push({ before, action, events, after: state });
  });
  if (!replayed.ok)
    throw new RangeError(`Action ${replayed.index + 1} of the run is refused: ${replayed.reason}`);
  return entries;
}

function* eventsOf(entries: readonly Entry[], from: number, ship: number): Generator<GameEvent> {
  for (const { events } of entries.slice(from)) {
    yield* events.filter((event) => 'ship' in event && event.ship === ship);
  }
}

/** The port that a ship went on to enter: the log's only word on where the player meant to go. */
export function nextPort(entries: readonly Entry[], from: number, ship: number): Dot | null {
  for (const event of eventsOf(entries, from, ship)) {
    if (event.type === 'sunk') break;
    if (event.type === 'sent' || event.type === 'placed') return event.port;
    const dot = event.type === 'sailed' ? event.path.at(-1) : undefined;
    if (dot !== undefined && isPort(dot)) return dot;
  }
  return null;
}

/** The dots that a ship sailed from a point of the log through so many ports. A surprise that moves it ends them. */
export function sailedFrom(entries: readonly Entry[], from: number, ship: number, ports: number): Dot[] {
  const start = at(at(entries, from).before.ships, ship).at;
  const dots = start === NOWHERE ? [] : [start];
  for (const event of eventsOf(entries, from, ship)) {
    if (event.type === 'sent' || event.type === 'sunk') break;
    if (event.type === 'placed') dots.push(event.port);
    if (event.type === 'sailed') dots.push(...event.path.slice(1));
    if (dots.slice(1).filter(isPort).length >= ports) break;
  }
  return dots;
}
