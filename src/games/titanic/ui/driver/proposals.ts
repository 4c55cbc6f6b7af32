import { at, lowest } from '../../../../engine/lists.ts';
import type { Forecast } from '../../bots/forecast.ts';
import { arrival, canBrief, canFetch } from '../../bots/prospects.ts';
import { type GroupId, KINDS, OFFICERS } from '../../data/cards.ts';
import type { Drill } from '../../data/drills.ts';
import { compartmentOf, GOALS, type Place, POOP } from '../../data/liner.ts';
import type { Action } from '../../rules/actions.ts';
import { hasOpenBoat, stationOf } from '../../rules/boats.ts';
import { reachOf } from '../../rules/by-hand.ts';
import { isBystander } from '../../rules/bystanders.ts';
import {
  columnOf,
  freeOfKind,
  groupsOf,
  hasActingCommander,
  isLeading,
  waitingIn,
} from '../../rules/cards.ts';
import { idsOf } from '../../rules/changes.ts';
import { lastCall } from '../../rules/darkness.ts';
import { drillOf } from '../../rules/drill.ts';
import { dutySlack } from '../../rules/duty.ts';
import { refusalOf } from '../../rules/handlers.ts';
import { floodTurn } from '../../rules/paths.ts';
import { isIdle } from '../../rules/progress.ts';
import { type Boat, type Card, PACES, type Position } from '../../rules/state.ts';
import { costTo } from '../../rules/walking.ts';
import { isSupplied, type Neglect, shortBoat, spareThrows } from './neglect.ts';
import type { Proposal } from './rows.ts';

/** From this turn a crowd may send a few of its number to the stern deck. */
const FEW_TO_STERN = 18;

export function withColumn(view: Position, card: Card): number[] {
  return [card.id, ...idsOf(columnOf(view, card))];
}

function offer(
  view: Position,
  order: Action,
  cards: readonly number[],
  neglect?: Neglect | null,
): Proposal[] {
  return refusalOf(view, order) ? [] : [{ order, actions: [order], cards, neglect }];
}

/** The stations whose boats one of these cards could reach with a clear way, and the stern deck. */
export function goalsFor(view: Position, cards: readonly Card[]): Place[] {
  const inTime = (boat: Boat): boolean =>
    boat.status === 'open' &&
    cards.some((card) => arrival(view, card, stationOf(boat)) <= lastCall(view.duty, boat.id));
  return GOALS.filter(
    (goal) => goal === POOP || view.boats.some((boat) => stationOf(boat) === goal && inTime(boat)),
  );
}

function noBoat(goal: Place, goals: readonly Place[]): Neglect | null {
  return goal === POOP && goals.length > 1 ? { type: 'boats' } : null;
}

/** An order to each card, or to their kind if they are all of it. */
function toAll(view: Position, cards: readonly Card[], each: (card: Card) => Action, all: Action): Action[] {
  const kind = freeOfKind(view, at(cards, 0).kind);
  const whole =
    cards.length > 1 && kind.length === cards.length && kind.every((card) => cards.includes(card));
  return whole ? [all] : cards.map(each);
}

export function going(
  view: Position,
  cards: readonly Card[],
  goal: Place,
  neglect?: Neglect | null,
): Proposal[] {
  const go = ({ id }: Card): Action => ({ type: 'go', card: id, goal });
  const walkers = cards.filter((card) => !refusalOf(view, go(card)));
  if (walkers.length === 0) return [];
  const each = (card: Card): Action => (walkers.includes(card) ? go(card) : { type: 'wait', card: card.id });
  const actions = toAll(view, cards, each, { type: 'send', kind: at(cards, 0).kind, goal });
  const about = idsOf(cards.filter(({ place }) => place !== goal));
  return [{ order: go(at(walkers, 0)), actions, cards: about, neglect }];
}

function waiting(view: Position, cards: readonly Card[], neglect?: Neglect | null): Proposal {
  const all: Action = { type: 'wait-all', kind: at(cards, 0).kind };
  const actions = toAll(view, cards, ({ id }) => ({ type: 'wait', card: id }), all);
  // Those who wait by an open boat are asked again when it goes.
  const exposed = cards.filter(({ place }) => place !== POOP && !hasOpenBoat(view, place));
  const least = Math.max(0, ...exposed.map(({ place }) => floodTurn(place)));
  return {
    order: at(actions, 0),
    actions,
    cards: cards.flatMap((card) => withColumn(view, card)),
    neglect,
    least,
    there: cards.every(({ id, place }) => id !== view.commander && hasOpenBoat(view, place)),
  };
}

export function fetching(view: Position, officer: Card, group: GroupId): Proposal[] {
  const order: Action = { type: 'fetch', card: officer.id, group, pace: 'together' };
  return offer(view, order, [...withColumn(view, officer), ...idsOf(waitingIn(view, group))]);
}

export function briefing(view: Position, commander: Card, officer: number): Proposal[] {
  return offer(view, { type: 'brief', officer }, [...withColumn(view, commander), officer]);
}

export function loading(view: Position, commander: Card, boat: number, neglect?: Neglect | null): Proposal[] {
  // A commander keeps an errand for passengers while he loads, unless he is told to drop it.
  const busy = commander.order?.type === 'fetch' || commander.order?.type === 'lead';
  const first: Action[] = busy ? [{ type: 'wait', card: commander.id }] : [];
  return offer(view, { type: 'load', boat }, withColumn(view, commander), neglect).map((proposal) => ({
    ...proposal,
    actions: [...first, ...proposal.actions],
  }));
}

export function leading(view: Position, officer: Card, neglect?: Neglect | null): Proposal[] {
  const goals = goalsFor(view, [officer]);
  return goals.flatMap((goal) =>
    PACES.flatMap((pace) =>
      offer(
        view,
        { type: 'lead', card: officer.id, goal, pace },
        withColumn(view, officer),
        neglect ?? noBoat(goal, goals),
      ),
    ),
  );
}

function forCommander(
  view: Position,
  ahead: Forecast,
  commander: Card,
): { proposals: Proposal[]; neglect: Neglect | null } {
  const officers = hasActingCommander(view)
    ? []
    : OFFICERS.filter(
        (id) => canBrief(view, commander, at(view.cards, id)) && !isBystander(view, at(view.cards, id)),
      );
  const boats = view.boats.filter(
    (boat) =>
      !view.setup.drill &&
      boat.status === 'open' &&
      spareThrows(view, boat, arrival(view, commander, stationOf(boat))) >= 0,
  );
  const supplied = boats.filter((boat) => isSupplied(view, ahead, boat));
  const before = (limit: number): Neglect | null => {
    const [officer] = officers;
    const [first] = (supplied.length > 0 ? supplied : boats).filter(({ id }) => id < limit);
    if (officer) return { type: 'officer', officer };
    return first ? { type: 'boat', boat: first.id, last: boats.findLast(({ id }) => id < limit)?.id } : null;
  };
  const empty = (boat: Boat): Neglect | null =>
    supplied.length > 0 && !supplied.includes(boat) ? { type: 'empty' } : null;
  const proposals = [
    ...officers.flatMap((officer) => briefing(view, commander, officer)),
    ...boats.flatMap((boat) => loading(view, commander, boat.id, before(boat.id) ?? empty(boat))),
  ];
  return { proposals, neglect: before(view.boats.length) };
}

export function takingDuty(view: Position, sailors: readonly Card[]): Proposal[] {
  const inTime = sailors.filter((card) => card.order?.type !== 'duty' && dutySlack(view, card) >= 0);
  return inTime
    .filter(
      (card) => inTime.find((other) => compartmentOf(other.place) === compartmentOf(card.place)) === card,
    )
    .flatMap(({ id }) => offer(view, { type: 'duty', card: id }, [id]));
}

function forOne(view: Position, ahead: Forecast, card: Card): Proposal[] {
  const commands = card.id === view.commander;
  const command = commands ? forCommander(view, ahead, card) : { proposals: [], neglect: null };
  const groups = groupsOf(card).filter((group) => canFetch(view, card, group));
  const leads = isLeading(view, card);
  const neglect = command.neglect ?? (groups[0] && !leads ? { type: 'group', group: groups[0] } : null);
  const relieved = isIdle(view, card) && view.cards.some(({ order }) => order?.type === 'duty');
  const goals = commands ? [POOP] : goalsFor(view, [card]);
  return [
    ...command.proposals,
    ...(leads
      ? leading(view, card, neglect)
      : goals.flatMap((goal) => going(view, [card], goal, neglect ?? noBoat(goal, goals)))),
    ...groups
      .flatMap((group) => fetching(view, card, group))
      .map((one) => ({
        ...one,
        neglect: command.neglect ?? (leads ? noBoat(POOP, goalsFor(view, [card])) : null),
      })),
    ...(card.kind === 'sailor' && !relieved ? takingDuty(view, [card]) : []),
    waiting(view, [card], neglect),
  ];
}

/** T32 leaves one card of a kind in the water, so the nearest of each kind not yet bound for the stern. */
function fewToStern(view: Position, cards: readonly Card[], neglect: Neglect | null): Proposal[] {
  const bound = ({ place, order }: Card): boolean =>
    place === POOP || (order !== null && 'goal' in order && order.goal === POOP);
  const few = KINDS.filter((kind) => !view.cards.some((card) => card.kind === kind && bound(card))).flatMap(
    (kind) =>
      lowest(
        cards.filter((card) => card.kind === kind),
        (card) => costTo(view, card, POOP),
      ) ?? [],
  );
  if (view.turn < FEW_TO_STERN || few.length === 0 || few.length === cards.length) return [];
  return going(view, few, POOP, neglect).map((proposal) => ({ ...proposal, part: 'each' }));
}

function forMany(view: Position, cards: readonly Card[]): Proposal[] {
  const goals = goalsFor(view, cards);
  const walks = goals.flatMap((goal) => going(view, cards, goal, noBoat(goal, goals)));
  // Those left at an open boat's station can still fill it.
  const stays = cards.every(({ place }) => hasOpenBoat(view, place));
  const few = goals.length > 1 ? fewToStern(view, cards, stays ? null : noBoat(POOP, goals)) : [];
  return [...walks, ...few, waiting(view, cards)];
}

/** The order takes some of a drill's cards to another place, or off to a group that it is not about. */
function missesGoal(
  view: Position,
  { cards, places }: Drill,
  party: readonly number[],
  { order }: Proposal,
): boolean {
  if (!order || !party.some((id) => cards.includes(id))) return false;
  if (order.type === 'fetch') return !waitingIn(view, order.group).some(({ id }) => cards.includes(id));
  return 'goal' in order && !places.includes(order.goal);
}

/** Every order worth offering to one card, or to several that are asked about together. */
export function proposalsFor(view: Position, ahead: Forecast, cards: readonly Card[]): Proposal[] {
  const proposals = cards.length === 1 ? forOne(view, ahead, at(cards, 0)) : forMany(view, cards);
  const party = cards.flatMap((card) => withColumn(view, card));
  const drill = drillOf(view.setup);
  if (drill)
    return proposals.map((one) =>
      missesGoal(view, drill, party, one) ? { ...one, neglect: { type: 'goal' } } : one,
    );
  const short = party.some((id) => id === view.commander) ? undefined : shortBoat(view, ahead, party);
  return proposals.map((proposal) => {
    const { order, neglect } = proposal;
    // From an earlier station they can still move on to it.
    const elsewhere =
      short &&
      !neglect &&
      order &&
      'goal' in order &&
      GOALS.indexOf(order.goal) > GOALS.indexOf(stationOf(short));
    return elsewhere ? { ...proposal, neglect: { type: 'seats', boat: short.id } } : proposal;
  });
}

export function byHand(view: Position, card: Card): Proposal[] {
  const column = idsOf(columnOf(view, card));
  const [stay, ...moves] = reachOf(view, card).map((to): Action => ({ type: 'move', card: card.id, to }));
  const all = (actions: readonly Action[]): Proposal[] =>
    actions.flatMap((action) => offer(view, action, [card.id, ...column]));
  return [
    ...all(moves),
    ...all(column.map((id) => ({ type: 'exchange', card: id }))),
    ...all(column.map((id) => ({ type: 'free', card: id }))).slice(0, 1),
    ...all(stay ? [stay] : []),
  ];
}
