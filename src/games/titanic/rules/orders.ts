import { at } from '../../../engine/lists.ts';
import { BOATS } from '../data/boats.ts';
import { GROUPS_TO_FETCH, KINDS, type Kind, OFFICERS } from '../data/cards.ts';
import { GOALS, type Place } from '../data/liner.ts';
import { SQUARES } from '../data/night.ts';
import type { Action } from './actions.ts';
import { classOfOfficer, freeOfKind, hasActingCommander, isAboard, isLeading, waitingIn } from './cards.ts';
import { idsOf, setOrder } from './changes.ts';
import type { Draft, DraftCard, Handler } from './draft.ts';
import { UNREACHABLE } from './paths.ts';
import { sharesGoal } from './progress.ts';
import type { Reason } from './refusals.ts';
import { type Card, type Order, PACES, type Position } from './state.ts';
import { costOfOrder, costRound, costTo, obstacleOf } from './walking.ts';

export function freeCards(position: Position): Card[] {
  return position.cards.filter((card) => card.status === 'free');
}

/** The cards whose standing order an action replaces. */
export function orderedBy(position: Position, action: Action): number[] {
  if ('kind' in action) return idsOf(freeOfKind(position, action.kind));
  if (action.type === 'brief' || action.type === 'load')
    return position.commander === null ? [] : [position.commander];
  const stands = ['fetch', 'lead', 'duty', 'go', 'wait'].includes(action.type);
  return stands && 'card' in action ? [action.card] : [];
}

export function controlRefusal(card: Card): Reason | null {
  if (!isAboard(card)) return 'not-aboard';
  return card.status === 'free' ? null : 'not-free';
}

function wayRefusal(position: Position, card: Card, order: Order): Reason | null {
  return costOfOrder(position, card, order) < UNREACHABLE ? null : 'no-way';
}

function goalRefusal(position: Position, card: Card, goal: Place): Reason | null {
  if (!GOALS.includes(goal)) return 'not-a-goal';
  return costTo(position, card, goal) < UNREACHABLE ? null : 'no-way';
}

/** A commander goes on loading while he fetches or leads (T37), and under no other order. */
function give({ position }: Draft, id: number, order: Order): DraftCard {
  const card = at(position.cards, id);
  setOrder(card, order);
  if (id === position.commander && order.type !== 'fetch' && order.type !== 'lead') position.loading = null;
  return card;
}

export const brief: Handler<'brief'> = {
  candidates: () => OFFICERS.map((officer) => ({ type: 'brief', officer })),
  refusal(position, { officer }) {
    if (position.commander === null) return 'no-commander';
    if (hasActingCommander(position)) return 'acting-commander';
    const { kind, status } = at(position.cards, officer);
    if (kind !== 'officer') return 'not-an-officer';
    if (status !== 'waiting') return 'not-waiting';
    return wayRefusal(position, at(position.cards, position.commander), { type: 'brief', officer });
  },
  apply(draft, { officer }) {
    if (draft.position.commander !== null) give(draft, draft.position.commander, { type: 'brief', officer });
  },
};

export const load: Handler<'load'> = {
  candidates: ({ boats }) => boats.map(({ id }) => ({ type: 'load', boat: id })),
  refusal(position, { boat }) {
    if (position.commander === null) return 'no-commander';
    if (at(position.boats, boat).status !== 'open') return 'boat-gone';
    return goalRefusal(position, at(position.cards, position.commander), at(BOATS, boat).station);
  },
  apply({ position }, { boat }) {
    position.loading = boat;
    const commander = position.cards.find((card) => card.id === position.commander);
    if (!commander || commander.order?.type === 'fetch' || commander.order?.type === 'lead') return;
    setOrder(
      commander,
      isLeading(position, commander) ? { type: 'lead', goal: at(BOATS, boat).station } : null,
    );
  },
};

export const fetchGroup: Handler<'fetch'> = {
  candidates: () =>
    OFFICERS.flatMap((card) =>
      GROUPS_TO_FETCH[classOfOfficer(card)].flatMap((group) =>
        PACES.map((pace) => ({ type: 'fetch' as const, card, group, pace })),
      ),
    ),
  refusal(position, { card, group }) {
    const officer = at(position.cards, card);
    if (officer.kind !== 'officer') return 'not-an-officer';
    if (!GROUPS_TO_FETCH[classOfOfficer(card)].includes(group)) return 'not-his-group';
    if (waitingIn(position, group).length === 0) return 'not-waiting';
    return controlRefusal(officer) ?? wayRefusal(position, officer, { type: 'fetch', group });
  },
  apply(draft, { card, group, pace }) {
    give(draft, card, { type: 'fetch', group }).pace = pace;
  },
};

export const lead: Handler<'lead'> = {
  candidates: () =>
    OFFICERS.flatMap((card) =>
      GOALS.flatMap((goal) => PACES.map((pace) => ({ type: 'lead' as const, card, goal, pace }))),
    ),
  refusal(position, { card, goal }) {
    const officer = at(position.cards, card);
    if (officer.kind !== 'officer') return 'not-an-officer';
    return isLeading(position, officer) ? goalRefusal(position, officer, goal) : 'no-column';
  },
  apply(draft, { card, goal, pace }) {
    give(draft, card, { type: 'lead', goal }).pace = pace;
  },
};

export const duty: Handler<'duty'> = {
  candidates: (position) => freeCards(position).map(({ id }) => ({ type: 'duty', card: id })),
  refusal(position, { card }) {
    const sailor = at(position.cards, card);
    if (sailor.kind !== 'sailor') return 'not-a-sailor';
    if (position.duty !== 'open' || (position.turn > SQUARES.turbine && !sailor.turbine)) return 'duty-over';
    return controlRefusal(sailor) ?? wayRefusal(position, sailor, { type: 'duty' });
  },
  apply(draft, { card }) {
    for (const other of draft.position.cards) if (other.order?.type === 'duty') setOrder(other, null);
    give(draft, card, { type: 'duty' });
  },
};

function goRefusal(position: Position, card: Card, goal: Place): Reason | null {
  if (isLeading(position, card)) return 'has-column';
  return controlRefusal(card) ?? (card.place === goal ? 'already-there' : goalRefusal(position, card, goal));
}

export const go: Handler<'go'> = {
  candidates: (position) =>
    freeCards(position).flatMap(({ id }) => GOALS.map((goal) => ({ type: 'go' as const, card: id, goal }))),
  refusal: (position, { card, goal }) => goRefusal(position, at(position.cards, card), goal),
  apply(draft, { card, goal }) {
    give(draft, card, { type: 'go', goal });
  },
};

function kindRefusal(position: Position, kind: Kind): Reason | null {
  return freeOfKind(position, kind).length > 0 ? null : 'none-free';
}

export const send: Handler<'send'> = {
  candidates: () => KINDS.flatMap((kind) => GOALS.map((goal) => ({ type: 'send' as const, kind, goal }))),
  refusal(position, { kind, goal }) {
    const reasons = freeOfKind(position, kind).map((card) => goRefusal(position, card, goal));
    return reasons.includes(null) ? null : (reasons[0] ?? 'none-free');
  },
  apply({ position }, { kind, goal }) {
    for (const card of freeOfKind<DraftCard>(position, kind)) {
      // Those who are there already, or cannot get there, have had their answer too.
      if (!goRefusal(position, card, goal)) setOrder(card, { type: 'go', goal });
      else if (card.place === goal || !card.order) setOrder(card, { type: 'wait' });
    }
  },
};

export const wait: Handler<'wait'> = {
  candidates: (position) => freeCards(position).map(({ id }) => ({ type: 'wait', card: id })),
  refusal: (position, { card }) => controlRefusal(at(position.cards, card)),
  apply(draft, { card }) {
    give(draft, card, { type: 'wait' });
  },
};

export const waitAll: Handler<'wait-all'> = {
  candidates: () => KINDS.map((kind) => ({ type: 'wait-all', kind })),
  refusal: (position, { kind }) => kindRefusal(position, kind),
  apply({ position }, { kind }) {
    for (const card of freeOfKind<DraftCard>(position, kind)) setOrder(card, { type: 'wait' });
  },
};

export const round: Handler<'round'> = {
  candidates: (position) => freeCards(position).map(({ id }) => ({ type: 'round', card: id })),
  refusal(position, action) {
    const card = at(position.cards, action.card);
    const refused = controlRefusal(card);
    if (refused) return refused;
    const obstacle = obstacleOf(position, card);
    if (!obstacle) return 'not-blocked';
    return obstacle.id !== card.avoids && costRound(position, card, obstacle) < UNREACHABLE
      ? null
      : 'no-way-round';
  },
  apply({ position }, action) {
    const blocked = at(position.cards, action.card);
    const obstacle = obstacleOf(position, blocked);
    for (const card of position.cards) {
      if (card !== blocked && !sharesGoal(blocked, card)) continue;
      if (!obstacle || costRound(position, card, obstacle) === UNREACHABLE) continue;
      card.avoids = obstacle.id;
      card.blocked = 0;
    }
  },
};
