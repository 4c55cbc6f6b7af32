import { at } from '../../../../engine/lists.ts';
import { compareScores } from '../../../../engine/rules.ts';
import { NEVER } from '../../bots/doubt.ts';
import { type Forecast, forecast, horizonOf, type Orders, type Reach } from '../../bots/forecast.ts';
import type { Intent, Manner } from '../../bots/intents.ts';
import type { Place } from '../../data/liner.ts';
import { type Action, encode } from '../../rules/actions.ts';
import { stationOf } from '../../rules/boats.ts';
import { leaderOf } from '../../rules/cards.ts';
import { idsOf } from '../../rules/changes.ts';
import { startDraft } from '../../rules/draft.ts';
import { perform } from '../../rules/handlers.ts';
import { orderedBy } from '../../rules/orders.ts';
import type { Position } from '../../rules/state.ts';
import { type Harm, harmOf, NO_HARM } from './harm.ts';
import type { Neglect } from './neglect.ts';
import { type Outcome, outcomeOf } from './outcome.ts';
import { strandedBy } from './way-back.ts';

/** The table with every standing order: those in the view, and the intents beside it. */
export interface Situation {
  readonly view: Position;
  readonly intents: readonly Intent[];
}

/** What is added to an order to get its cards through. */
export interface Help {
  readonly type: Manner | 'stay' | 'clear' | 'onward' | 'leave';
  readonly cards: readonly number[];
}

export interface Proposal extends Omit<Reach, 'framed'> {
  /** The order that names the row. Null for one that only helps the present orders, or declines. */
  readonly order: Action | null;
  readonly actions: readonly Action[];
  /** Those that it adds. */
  readonly intents?: readonly Intent[];
  /** The cards that it is about. */
  readonly cards: readonly number[];
  /** Where they are bound, if no order names it. */
  readonly goal?: Place;
  readonly help?: readonly Help[];
  readonly neglect?: Neglect | null;
  /** They wait by an open boat, which is as good as arriving at one. */
  readonly there?: boolean;
  /** It is for one of each kind or a few of the cards that were asked about, or sends them different ways. */
  readonly part?: 'each' | 'few' | 'mixed';
}

/** One row of the dock. */
export interface Option extends Proposal {
  readonly key: string;
  readonly orders: Orders;
  readonly forecast: Forecast;
  readonly outcome: Outcome;
  readonly harm: Harm;
  /** Those whom the errand takes too far to get back to a boat. */
  readonly stranded: readonly number[];
}

const forecasts = new WeakMap<object, { intents: readonly Intent[]; forecast: Forecast }>();
let latest: { table: string; forecast: Forecast } | undefined;

/** Once a row's orders are given, its forecast is the present one, and need not be played again. */
function wholeForecast(view: Position, orders: Orders): Forecast {
  const draft = startDraft(view);
  if (!view.choice) for (const action of orders.actions) perform(draft, action);
  const standing = !view.choice && draft.events.length === 0;
  const table = standing ? JSON.stringify([draft.position, orders.intents]) : '';
  if (!standing || latest?.table !== table)
    latest = { table, forecast: forecast(view, orders, { least: horizonOf(view) }) };
  return latest.forecast;
}

/** A whole forecast, kept since the question, the status and the board all ask for it. */
function remembered(key: object, view: Position, orders: Orders): Forecast {
  let known = forecasts.get(key);
  if (known?.intents !== orders.intents) {
    known = { intents: orders.intents, forecast: wholeForecast(view, orders) };
    forecasts.set(key, known);
  }
  return known.forecast;
}

export function presentForecast({ view, intents }: Situation): Forecast {
  return remembered(view, view, { actions: [], intents });
}

/** The night with this row's order, for every card. The row's own forecast stops with its own cards. */
export function lookAhead(view: Position, { orders }: Option): Forecast {
  return remembered(orders, view, orders);
}

export function goalOf(view: Position, order: Action | null): Place | undefined {
  if (order?.type === 'load') return stationOf(at(view.boats, order.boat));
  return order && 'goal' in order ? order.goal : undefined;
}

function heldUpBy({ courses }: Forecast, cards: readonly number[]): number[] {
  return courses.flatMap(({ halts }, id) =>
    halts.some(({ behind }) => behind.some((other) => cards.includes(other))) ? [id] : [],
  );
}

/** An order ends its card's earlier intents, and so does an errand that he is to take up later. */
export function ordersOf({ view, intents }: Situation, { actions, intents: added = [] }: Proposal): Orders {
  const ordered = actions.flatMap((action) => orderedBy(view, action));
  const sent = added.flatMap(({ card, does }) => (does.startsWith('fetch') ? [card] : []));
  const stands = ({ card }: Intent): boolean => !ordered.includes(card) && !sent.includes(card);
  return { actions, intents: [...intents.filter(stands), ...added] };
}

export function weigh(situation: Situation, proposal: Proposal): Option {
  const { view } = situation;
  const { actions, cards, order, least, intents: added = [] } = proposal;
  const orders = ordersOf(situation, proposal);
  const moved = [
    ...cards,
    ...(proposal.help ?? []).flatMap((help) => help.cards),
    ...(proposal.watched ?? []),
  ];
  const behind = view.choice ? [] : heldUpBy(presentForecast(situation), moved);
  const ahead = forecast(view, orders, { least, watched: [...moved, ...behind] });
  return {
    ...proposal,
    key: [...actions.map(encode), ...added.map(({ card, does }) => `${card}:${does}`)].join(' '),
    orders,
    forecast: ahead,
    outcome: outcomeOf(view, ahead, cards, proposal.goal ?? goalOf(view, order)),
    harm: NO_HARM,
    stranded: [],
  };
}

/** How many a row loses, of its own cards and of others. */
export function lossOf({ outcome, harm, stranded }: Option): number {
  return outcome.lost.length + harm.doomed.length + stranded.length;
}

/** The plain rule of the dock: the fewest lost, then the fewest left behind, then the earliest arrival. */
function rankOf(option: Option): number[] {
  const { outcome, harm, neglect, there } = option;
  const arrives = there ? 0 : outcome.arrives;
  return [
    lossOf(option),
    outcome.strayed.length + harm.strayed.length,
    Number(harm.dark) + (neglect?.type === 'goal' ? 2 : Number(Boolean(neglect))) + Number(arrives === null),
    outcome.missed.length,
    arrives ?? NEVER,
  ];
}

export function isWaiting({ order }: Proposal): boolean {
  return order?.type === 'wait' || order?.type === 'wait-all';
}

/** Where the row's cards end up. Rows that get nobody anywhere have that in common. */
function destinationOf(option: Option): string {
  const { order, outcome, part, key, goal } = option;
  if (!order && goal !== undefined && outcome.arrives !== null) return `goal.${goal}`;
  if (!order || part || ['move', 'exchange', 'free', 'choose', 'launch', 'hold', 'duty'].includes(order.type))
    return key;
  if (isWaiting(option)) return 'wait';
  if (outcome.arrives === null) return 'nowhere';
  return 'goal' in order ? `goal.${order.goal}` : order.type === 'fetch' ? order.group : encode(order);
}

function costsOf(option: Option): number[] {
  const helped = option.help?.some(({ type }) => type === 'clear');
  return [...rankOf(option), option.harm.turns, Number(Boolean(helped))];
}

/** The cards that a cure gives a new errand, and their columns. That is no delay to them. */
function redirected(view: Position, { actions, intents = [], help = [] }: Option): number[] {
  const moved = help.flatMap(({ type, cards }) => (type === 'clear' ? cards : []));
  const ordered = [
    ...actions.flatMap((action) => orderedBy(view, action)),
    ...intents.map(({ card }) => card),
  ];
  return [...moved, ...idsOf(view.cards.filter((card) => ordered.includes(leaderOf(view, card).id)))];
}

/** Adds the harm to others, sorts, and keeps one row for each outcome that no other way there betters. */
export function arrange(situation: Situation, options: readonly Option[]): Option[] {
  const { view } = situation;
  const present = presentForecast(situation);
  const all = options.map((option) => option.forecast);
  // A row does not name a place that the water will keep all of its cards from.
  const cutOff = ({ order, cards, outcome, forecast }: Option): boolean =>
    order !== null &&
    'goal' in order &&
    outcome.arrives === null &&
    cards.some((id) => at(forecast.courses, id).cutOff !== null);
  const pointless = (option: Option): boolean =>
    cutOff(option) ||
    (option.cards.length > 0 && option.outcome.missed.length === option.cards.length && !option.outcome.jam);
  const rows = options
    .filter((option) => !pointless(option))
    .map((option) => {
      const { forecast: ahead, cards } = option;
      // To wait may be the present order, so its harm shows only beside an order to move.
      const beside = isWaiting(option) ? at(all, 0) : present;
      const harm = harmOf(view, ahead, cards, redirected(view, option), beside, all);
      // Those who stand still put nobody in a wave's way.
      const doomed = harm.doomed.filter(
        (id) => !isWaiting(option) || at(ahead.courses, id).lost?.cause !== 'wave',
      );
      return { ...option, harm: { ...harm, doomed }, stranded: strandedBy(view, option) };
    })
    .map((option) => ({ option, costs: costsOf(option), destination: destinationOf(option) }))
    .sort((first, second) => compareScores(first.costs, second.costs));
  const kept = rows.filter(
    ({ costs, destination }, index) =>
      !rows.some(
        (other, earlier) =>
          earlier < index &&
          other.destination === destination &&
          other.costs.every((cost, part) => cost <= at(costs, part)),
      ),
  );
  return kept.map(({ option }) => option);
}
