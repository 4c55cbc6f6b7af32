import { at } from '../../../../engine/lists.ts';
import type { GameEvent } from '../../rules/events.ts';
import { isSolo } from '../../rules/setup.ts';
import type { Table } from '../../rules/state.ts';
import { clauseOf, seatOf } from '../texts/events.ts';

/** The chart and the dice show these, so words are kept for the rest. */
const ROUTINE: readonly GameEvent['type'][] = ['turn', 'thrown', 'sailed', 'sent', 'sunk'];

export function isNotable(event: GameEvent): boolean {
  return !ROUTINE.includes(event.type) && clauseOf(event, 'record') !== null;
}

/** The events from the start of a player's previous turn. */
export function sinceLastTurn(events: readonly GameEvent[], seat: number): GameEvent[] {
  const starts = events.flatMap((event, index) =>
    event.type === 'turn' && event.seat === seat ? [index] : [],
  );
  return events.slice(starts.at(-2) ?? 0);
}

export interface Fact {
  /** Null for everybody's. */
  readonly seat: number | null;
  readonly event: GameEvent;
  /** The player's counted deliveries once it had happened. */
  readonly count: number;
}

const WEIGHTIEST_LAST: readonly GameEvent['type'][] = [
  'sailed',
  'stayed',
  'cash',
  'looked',
  'gave-back',
  'missed',
  'reserved',
  'loaded',
  'laid-out',
  'delivered',
  'surprise',
  'ended',
];

/**
 * What is worth telling of the latest events: the weightiest first, and then the newest. A repeated fine or missed
 * move is told once. A rival with nothing else to tell has her last move.
 */
export function factsOf({ setup, players }: Table, events: readonly GameEvent[], reader: number): Fact[] {
  const counts = players.map(({ counted }) => counted);
  const facts = new Map<string | GameEvent, Fact>();
  for (const event of events.toReversed()) {
    const seat = seatOf(setup, event);
    const count = at(counts, seat ?? 0);
    if (event.type === 'delivered' && event.counted) counts[seat ?? 0] = count - 1;
    const told = event.type === 'sailed' ? seat !== reader : isNotable(event);
    if (!told || !WEIGHTIEST_LAST.includes(event.type) || (event.type === 'loaded' && isSolo(setup)))
      continue;
    const repeats = event.type === 'sailed' || event.type === 'missed' || event.type === 'stayed';
    const key =
      event.type === 'cash'
        ? `${seat} ${event.cause} ${event.dot}`
        : repeats
          ? `${seat} ${event.type}`
          : event;
    const later = facts.get(key)?.event;
    const summed =
      event.type === 'cash' && later?.type === 'cash'
        ? { ...event, amount: event.amount + later.amount }
        : later;
    facts.set(key, { seat, event: summed ?? event, count });
  }
  const all = [...facts.values()];
  return all
    .filter(
      (fact) =>
        fact.event.type !== 'sailed' || all.every((other) => other === fact || other.seat !== fact.seat),
    )
    .sort(
      (one, other) => WEIGHTIEST_LAST.indexOf(other.event.type) - WEIGHTIEST_LAST.indexOf(one.event.type),
    );
}
