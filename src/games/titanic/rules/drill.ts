import { at } from '../../../engine/lists.ts';
import { DRILLS, type Drill, type Mark } from '../data/drills.ts';
import { isAboard, SPEEDS } from './cards.ts';
import { litTurns } from './darkness.ts';
import type { Draft } from './draft.ts';
import { costFrom, fieldTo, goalAt } from './paths.ts';
import type { Setup } from './setup.ts';
import type { Card, Position } from './state.ts';

export function drillOf({ drill }: Setup): Drill | null {
  return drill ? DRILLS[drill] : null;
}

export function hasArrived({ places }: Drill, { place }: Card): boolean {
  return places.includes(place);
}

function contenders({ cards }: Position, drill: Drill): Card[] {
  return drill.cards.map((id) => at(cards, id)).filter(({ setsOff }) => !drill.whole || setsOff === 0);
}

export function arrivals(position: Position, drill: Drill): Card[] {
  return contenders(position, drill).filter((card) => hasArrived(drill, card));
}

/** Whether the card could be there by this turn, were the way clear from the next turn on. */
function mayArrive({ turn, duty }: Position, drill: Drill, card: Card, by: number): boolean {
  if (hasArrived(drill, card)) return true;
  const { gait, points } = SPEEDS[card.kind === 'officer' ? 'captain' : card.kind];
  const reach = points * litTurns(duty, turn + 1, by);
  return (
    isAboard(card) &&
    drill.places.some(
      (place) => costFrom(fieldTo(gait, turn + 1, goalAt(place), null, true), card.place) <= reach,
    )
  );
}

function starsFor({ marks }: Drill, holds: (mark: Mark) => boolean): number {
  const best = marks.findIndex(holds);
  return best < 0 ? 0 : marks.length - best;
}

export function starsOf(position: Position, drill: Drill): number {
  if (drill.watch && position.duty !== 'met') return 0;
  const { length } = arrivals(position, drill);
  return starsFor(drill, ([count, by]) => length >= count && position.turn <= by);
}

/** The most stars that are not ruled out, once this turn's movement is over. */
function starsInReach(position: Position, drill: Drill): number {
  if (drill.watch && position.duty.startsWith('missed')) return 0;
  const cards = contenders(position, drill);
  return starsFor(
    drill,
    ([count, by]) =>
      position.turn <= by && cards.filter((card) => mayArrive(position, drill, card, by)).length >= count,
  );
}

/** A drill ends as soon as no further turn could add a star. */
export function judgeDrill({ position, events }: Draft): void {
  const drill = drillOf(position.setup);
  if (!drill || starsInReach(position, drill) > starsOf(position, drill)) return;
  position.over = true;
  events.push({ type: 'over' });
}
