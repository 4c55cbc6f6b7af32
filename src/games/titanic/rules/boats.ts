import { at } from '../../../engine/lists.ts';
import { BOATS } from '../data/boats.ts';
import type { Place } from '../data/liner.ts';
import { rouse, save, setFree, setOrder } from './changes.ts';
import { isDark, lastCall } from './darkness.ts';
import type { Draft, DraftBoat } from './draft.ts';
import type { Boat, Position } from './state.ts';

export function stationOf(boat: Boat): Place {
  return at(BOATS, boat.id).station;
}

export function emptyPlainSeats(boat: Boat): number {
  return at(BOATS, boat.id).plainSeats - boat.plain.length;
}

/** T21 */
export function isFilled(boat: Boat): boolean {
  return emptyPlainSeats(boat) === 0;
}

export function occupantsOf(boat: Boat): number[] {
  return boat.circle === null ? [...boat.plain] : [...boat.plain, boat.circle];
}

export function hasOpenBoat(position: Position, place: Place): boolean {
  return position.boats.some((boat) => boat.status === 'open' && stationOf(boat) === place);
}

function mustLaunch(position: Position, boat: Boat): boolean {
  return boat.circle !== null || position.turn >= lastCall(position.duty, boat.id);
}

/** T21: asked once, when the plain seats fill. */
export function offerLaunch({ position }: Draft): void {
  const boat = position.boats.find(
    (boat) => boat.status === 'open' && boat.word === null && isFilled(boat) && !mustLaunch(position, boat),
  );
  if (boat) position.choice = { type: 'launch', boat: boat.id };
}

function leave(draft: Draft, boat: DraftBoat, how: 'launched' | 'closed'): void {
  const { position } = draft;
  const station = stationOf(boat);
  boat.status = how === 'launched' ? 'lowering' : 'closed';
  boat.left = position.turn;
  draft.events.push({ type: how, boat: boat.id });
  position.stops.push({ reason: how, boat: boat.id });
  if (position.loading === boat.id) position.loading = null;
  const deserted = !hasOpenBoat(position, station);
  for (const card of position.cards) {
    if (card.id === position.commander || (deserted && card.place === station)) rouse(card);
    // Nobody is left walking to a station whose last boat has gone.
    if (deserted && card.order?.type === 'go' && card.order.goal === station) setOrder(card, null);
  }
}

/** T23 */
function close(draft: Draft, boat: DraftBoat): void {
  const occupants = occupantsOf(boat).map((id) => at(draft.position.cards, id));
  boat.plain = [];
  boat.circle = null;
  leave(draft, boat, 'closed');
  for (const card of occupants) card.place = stationOf(boat);
  setFree(draft, occupants);
}

/** T22 */
function lower(draft: Draft, boat: DraftBoat): void {
  boat.square--;
  draft.events.push({ type: 'lowered', boat: boat.id });
  if (boat.square > 0) return;
  boat.status = 'afloat';
  save(draft, occupantsOf(boat), 'boat', boat.id);
}

export function launchAndLower(draft: Draft): void {
  const { position } = draft;
  if (isDark(position.duty, position.turn)) return;
  for (const boat of position.boats) {
    if (boat.status === 'lowering') lower(draft, boat);
    if (boat.status !== 'open') continue;
    if (isFilled(boat) && (boat.word === 'launch' || mustLaunch(position, boat)))
      leave(draft, boat, 'launched');
    else if (position.turn >= lastCall(position.duty, boat.id)) close(draft, boat);
  }
}
