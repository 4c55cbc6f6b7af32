import { at, lowest } from '../../../engine/lists.ts';
import { GROUPS_TO_FETCH, OFFICERS } from '../data/cards.ts';
import { POOP } from '../data/liner.ts';
import { stationOf } from '../rules/boats.ts';
import { classOfOfficer, hasActingCommander, isLeading } from '../rules/cards.ts';
import type { Boat, Card, Choice, Position } from '../rules/state.ts';
import { costOfOrder, costTo } from '../rules/walking.ts';
import type { Advice, Policy } from './advice.ts';
import {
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

function nearestFillable(position: Position, card: Card): Boat | undefined {
  const boats = position.boats.filter((boat) => isFillable(position, boat));
  return lowest(boats, (boat) => costTo(position, card, stationOf(boat)));
}

function answer(position: Position, choice: Choice): Advice[] {
  if (choice.type === 'launch')
    return [{ action: { type: 'launch', boat: choice.boat }, why: 'time-to-launch', cards: [] }];
  if (choice.type === 'successor') return choosingSuccessor(position, choice.cards);
  if (choice.type === 'loss') return choosingLoss(position, choice.cards);
  return choosing(
    position,
    choice.cards,
    'most-numerous',
    (card) => -countAtStation(position, choice.boat, card.kind),
  );
}

function command(position: Position, commander: Card): Advice[] {
  const officers = OFFICERS.map((id) => at(position.cards, id));
  const waiting = hasActingCommander(position)
    ? []
    : officers.filter((card) => canBrief(position, commander, card));
  const officer = lowest(waiting, ({ id }) =>
    costOfOrder(position, commander, { type: 'brief', officer: id }),
  );
  return officer
    ? briefing(commander, officer)
    : loading(position, commander, nearestFillable(position, commander));
}

function direct(position: Position, card: Card): Advice[] {
  if (card.id === position.commander) return command(position, card);
  if (card.kind === 'officer' && !isLeading(position, card)) {
    const groups = GROUPS_TO_FETCH[classOfOfficer(card.id)].filter((group) =>
      canFetch(position, card, group),
    );
    const nearest = lowest(groups, (group) => costOfOrder(position, card, { type: 'fetch', group }));
    if (nearest) return fetching(card, nearest, 'hurry');
  }
  const boat = nearestFillable(position, card);
  return headFor(
    position,
    card,
    boat ? stationOf(boat) : POOP,
    'hurry',
    boat ? 'reach-boat' : 'no-boat-left',
  );
}

/** Everyone does the nearest useful thing. */
export const sensible: Policy = (position) => {
  if (position.choice) return answer(position, position.choice);
  const sailor = dutySailor(position, 0);
  const others = position.cards.filter((card) => card.status === 'free' && card !== sailor);
  return [...takingDuty(sailor), ...others.flatMap((card) => direct(position, card))];
};
