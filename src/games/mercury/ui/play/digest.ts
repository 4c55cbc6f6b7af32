import type { GameEvent } from '../../rules/events.ts';
import type { Setup } from '../../rules/setup.ts';
import { clauseOf, seatOf } from '../texts/events.ts';

/** The chart and the dice show these, so words are kept for the rest. */
const ROUTINE: readonly GameEvent['type'][] = ['turn', 'thrown', 'sailed', 'sent', 'sunk'];

export function isNotable(event: GameEvent): boolean {
  return !ROUTINE.includes(event.type) && clauseOf(event) !== null;
}

export interface SeatNews {
  readonly seat: number;
  readonly dice: readonly number[];
  readonly events: readonly GameEvent[];
}

/** Each player's latest turn in the order played, starting from the present player's previous one. */
export function sinceLastTurn(setup: Setup, events: readonly GameEvent[], seat: number): SeatNews[] {
  const starts = events.flatMap((event, index) =>
    event.type === 'turn' && event.seat === seat ? [index] : [],
  );
  const news: { seat: number; dice: readonly number[]; events: GameEvent[] }[] = [];
  for (const event of events.slice(starts.at(-2) ?? 0)) {
    const owner = seatOf(setup, event) ?? news.at(-1)?.seat ?? seat;
    if (news.at(-1)?.seat !== owner) news.push({ seat: owner, dice: [], events: [] });
    const entry = news.at(-1);
    if (entry && event.type === 'thrown') entry.dice = event.dice;
    else if (event.type !== 'turn' && event.type !== 'placed') entry?.events.push(event);
  }
  return news.filter((entry) =>
    entry.seat === seat ? entry.events.some(isNotable) : entry.events.length > 0,
  );
}
