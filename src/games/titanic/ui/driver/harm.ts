import { at } from '../../../../engine/lists.ts';
import { NEVER } from '../../bots/doubt.ts';
import { type Forecast, fails, hangsOnOthers } from '../../bots/forecast.ts';
import { groupsOf, isClass, leaderOf, officerOf, waitingIn } from '../../rules/cards.ts';
import { idsOf } from '../../rules/changes.ts';
import type { Card, Position } from '../../rules/state.ts';
import { isSure } from './outcome.ts';

/** What an order does to cards that it is not given to. */
export interface Harm {
  /** Never said as certain, since these can still be given orders of their own. */
  readonly doomed: readonly number[];
  readonly strayed: readonly number[];
  readonly delayed: readonly number[];
  readonly turns: number;
  /** The engine-room duty fails by it. */
  readonly dark: boolean;
  readonly sure: boolean;
}

export const NO_HARM: Harm = { doomed: [], strayed: [], delayed: [], turns: 0, dark: false, sure: true };

function spares({ courses, end }: Forecast, { id, status, order }: Card, turn: number): boolean {
  const { lost, arrives } = at(courses, id);
  // T30: the sailor on watch has a second walk to come.
  const done = arrives !== null && status !== 'watch' && order?.type !== 'duty';
  return !lost && (done || end.turn >= turn);
}

/** The card, its officer, or one in the way of either is held up by someone who will be asked for an order. */
function mayYetPass(view: Position, { courses }: Forecast, id: number): boolean {
  const found = new Set([id]);
  for (const one of found) {
    const course = at(courses, one);
    if (hangsOnOthers(course)) return true;
    found.add(leaderOf(view, at(view.cards, one)).id);
    for (const other of course.halts.at(-1)?.behind ?? []) found.add(other);
  }
  return false;
}

/** Waiting cards can still be sent for, if whoever would come is free before the water takes the first. */
function isBeyondHelp(view: Position, { courses }: Forecast, card: Card): boolean {
  const sent = isClass(card.kind) ? officerOf(card.kind) : view.commander;
  if (at(courses, card.id).reached !== null || sent === null) return true;
  const group = isClass(card.kind) ? waitingIn(view, card.group) : [card];
  const first = Math.min(...group.map(({ id }) => at(courses, id).lost?.turn ?? NEVER));
  const { bound, released } = at(courses, sent);
  return bound && (released ?? NEVER) + 1 >= first;
}

/** T12: with an officer go the passengers whom he has not reached. */
export function withPassengers(view: Position, { courses }: Forecast, id: number): number[] {
  const waiting = idsOf(groupsOf(at(view.cards, id)).flatMap((group) => waitingIn(view, group)));
  return [id, ...waiting.filter((other) => at(courses, other).reached === null)];
}

/**
 * `present` is the forecast that delays are counted from. A card is doomed by an order if `present` or
 * any of the `others` would spare it.
 */
export function harmOf(
  view: Position,
  ahead: Forecast,
  cards: readonly number[],
  redirected: readonly number[],
  present: Forecast,
  others: readonly Forecast[],
): Harm {
  const [doomed, strayed, delayed]: [number[], number[], number[]] = [[], [], []];
  let turns = 0;
  let open = false;
  for (const card of view.cards) {
    const { id } = card;
    if (cards.includes(id)) continue;
    const [course, before] = [at(ahead.courses, id), at(present.courses, id)];
    if (!course.bound) {
      if (before.reached !== null && !fails(before) && fails(course) && isBeyondHelp(view, ahead, card))
        doomed.push(id);
    } else if (mayYetPass(view, ahead, id)) {
      if (
        course.halts.some(({ behind }) => behind.some((other) => cards.includes(other))) &&
        !hangsOnOthers(before) &&
        !redirected.includes(id)
      ) {
        delayed.push(id);
        open = true;
      }
    } else if (fails(course)) {
      if ([present, ...others].some((other) => spares(other, card, course.lost?.turn ?? NEVER)))
        doomed.push(id);
    } else if (course.strays && !before.strays) strayed.push(id);
    else if (
      !redirected.includes(id) &&
      before.arrives !== null &&
      (course.arrives ?? ahead.end.turn) > before.arrives
    ) {
      delayed.push(id);
      turns = Math.max(turns, (course.arrives ?? ahead.end.turn) - before.arrives);
    }
  }
  const all = new Set(doomed.flatMap((id) => withPassengers(view, ahead, id)));
  return {
    doomed: [...all].filter((id) => !cards.includes(id)),
    strayed,
    delayed,
    turns,
    dark: present.end.duty === 'met' && ahead.end.duty.startsWith('missed'),
    sure: !open && [...strayed, ...delayed].every((id) => isSure(ahead, id) && isSure(present, id)),
  };
}
