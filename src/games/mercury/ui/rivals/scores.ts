import { at } from '../../../../engine/lists.ts';
import type { GameEvent } from '../../rules/events.ts';
import { standings } from '../../rules/outcome.ts';
import type { Setup } from '../../rules/setup.ts';
import type { Player, Table } from '../../rules/state.ts';
import { seatOf } from '../texts/events.ts';

/** What the variant is won on. */
export function scoreOf({ variant }: Setup, { cash, counted }: Player): number {
  return variant === 'business' ? cash : counted;
}

/** Those who would win if the game ended now. Nobody leads while all are level, or several are level on nothing. */
export function leadersOf(table: Table): number[] {
  const first = standings(table).filter(({ place }) => place === 1);
  const plain =
    first.length === 1 || (first.length < table.players.length && scoreOf(table.setup, at(first, 0)) > 0);
  return plain ? first.map(({ seat }) => seat) : [];
}

/** By seat: the score at the start, and after each round. */
export function scoresByRound(setup: Setup, events: readonly GameEvent[]): number[][] {
  const lines = setup.seats.map(() => [0]);
  for (const event of events) {
    if (event.type === 'turn' && event.seat === 0)
      for (const line of lines) line.push(at(line, line.length - 1));
    const cash = event.type === 'cash' ? event.amount : 0;
    const gain = setup.variant === 'business' ? cash : Number(event.type === 'delivered' && event.counted);
    const line = at(lines, seatOf(setup, event) ?? 0);
    line[line.length - 1] = at(line, line.length - 1) + gain;
  }
  return lines;
}
