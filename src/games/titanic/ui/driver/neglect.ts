import { at } from '../../../../engine/lists.ts';
import { NEVER } from '../../bots/doubt.ts';
import type { Forecast } from '../../bots/forecast.ts';
import { arrival } from '../../bots/prospects.ts';
import { CAPTAIN, type GroupId, OFFICERS } from '../../data/cards.ts';
import { SQUARES } from '../../data/night.ts';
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
  /** Waiting passengers whose officer leaves the liner. */
  | { readonly type: 'abandoned'; readonly cards: readonly number[] }
  /** A boat, or all up to `last`, without the commander; or a boat without enough people for its seats. */
  | { readonly type: 'boat' | 'seats'; readonly boat: number; readonly last?: number }
  | { readonly type: 'boats' | 'empty' | 'command' | 'goal' };

/** T27, T28: the first turn on which an officer could load this boat in the captain's place. */
function reliefTurn(view: Position, boat: Boat): number {
  const turns = OFFICERS.map((id) => {
    const officer = at(view.cards, id);
    const turn = id === OFFICERS[0] ? SQUARES.bridge : SQUARES.succession;
    if (!isAboard(officer)) return NEVER;
    return Math.max(
      turn,
      arrival(officer.status === 'waiting' ? { ...view, turn } : view, officer, stationOf(boat)),
    );
  });
  return Math.min(NEVER, ...turns);
}

/** How many throws the boat would have to spare if loading began on this turn. */
export function spareThrows(view: Position, boat: Boat, from: number): number {
  const last = lastCall(view.duty, boat.id);
  const idle =
    view.commander === CAPTAIN && last >= SQUARES.bridge
      ? litTurns(view.duty, Math.max(from, SQUARES.bridge), Math.min(last, reliefTurn(view, boat) - 1))
      : 0;
  return litTurns(view.duty, from, last) - idle - Math.max(1, emptyPlainSeats(boat));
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

/** The earliest boat that needs these cards, and that they and the commander might reach in time. */
export function shortBoat(view: Position, ahead: Forecast, party: readonly number[]): Boat | undefined {
  const leaders = party.map((id) => at(view.cards, id)).filter(({ status }) => status === 'free');
  const commanders = view.cards.filter(({ id }) => id === view.commander);
  return view.boats.find((boat) => {
    const inTime = (card: Card): boolean =>
      spareThrows(view, boat, arrival(view, card, stationOf(boat))) >= 0;
    return (
      boat.status === 'open' &&
      boat.id >= (view.loading ?? 0) &&
      leaders.some(inTime) &&
      commanders.some(inTime) &&
      !isSupplied(view, ahead, boat, party)
    );
  });
}

/** What a card would give up for its next errand. */
export function dropped(view: Position, { id, order }: Card, next?: Action | null): Neglect | null {
  if (order?.type === 'brief')
    return next?.type === 'brief' && next.officer === order.officer
      ? null
      : { type: 'officer', officer: order.officer };
  if (order?.type === 'fetch') return { type: 'group', group: order.group };
  return id === view.commander && view.loading !== null ? { type: 'boat', boat: view.loading } : null;
}
