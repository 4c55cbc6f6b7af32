import { at } from '../../../engine/lists.ts';
import type { Compartment, Place } from '../data/liner.ts';
import { SQUARES } from '../data/night.ts';
import type { Action } from '../rules/actions.ts';
import { isAboard, isClass, officerOf } from '../rules/cards.ts';
import { idsOf } from '../rules/changes.ts';
import { type Draft, startDraft } from '../rules/draft.ts';
import { checkDuty } from '../rules/duty.ts';
import type { GameEvent } from '../rules/events.ts';
import { perform } from '../rules/handlers.ts';
import { moveEveryone } from '../rules/movement.ts';
import { costFrom, wayBetween } from '../rules/paths.ts';
import { reviewOrders } from '../rules/progress.ts';
import { flood, playSquare } from '../rules/squares.ts';
import type { Card, Position } from '../rules/state.ts';
import { fieldOf, obstacleOf } from '../rules/walking.ts';

/** A card that has stood still this long is taken to be stuck. */
const PATIENCE = 4;

export interface Journey {
  readonly card: number;
  /** Every place on the way, from where it stands now. */
  readonly way: Place[];
  /** The turn on which its order is carried out, or null if it never is. */
  arrives: number | null;
  /** What keeps it from arriving, if cards do. */
  obstacle: Compartment | null;
}

export interface Forecast {
  readonly journeys: readonly Journey[];
  /** Passengers who would fall behind these officers. */
  readonly strayed: number;
  /** Those of these cards and their columns whom the water would overtake. */
  readonly drowned: number;
}

function hasArrived(position: Position, card: Card): boolean {
  if (!isAboard(card) || card.status === 'bridge') return false;
  if (position.stops.some((stop) => stop.reason === 'cut-off' && stop.card === card.id)) return false;
  if (card.order && card.order.type !== 'wait') return false;
  const field = fieldOf(position, card);
  return !field || costFrom(field, card.place) === 0;
}

function playMovement(draft: Draft): void {
  if (!moveEveryone(draft)) moveEveryone(draft);
  reviewOrders(draft);
  checkDuty(draft);
}

function beginNextTurn(draft: Draft): void {
  flood(draft);
  playSquare(draft);
  reviewOrders(draft);
}

/** Where these cards would get to after these actions, by the real rules, if no order changed and no die fell. */
export function forecast(position: Position, actions: readonly Action[], cards: readonly number[]): Forecast {
  const draft = startDraft({ ...position, stops: [], choice: null });
  const ahead = draft.position;
  for (const action of actions) perform(draft, action);
  const journeys: Journey[] = cards.map((card) => ({
    card,
    way: [at(position.cards, card).place],
    arrives: null,
    obstacle: null,
  }));
  for (let under = journeys; under.length > 0 && ahead.turn < SQUARES.sinking; ) {
    playMovement(draft);
    under = under.filter((journey) => {
      const card = at(ahead.cards, journey.card);
      if (hasArrived(ahead, card)) journey.arrives = ahead.turn;
      else if (card.blocked >= PATIENCE) journey.obstacle = obstacleOf(ahead, card);
      return journey.arrives === null && !journey.obstacle && card.status === 'free';
    });
    if (under.length > 0) beginNextTurn(draft);
  }
  return { journeys, ...tally(position, draft.events, journeys) };
}

function tally(
  position: Position,
  events: readonly GameEvent[],
  journeys: readonly Journey[],
): Omit<Forecast, 'journeys'> {
  const ours = (id: number): boolean => journeys.some(({ card }) => card === id);
  const isOurs = ({ kind }: Card): boolean => isClass(kind) && ours(officerOf(kind));
  const led = new Set(idsOf(position.cards.filter((card) => card.status === 'column' && isOurs(card))));
  const counts = { strayed: 0, drowned: 0 };
  for (const event of events) {
    if (event.type === 'strayed')
      counts.strayed += event.cards.filter((id) => isOurs(at(position.cards, id))).length;
    if (event.type === 'gone' && event.cause === 'flood')
      counts.drowned += event.cards.filter((id) => ours(id) || led.has(id)).length;
    if (event.type !== 'moved') continue;
    const journey = journeys.find(({ card }) => card === event.card);
    if (journey && event.turn <= (journey.arrives ?? SQUARES.last)) {
      journey.way.push(...wayBetween(event.gait, event.turn, event.from, event.to).slice(1));
    }
  }
  return counts;
}
