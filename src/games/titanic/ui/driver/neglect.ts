import { at } from '../../../../engine/lists.ts';
import { NEVER } from '../../bots/doubt.ts';
import type { Forecast } from '../../bots/forecast.ts';
import { arrival } from '../../bots/prospects.ts';
import type { GroupId } from '../../data/cards.ts';
import type { Action } from '../../rules/actions.ts';
import { emptyPlainSeats, stationOf } from '../../rules/boats.ts';
import { isAboard, leaderOf } from '../../rules/cards.ts';
import { lastCall, litTurns } from '../../rules/darkness.ts';
import { isIdle } from '../../rules/progress.ts';
import type { Boat, Card, Position } from '../../rules/state.ts';

/** What an order leaves undone. */
export type Neglect =
  | { readonly type: 'officer'; readonly officer: number }
  | { readonly type: 'group'; readonly group: GroupId }
  /** A boat, or all up to `last`, without the commander; or a boat without enough people for its seats. */
  | { readonly type: 'boat' | 'seats'; readonly boat: number; readonly last?: number }
  | { readonly type: 'boats' | 'empty' | 'command' };

/** How many throws the boat would have to spare if loading began on this turn. */
export function spareThrows(view: Position, boat: Boat, from: number): number {
  return litTurns(view.duty, from, lastCall(view.duty, boat.id)) - Math.max(1, emptyPlainSeats(boat));
}

/** Whether enough other cards to fill the boat are at its station, on their way in time, or yet to be told. */
export function isSupplied(
  view: Position,
  { courses }: Forecast,
  boat: Boat,
  without: readonly number[] = [],
): boolean {
  const [station, last] = [stationOf(boat), lastCall(view.duty, boat.id)];
  const coming = view.cards.filter((card) => {
    const course = at(courses, card.id);
    if (card.id === view.commander || !isAboard(card) || without.includes(card.id)) return false;
    if (course.bound) return course.at === station && (course.arrives ?? NEVER) <= last;
    return (
      card.place === station || (isIdle(view, leaderOf(view, card)) && arrival(view, card, station) <= last)
    );
  });
  return coming.length >= emptyPlainSeats(boat);
}

/** The earliest boat that cannot be filled without these cards, and that they might reach in time. */
export function shortBoat(view: Position, ahead: Forecast, party: readonly number[]): Boat | undefined {
  const leaders = party.map((id) => at(view.cards, id)).filter(({ status }) => status === 'free');
  return view.boats.find(
    (boat) =>
      boat.status === 'open' &&
      boat.id >= (view.loading ?? 0) &&
      leaders.some((card) => spareThrows(view, boat, arrival(view, card, stationOf(boat))) >= 0) &&
      !isSupplied(view, ahead, boat, party),
  );
}

/** What a card would give up for its next errand. */
export function dropped(view: Position, { id, order }: Card, next?: Action): Neglect | null {
  if (order?.type === 'brief')
    return next?.type === 'brief' && next.officer === order.officer
      ? null
      : { type: 'officer', officer: order.officer };
  if (order?.type === 'fetch') return { type: 'group', group: order.group };
  return id === view.commander && view.loading !== null ? { type: 'boat', boat: view.loading } : null;
}
