import { at, lowest } from '../../../../engine/lists.ts';
import type { Course, Halt } from '../../bots/courses.ts';
import { NEVER } from '../../bots/doubt.ts';
import { type Forecast, fails } from '../../bots/forecast.ts';
import { type Place, STATIONS } from '../../data/liner.ts';
import { emptyPlainSeats, stationOf } from '../../rules/boats.ts';
import { lastCall } from '../../rules/darkness.ts';
import type { Position } from '../../rules/state.ts';

/** A queue is no jam. A card is stuck once it has stood this many turns behind others. */
export const STUCK_TURNS = 2;

export interface Jam extends Halt {
  readonly card: number;
  readonly until: number;
}

/** What a forecast holds for the cards of one order. */
export interface Outcome {
  readonly arrived: readonly number[];
  /** When the last of those arrives. */
  readonly arrives: number | null;
  readonly lost: readonly number[];
  /** Those who fall behind their officer, and live. */
  readonly strayed: readonly number[];
  /** Those who come too late for the station's boats, or never get there. */
  readonly missed: readonly number[];
  /** The earliest boat that all who arrive are in time for. */
  readonly boat: { readonly id: number; readonly mayLeave: boolean } | null;
  readonly jam: Jam | null;
  /** No die and no later choice can change any of this. */
  readonly sure: boolean;
}

export function isSure({ courses, doubt, end }: Forecast, id: number): boolean {
  const course = at(courses, id);
  const settled = fails(course) ? course.lost?.turn : (course.arrives ?? course.released);
  return (settled ?? end.turn) < at(doubt, id);
}

/** The longest that any of these cards stands behind others. */
export function jamOf({ courses }: Forecast, cards: readonly number[]): Jam | null {
  const stood = cards.map((card) => ({
    card,
    halts: at(courses, card).halts.filter(({ behind }) => behind.some((id) => !cards.includes(id))),
  }));
  const { card = 0, halts = [] } = lowest(stood, (one) => -one.halts.length) ?? {};
  if (halts.length < STUCK_TURNS) return null;
  const { turn: until, place, behind, passing } = at(halts, halts.length - 1);
  const { turn } = halts.find((halt) => halt.place === place) ?? at(halts, 0);
  return { card, turn, until, place, passing, behind: behind.filter((id) => !cards.includes(id)) };
}

function boatFor(view: Position, { end, throws }: Forecast, goal: Place, turn: number): Outcome['boat'] {
  const boats = view.boats
    .filter(
      (boat) => boat.status === 'open' && stationOf(boat) === goal && lastCall(end.duty, boat.id) >= turn,
    )
    .map((boat) => ({
      id: boat.id,
      mayLeave:
        view.loading === boat.id &&
        turn > view.turn &&
        throws.filter((thrown) => thrown < turn).length >= emptyPlainSeats(boat),
    }));
  return boats.find(({ mayLeave }) => !mayLeave) ?? boats[0] ?? null;
}

export function outcomeOf(view: Position, ahead: Forecast, cards: readonly number[], goal?: Place): Outcome {
  // An errand to a waiting card ends when it is reached, whatever it is to do afterwards.
  const courseOf = (id: number): Readonly<Course> => {
    const course = at(ahead.courses, id);
    const { reached, lost, watch } = course;
    if (watch !== null) return { ...course, arrives: watch, released: watch };
    const later =
      reached !== null &&
      goal === undefined &&
      (lost?.turn ?? NEVER) > reached + 1 &&
      (course.strays?.turn ?? NEVER) > reached;
    return later ? { ...course, arrives: reached, released: reached, strays: null } : course;
  };
  const where = (test: (course: Readonly<Course>) => boolean): number[] =>
    cards.filter((id) => test(courseOf(id)));
  const station = goal !== undefined && STATIONS.includes(goal) ? goal : null;
  const comes = ({ arrives }: Readonly<Course>): boolean =>
    arrives !== null && (station === null || boatFor(view, ahead, station, arrives) !== null);
  const arrived = where((course) => !fails(course) && !course.strays && comes(course));
  const arrives = Math.max(...arrived.map((id) => courseOf(id).arrives ?? NEVER));
  return {
    arrived,
    arrives: arrived.length > 0 ? arrives : null,
    lost: where(fails),
    strayed: where((course) => !fails(course) && course.strays !== null),
    missed: where((course) => course.bound && !fails(course) && !course.strays && !comes(course)),
    boat: station !== null && arrived.length > 0 ? boatFor(view, ahead, station, arrives) : null,
    jam: jamOf(ahead, cards),
    sure: cards.every((id) => isSure(ahead, id)),
  };
}
