import type { GameEvent } from '../../rules/events.ts';
import type { Setup } from '../../rules/setup.ts';
import { clauseOf, seatOf } from '../texts/events.ts';

/** The chart and the dice show these, so words are kept for the rest. */
const ROUTINE: readonly GameEvent['type'][] = ['turn', 'thrown', 'sailed', 'sent', 'sunk'];

export function isNotable(event: GameEvent): boolean {
  return !ROUTINE.includes(event.type) && clauseOf(event) !== null;
}

/** The events from the start of a player's previous turn. */
export function sinceLastTurn(events: readonly GameEvent[], seat: number): GameEvent[] {
  const starts = events.flatMap((event, index) =>
    event.type === 'turn' && event.seat === seat ? [index] : [],
  );
  return events.slice(starts.at(-2) ?? 0);
}

export interface SeatNews {
  readonly seat: number;
  readonly dice: readonly number[];
  /** The weightiest first, since a line may be cut short. */
  readonly events: readonly GameEvent[];
}

const WEIGHTIEST_LAST: readonly GameEvent['type'][] = ['reserved', 'loaded', 'surprise', 'delivered'];

/** One entry a player, in the order played. The present player has one only for something notable. */
export function newsBySeat(setup: Setup, events: readonly GameEvent[], present: number): SeatNews[] {
  return setup.seats.flatMap((_, offset) => {
    const seat = (present + offset) % setup.seats.length;
    const own = events.filter((event) => seatOf(setup, event) === seat && event.type !== 'placed');
    const notable = own
      .filter(isNotable)
      .sort((first, second) => WEIGHTIEST_LAST.indexOf(second.type) - WEIGHTIEST_LAST.indexOf(first.type));
    const told =
      notable.length > 0 || offset === 0 ? notable : own.filter(({ type }) => type === 'sailed').slice(-1);
    return told.length > 0
      ? [{ seat, dice: own.findLast((event) => event.type === 'thrown')?.dice ?? [], events: told }]
      : [];
  });
}
