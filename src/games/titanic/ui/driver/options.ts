import { at, lowest } from '../../../../engine/lists.ts';
import { type Forecast, forecast } from '../../bots/forecast.ts';
import { arrival, isFillable } from '../../bots/prospects.ts';
import { GROUPS_TO_FETCH, OFFICERS } from '../../data/cards.ts';
import { compartmentOf, GOALS, type Place, POOP } from '../../data/liner.ts';
import { type Action, encode } from '../../rules/actions.ts';
import { hasOpenBoat, stationOf } from '../../rules/boats.ts';
import { reachOf } from '../../rules/by-hand.ts';
import { classOfOfficer, columnOf, freeOfKind, isLeading } from '../../rules/cards.ts';
import { idsOf } from '../../rules/changes.ts';
import { lastCall } from '../../rules/darkness.ts';
import { dutySlack } from '../../rules/duty.ts';
import { refusalOf } from '../../rules/handlers.ts';
import { type Boat, type Card, PACES, type Position } from '../../rules/state.ts';
import { costTo } from '../../rules/walking.ts';

/** One card of the dock. */
export interface Option {
  readonly key: string;
  /** The first says what it is. With none, the question is declined. */
  readonly actions: readonly Action[];
  /** The cards that it sets walking, and how they would fare. */
  readonly cards: readonly number[];
  readonly forecast: Forecast | null;
}

export function plainOption(...actions: Action[]): Option {
  return { key: actions.map(encode).join(), actions, cards: [], forecast: null };
}

export function walkingOption(view: Position, actions: readonly Action[], cards: readonly number[]): Option {
  return { ...plainOption(...actions), cards, forecast: forecast(view, actions, cards) };
}

function allowed(view: Position, actions: readonly Action[]): Action[] {
  return actions.filter((action) => !refusalOf(view, action));
}

function offered(view: Position, card: Card, actions: readonly Action[]): Option[] {
  return allowed(view, actions).map((action) => walkingOption(view, [action], [card.id]));
}

/** When the first card would arrive. For one that is stuck, when it would if the way were cleared. */
export function firstArrival(view: Position, option: Option, goal?: Place): number {
  const turns = (option.forecast?.journeys ?? []).map(
    ({ card, arrives }) =>
      arrives ?? (goal === undefined ? Number.POSITIVE_INFINITY : arrival(view, at(view.cards, card), goal)),
  );
  return Math.min(...turns);
}

export function boatsOpenOn(view: Position, goal: Place, turn: number): Boat[] {
  return view.boats.filter(
    (boat) => boat.status === 'open' && stationOf(boat) === goal && lastCall(view.duty, boat.id) >= turn,
  );
}

export function goalOf({ actions: [action] }: Option): Place | undefined {
  return action && 'goal' in action ? action.goal : undefined;
}

function sortedBy(options: readonly Option[], key: (option: Option) => number): Option[] {
  return options.toSorted((first, second) => Math.sign(key(first) - key(second)) || 0);
}

/** Stations whose boats will still be open, nearest first; then the poop; then the rest. */
function byPromise(view: Position, options: readonly Option[]): Option[] {
  return sortedBy(options, (option) => {
    const goal = goalOf(option) ?? POOP;
    const turn = firstArrival(view, option, goal);
    return goal === POOP ? 100 : boatsOpenOn(view, goal, turn).length > 0 ? turn : 200;
  });
}

function nearestFirst(view: Position, options: readonly Option[]): Option[] {
  return sortedBy(options, (option) => firstArrival(view, option));
}

function worthwhileGoals(view: Position): Place[] {
  return GOALS.filter((goal) => goal === POOP || hasOpenBoat(view, goal));
}

/** An order to each card, or to their kind if they are all of it. */
function toAll(view: Position, cards: readonly Card[], each: (card: Card) => Action, all: Action): Action[] {
  const kind = freeOfKind(view, at(cards, 0).kind);
  const whole =
    cards.length > 1 && kind.length === cards.length && kind.every((card) => cards.includes(card));
  return allowed(view, whole ? [all] : cards.map(each));
}

function goOptions(view: Position, cards: readonly Card[], goals: readonly Place[]): Option[] {
  const { kind } = at(cards, 0);
  const options = goals.flatMap((goal) => {
    const walkers = cards.filter(({ id }) => !refusalOf(view, { type: 'go', card: id, goal }));
    if (walkers.length === 0) return [];
    const order = ({ id }: Card): Action => ({ type: 'go', card: id, goal });
    const actions = toAll(view, cards, order, { type: 'send', kind, goal });
    const staying = at(actions, 0).type === 'send' ? [] : cards.filter((card) => !walkers.includes(card));
    const waits = staying.map(({ id }): Action => ({ type: 'wait', card: id }));
    return [walkingOption(view, [...actions, ...waits], idsOf(walkers))];
  });
  return byPromise(view, options);
}

function waitOption(view: Position, cards: readonly Card[]): Option {
  const all: Action = { type: 'wait-all', kind: at(cards, 0).kind };
  return plainOption(...toAll(view, cards, ({ id }) => ({ type: 'wait', card: id }), all));
}

/** Hurrying is offered only where it would get there sooner. */
function leadOptions(view: Position, officer: Card): Option[] {
  const options = worthwhileGoals(view).flatMap((goal) => {
    const [together, hurry] = offered(
      view,
      officer,
      PACES.map((pace) => ({ type: 'lead', card: officer.id, goal, pace })),
    );
    if (!together || !hurry) return [];
    return firstArrival(view, hurry) < firstArrival(view, together) ? [together, hurry] : [together];
  });
  const paced = (pace: string): Option[] =>
    options.filter(({ actions: [action] }) => action?.type === 'lead' && action.pace === pace);
  return PACES.flatMap((pace) => byPromise(view, paced(pace)));
}

function fetchOptions(view: Position, { id, pace, kind }: Card): Option[] {
  const groups = kind === 'officer' ? GROUPS_TO_FETCH[classOfOfficer(id)] : [];
  const actions = groups.map((group): Action => ({ type: 'fetch', card: id, group, pace }));
  return nearestFirst(view, offered(view, at(view.cards, id), actions));
}

/** Officers who wait, nearest first; then the boats in their order, those too late to fill at the end. */
function commandOptions(view: Position, commander: Card): Option[] {
  const briefs = offered(
    view,
    commander,
    OFFICERS.map((officer) => ({ type: 'brief', officer })),
  );
  const late = (boat: Boat): number =>
    isFillable(view, boat, arrival(view, commander, stationOf(boat))) ? 0 : 1;
  const boats = view.boats.toSorted((first, second) => late(first) - late(second));
  return [
    ...nearestFirst(view, briefs),
    ...offered(
      view,
      commander,
      boats.map(({ id }) => ({ type: 'load', boat: id })),
    ),
  ];
}

export function dutyOptions(view: Position, sailors: readonly Card[]): Option[] {
  const inTime = sailors.filter(
    (card) => !refusalOf(view, { type: 'duty', card: card.id }) && dutySlack(view, card) >= 0,
  );
  return inTime
    .filter(
      (card) => inTime.find((other) => compartmentOf(other.place) === compartmentOf(card.place)) === card,
    )
    .toSorted((first, second) => dutySlack(view, second) - dutySlack(view, first))
    .flatMap((card) => offered(view, card, [{ type: 'duty', card: card.id }]));
}

export function roundOptions(view: Position, card: Card): Option[] {
  return offered(view, card, [{ type: 'round', card: card.id }]);
}

export function optionsForOne(view: Position, card: Card): Option[] {
  const commands = card.id === view.commander;
  const walks = isLeading(view, card)
    ? [...leadOptions(view, card), ...fetchOptions(view, card)]
    : [...fetchOptions(view, card), ...goOptions(view, [card], commands ? [POOP] : worthwhileGoals(view))];
  const duty = card.order?.type === 'duty' ? [] : dutyOptions(view, [card]);
  return [
    ...roundOptions(view, card),
    ...(commands ? commandOptions(view, card) : []),
    ...walks,
    ...duty,
    waitOption(view, [card]),
  ];
}

/** `oneToPoop` adds an order for just the nearest of them, since only a few of a kind last in the water. */
export function optionsForMany(view: Position, cards: readonly Card[], oneToPoop: boolean): Option[] {
  const others = cards.filter(
    ({ place, order }) => place !== POOP && !(order?.type === 'go' && order.goal === POOP),
  );
  const nearest =
    oneToPoop && others.length > 1 ? lowest(others, (card) => costTo(view, card, POOP)) : undefined;
  const single = nearest ? goOptions(view, [nearest], [POOP]) : [];
  return [...single, ...goOptions(view, cards, worthwhileGoals(view)), waitOption(view, cards)];
}

export function handOptions(view: Position, card: Card): Option[] {
  const column = columnOf(view, card);
  const [stay, ...moves] = reachOf(view, card).map((to): Action => ({ type: 'move', card: card.id, to }));
  const actions = [
    ...allowed(view, moves),
    ...allowed(
      view,
      column.map(({ id }) => ({ type: 'exchange', card: id })),
    ),
    ...allowed(
      view,
      column.map(({ id }) => ({ type: 'free', card: id })),
    ).slice(0, 1),
    ...allowed(view, stay ? [stay] : []),
  ];
  return actions.map((action) => plainOption(action));
}
