import { at } from '../../../engine/lists.ts';
import { SQUARES } from '../data/night.ts';
import type { Action } from '../rules/actions.ts';
import { isDark, litTurns } from '../rules/darkness.ts';
import { type Draft, startDraft } from '../rules/draft.ts';
import type { GameEvent } from '../rules/events.ts';
import { perform } from '../rules/handlers.ts';
import { moveEveryone } from '../rules/movement.ts';
import { reviewOrders } from '../rules/progress.ts';
import type { Position } from '../rules/state.ts';
import { finishTurn } from '../rules/turn.ts';
import { type Course, Courses } from './courses.ts';
import { Doubt } from './doubt.ts';
import { type Intent, keepManners, takeUpOrders } from './intents.ts';

/** The look ahead shows at least this many turns after the present one. */
export const TURNS_AHEAD = 6;

/** The last of those turns. Dark ones do not count, since nobody can get away on them. */
export function horizonOf({ turn, duty }: Position): number {
  return turn + 2 * TURNS_AHEAD - litTurns(duty, turn + 1, turn + TURNS_AHEAD);
}

/** What is added to the standing orders. */
export interface Orders {
  readonly actions: readonly Action[];
  /** All the intents that then stand. */
  readonly intents: readonly Intent[];
}

/** How far a forecast goes. */
export interface Reach {
  /** It goes on until these cards, and any that they hold up, have done their errands. By default, all. */
  readonly watched?: readonly number[];
  /** And at least to this turn. */
  readonly least?: number;
  /** It keeps the table as it stands after each turn's movement. */
  readonly framed?: boolean;
}

/** The card is lost before it could be given another order. */
export function fails({ lost, released }: Readonly<Course>): boolean {
  return lost !== null && (released === null || lost.turn <= released + 1);
}

/** The card is held up by one that will be asked for an order first, so its trouble may well pass. */
export function hangsOnOthers({ halts, strays }: Readonly<Course>): boolean {
  return strays?.passing === true || halts.some(({ passing }) => passing);
}

export interface Forecast {
  readonly courses: readonly Readonly<Course>[];
  /** For each card, the first turn on which a die or a later choice could make it fare otherwise. */
  readonly doubt: readonly number[];
  /** The turns on which the commander would throw, if the boat did not go sooner. */
  readonly throws: readonly number[];
  readonly events: readonly GameEvent[];
  readonly end: Position;
  /** Those that still stand at the end. */
  readonly intents: readonly Intent[];
  readonly frames: readonly Position[];
}

/** A choice that the players have yet to make is answered anyhow, and all that it could touch is in doubt. */
function passChoices(draft: Draft, doubt: Doubt, intents: readonly Intent[]): void {
  const { position } = draft;
  for (let { choice } = position; choice; { choice } = position) {
    if (choice.type === 'launch') perform(draft, { type: 'hold', boat: choice.boat });
    else {
      const like = choice.cards.map((id) => at(position.cards, id));
      // T28: command releases an officer, and an errand that he has in hand could take him anywhere.
      const errand =
        choice.type === 'successor' &&
        like.some(({ id, status }) => status === 'waiting' && intents.some(({ card }) => card === id));
      for (const card of position.cards) {
        if (errand || like.some(({ kind, place }) => kind === card.kind && place === card.place))
          doubt.add(card, position.turn);
      }
      perform(draft, { type: 'choose', card: at(choice.cards, 0) });
    }
  }
}

/**
 * Plays the real turns forward with all standing orders and these, as if nobody gave another. It has no
 * dice: every throw is passed over, and `doubt` says what one could change.
 */
export function forecast(
  view: Position,
  orders: Orders,
  { watched, least = view.turn, framed }: Reach = {},
): Forecast {
  const draft = startDraft(view);
  const { position, events } = draft;
  const doubt = new Doubt(position);
  const courses = new Courses(position, events, watched);
  const frames: Position[] = [];
  let { intents } = orders;
  let until = least;
  position.stops = [];
  for (const action of orders.actions) perform(draft, action);
  passChoices(draft, doubt, intents);
  while (!position.over && position.turn < SQUARES.sinking) {
    if (intents.length > 0) ({ intents } = takeUpOrders(draft, intents));
    courses.readEvents();
    const errands = courses.readErrands();
    if (errands) until = Math.max(until, position.turn + (errands === 'cut-off' ? TURNS_AHEAD : 0));
    if (position.turn > until) break;
    position.stops = [];
    doubt.beforeMovement();
    if (intents.length > 0) keepManners(draft, intents);
    const whole = moveEveryone(draft);
    courses.readEvents();
    courses.readProgress(whole && !isDark(position.duty, position.turn));
    if (whole) {
      doubt.afterMovement();
      if (framed) frames.push(startDraft(position).position);
      finishTurn(draft);
      passChoices(draft, doubt, intents);
    } else reviewOrders(draft);
  }
  courses.readEvents();
  return {
    courses: courses.all,
    doubt: doubt.from,
    throws: doubt.throws,
    events,
    end: position,
    intents,
    frames,
  };
}
