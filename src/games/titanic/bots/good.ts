import { at } from '../../../engine/lists.ts';
import { BOATS } from '../data/boats.ts';
import { OFFICERS } from '../data/cards.ts';
import { GOALS, POOP } from '../data/liner.ts';
import type { Action } from '../rules/actions.ts';
import { emptyPlainSeats, isFilled, stationOf } from '../rules/boats.ts';
import { columnOf, hasActingCommander } from '../rules/cards.ts';
import { lastCall } from '../rules/darkness.ts';
import { refusalOf } from '../rules/handlers.ts';
import { seatOf } from '../rules/roles.ts';
import { COMPUTER_SEAT } from '../rules/setup.ts';
import type { Boat, Card, Choice, Pace, Position } from '../rules/state.ts';
import { costTo, obstacleOf } from '../rules/walking.ts';
import type { Advice, Policy } from './advice.ts';
import type { Strategy } from './plan.ts';
import {
  arrival,
  briefing,
  canBrief,
  canFetch,
  choosing,
  choosingLoss,
  choosingSuccessor,
  countAtStation,
  dutySailor,
  fetching,
  headFor,
  isFillable,
  loading,
  takingDuty,
} from './prospects.ts';

interface Situation {
  readonly position: Position;
  readonly plan: Strategy;
  /** The boats that can still be filled, earliest first. */
  readonly boats: readonly Boat[];
}

function isOutOfPatience(position: Position, plan: Strategy, boat: number): boolean {
  return position.turn >= lastCall(position.duty, boat) - at(plan.patience, boat);
}

/** Lower sits first. The boat's own class stays to substitute, and 3rd class has most room in the water. */
function reluctance(position: Position, boat: number, fillsPlain: boolean, card: Card): number {
  if (card.kind === 'officer')
    return card.id === position.commander || columnOf(position, card).length > 0 ? 30 : 20;
  const present = countAtStation(position, boat, card.kind);
  const seatsAfter = emptyPlainSeats(at(position.boats, boat)) - (fillsPlain ? 1 : 0);
  const needed = card.kind === at(BOATS, boat).class && present <= seatsAfter;
  return (needed ? 10 : 0) + (card.kind === 'third' ? 2 : 0) - present;
}

function answer(position: Position, plan: Strategy, choice: Choice): Advice[] {
  if (choice.type === 'successor') return choosingSuccessor(position, choice.cards);
  if (choice.type === 'loss') return choosingLoss(position, choice.cards);
  const { boat } = choice;
  if (choice.type === 'seat') {
    return choosing(position, choice.cards, 'most-numerous', (card) =>
      reluctance(position, boat, choice.seat === 'plain', card),
    );
  }
  if (isOutOfPatience(position, plan, boat))
    return [{ action: { type: 'launch', boat }, why: 'time-to-launch', cards: [] }];
  return [{ action: { type: 'hold', boat }, why: 'hope-for-five', cards: [] }];
}

/** The earliest boat, no further forward than `forward`, that the card reaches in time. Else the poop. */
function toBoat({ position, boats }: Situation, card: Card, forward: number, pace: Pace): Advice[] {
  const boat = boats.find(
    (boat) =>
      GOALS.indexOf(stationOf(boat)) >= forward &&
      arrival(position, card, stationOf(boat)) <= lastCall(position.duty, boat.id),
  );
  if (!boat) return headFor(position, card, POOP, pace, 'no-boat-left');
  const first = stationOf(boat) === stationOf(at(boats, 0));
  return headFor(position, card, stationOf(boat), pace, first ? 'reach-boat' : 'later-boat');
}

function serve(situation: Situation, officer: Card): Advice[] | null {
  const { position, plan } = situation;
  const { groups, second, pace, destinations } = at(plan.officers, officer.id - OFFICERS[0]);
  const column = columnOf(position, officer);
  const wanted = second === 'never' ? groups.slice(0, 1) : groups;
  const mayFetch = column.length === 0 || second === 'together';
  const group = mayFetch ? wanted.find((group) => canFetch(position, officer, group)) : undefined;
  if (group) return fetching(officer, group, pace);
  if (column.length === 0) return null;
  const trip = column.some((card) => card.group === groups[1]) ? 1 : 0;
  return toBoat(situation, officer, at(destinations, trip), pace);
}

function command({ position, plan, boats }: Situation, commander: Card): Advice[] {
  const officers = hasActingCommander(position) ? [] : plan.sequence.map((id) => at(position.cards, id));
  const officer = officers.find((card) => canBrief(position, commander, card));
  if (officer) return briefing(commander, officer);
  const boat = boats.find((boat) =>
    isFillable(position, boat, arrival(position, commander, stationOf(boat))),
  );
  const named = loading(position, commander, boat);
  if (!boat) return named;
  // An officer who takes command keeps his old errand, and the boat matters more.
  const { order, id } = commander;
  if (order?.type === 'lead')
    return [...headFor(position, commander, stationOf(boat), 'hurry', 'earliest-boat'), ...named];
  if (order?.type !== 'fetch') return named;
  const actions: Action[] = [
    { type: 'wait', card: id },
    { type: 'load', boat: boat.id },
  ];
  return actions.map((action) => ({ action, why: 'earliest-boat', cards: [id] }));
}

/** T32 keeps a few of each kind afloat, so those nearest the poop go there in good time. */
function isBoundForPoop({ position, plan }: Situation, card: Card, free: readonly Card[]): boolean {
  const { poopTurn = 0, poopCount = 0 } = plan.kinds[card.kind] ?? {};
  if (position.turn < poopTurn) return false;
  const distance = (one: Card): number => costTo(position, one, POOP) * position.cards.length + one.id;
  return (
    free.filter((other) => other.kind === card.kind && distance(other) < distance(card)).length < poopCount
  );
}

function direct(situation: Situation, card: Card, free: readonly Card[]): Advice[] {
  const { position, plan } = situation;
  if (isBoundForPoop(situation, card, free))
    return headFor(position, card, POOP, card.pace, 'place-in-water');
  const shifts = plan.kinds[card.kind]?.shifts ?? [];
  return toBoat(situation, card, shifts.findLastIndex((turn) => position.turn >= turn) + 1, card.pace);
}

/** Goes round only those who will not move of themselves. */
function goingRound(position: Position, card: Card): Advice[] {
  const obstacle = card.blocked > 0 && card.order ? obstacleOf(position, card) : null;
  if (
    !obstacle ||
    !position.cards.some((other) => other.status === 'waiting' && obstacle.places.includes(other.place))
  )
    return [];
  const action = { type: 'round', card: card.id } as const;
  return refusalOf(position, action) ? [] : [{ action, why: 'go-round', cards: [card.id] }];
}

/** When a person commands, the others come to the boat that the person is loading. */
function boatsInPlay(position: Position, partner: boolean): Boat[] {
  const boats = position.boats.filter((boat) => isFillable(position, boat) && boat.word !== 'launch');
  if (!partner || position.commander === null || position.loading === null) return boats;
  const led = seatOf(position, at(position.cards, position.commander)) !== COMPUTER_SEAT;
  return led ? boats.filter((boat) => boat.id >= (position.loading ?? 0)) : boats;
}

/** Works from the position alone, so it carries on from wherever a person has left things. */
export function goodPolicy(plan: Strategy, partner = false): Policy {
  return (position) => {
    if (position.choice) return answer(position, plan, position.choice);
    const situation = { position, plan, boats: boatsInPlay(position, partner) };
    const sailor = plan.dutyRank === null ? undefined : dutySailor(position, plan.dutyRank);
    const advice = takingDuty(sailor);
    const free: Card[] = [];
    for (const card of position.cards) {
      if (card.status !== 'free' || card === sailor) continue;
      const commands = card.id === position.commander;
      const orders = commands
        ? command(situation, card)
        : card.kind === 'officer'
          ? serve(situation, card)
          : null;
      if (orders) advice.push(...orders);
      else free.push(card);
    }
    for (const card of free) {
      const orders = direct(situation, card, free);
      advice.push(...(orders.length > 0 ? orders : goingRound(position, card)));
    }
    for (const boat of situation.boats) {
      if (!isFilled(boat) || !isOutOfPatience(position, plan, boat.id)) continue;
      advice.push({ action: { type: 'launch', boat: boat.id }, why: 'time-to-launch', cards: [] });
    }
    return advice;
  };
}
