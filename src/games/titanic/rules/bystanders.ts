import { at } from '../../../engine/lists.ts';
import { CAPTAIN } from '../data/cards.ts';
import { GOALS, STATIONS } from '../data/liner.ts';
import { classOfOfficer, groupsOf, isClass, isLeading } from './cards.ts';
import { setOrder } from './changes.ts';
import type { DraftPosition } from './draft.ts';
import { drillOf, hasArrived } from './drill.ts';
import { dutySlack } from './duty.ts';
import { UNREACHABLE } from './paths.ts';
import type { Card, Order, Position } from './state.ts';
import { costOfOrder } from './walking.ts';

/** The player orders only the cards that a drill is about, and the captain while any of them awaits him. */
export function isBystander({ setup, cards }: Position, card: Card): boolean {
  const drill = drillOf(setup);
  if (!drill) return false;
  if (drill.cards.includes(card.id)) return hasArrived(drill, card);
  const awaitsCaptain = ({ id, kind, status }: Card): boolean =>
    status === 'waiting' && !isClass(kind) && (drill.helpers.includes(id) || drill.cards.includes(id));
  return !drill.helpers.includes(card.id) && !(card.id === CAPTAIN && cards.some(awaitsCaptain));
}

/** An officer who is in a drill only to clear the way, and has brought a group up. He is not asked for more. */
export function hasServed({ setup, cards }: Position, { id, kind, place }: Card): boolean {
  const drill = drillOf(setup);
  if (!drill || kind !== 'officer' || drill.cards.includes(id) || !GOALS.includes(place)) return false;
  const his = cards.filter((card) => card.kind === classOfOfficer(id));
  return his.some(({ status }) => status === 'free') && !his.some((card) => drill.cards.includes(card.id));
}

function errandsOf(position: Position, card: Card): Order[] {
  const goal = at(STATIONS, 1);
  if (isLeading(position, card)) return [{ type: 'lead', goal }];
  const unmanned = position.duty === 'open' && !position.cards.some(({ order }) => order?.type === 'duty');
  if (card.kind === 'sailor' && unmanned && dutySlack(position, card) >= 0) return [{ type: 'duty' }];
  const fetches = groupsOf(card).map((group): Order => ({ type: 'fetch', group }));
  return GOALS.includes(card.place) ? fetches : [...fetches, { type: 'go', goal }];
}

/** Bystanders find their own errands. That is a rule, and no computer player, so that forecasts foresee it. */
export function directBystanders(position: DraftPosition): void {
  for (const card of position.cards) {
    if (card.status !== 'free' || card.order || card.moved || !isBystander(position, card)) continue;
    const errand = errandsOf(position, card).find((one) => costOfOrder(position, card, one) < UNREACHABLE);
    if (errand) setOrder(card, errand);
  }
}
