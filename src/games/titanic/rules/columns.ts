import { at, lowest } from '../../../engine/lists.ts';
import { GROUPS_TO_FETCH, OFFICERS } from '../data/cards.ts';
import { compartmentOf, type Place } from '../data/liner.ts';
import { classOfOfficer, columnOf, hasRoom, SPEEDS, waitingIn } from './cards.ts';
import { recordMove, rouse, setFree, stray } from './changes.ts';
import type { Draft, DraftCard } from './draft.ts';
import { advancesFrom, areNear, costFrom, type Field, fieldTo, goalAt } from './paths.ts';
import type { Card, Position } from './state.ts';
import { fieldOf, isSafe, nextStop, standOrFlee } from './walking.ts';

/** T14: those whom no chain of neighbours links to their officer. */
function stragglers<Held extends Card>(turn: number, officer: Card, column: readonly Held[]): Held[] {
  const links = [officer.place];
  const loose = [...column];
  for (let link = 0; link < links.length && loose.length > 0; link++) {
    for (let index = loose.length - 1; index >= 0; index--) {
      const { place } = loose[index] as Held;
      if (!areNear(turn, links[link] as Place, place)) continue;
      links.push(place);
      loose.splice(index, 1);
    }
  }
  return loose;
}

/** T13: whether the 1st-class officer may exchange places with this card. */
export function canExchange(position: Position, card: Card): boolean {
  const officer = at(position.cards, OFFICERS[0]);
  if (card.status !== 'column' || card.kind !== 'first' || card.moved || officer.moved) return false;
  const compartment = compartmentOf(card.place);
  return (
    compartment !== compartmentOf(officer.place) &&
    areNear(position.turn, officer.place, card.place) &&
    compartment.places.every((place) => !hasRoom(position, place))
  );
}

/** An officer and his column, whose move can be tried and taken back before it is made. */
interface Party {
  readonly officer: DraftCard;
  readonly column: readonly DraftCard[];
  readonly members: readonly DraftCard[];
  readonly starts: readonly Place[];
}

function partyOf(draft: Draft, officer: DraftCard): Party {
  const column = columnOf(draft.position, officer);
  const members = [officer, ...column];
  return { officer, column, members, starts: members.map((card) => card.place) };
}

function takeBack({ members, starts }: Party): void {
  members.forEach((card, index) => {
    card.place = starts[index] ?? card.place;
  });
}

function isStill({ members, starts }: Party): boolean {
  return members.every((card, index) => card.place === starts[index]);
}

/** T13: puts the officer there, by exchange if it is full, and walks the column after him. Counts the lost. */
function tryMove(position: Position, party: Party, to: Place, partner?: DraftCard): number {
  const { officer, column } = party;
  takeBack(party);
  const full = to !== officer.place && !hasRoom(position, to);
  const exchanged = full ? (partner ?? column.find((card) => card.place === to && !card.moved)) : undefined;
  if (exchanged) exchanged.place = officer.place;
  officer.place = to;
  const field = fieldTo(SPEEDS[classOfOfficer(officer.id)].gait, position.turn, goalAt(to));
  const walkers = column.filter((card) => !card.moved && card !== exchanged);
  walkers.sort((first, second) => costFrom(field, first.place) - costFrom(field, second.place));
  for (const card of walkers) card.place = nextStop(position, card, field);
  return stragglers(position.turn, officer, column).length;
}

function commit(draft: Draft, { members, starts }: Party): void {
  members.forEach((card, index) => {
    if (card.place !== starts[index]) recordMove(draft, card, at(starts, index));
  });
}

/** T36: where the officer stops, at his pace. */
function chooseStop(position: Position, party: Party, field: Field): Place {
  const { officer, column } = party;
  const ahead = advancesFrom(field, officer.place, SPEEDS[classOfOfficer(officer.id)].points).filter(
    (place) =>
      isSafe(position, place) &&
      (hasRoom(position, place) ||
        column.some((card) => card.place === place && canExchange(position, card))),
  );
  const shortest = lowest(ahead, (place) => -costFrom(field, place));
  if (shortest === undefined) return standOrFlee(position, officer);
  if (officer.pace === 'hurry') return at(ahead, 0);
  const here = officer.place;
  const keeping = ahead.find((place) => tryMove(position, party, place) === 0);
  if (keeping !== undefined) return keeping;
  tryMove(position, party, here);
  return isStill(party) || !isSafe(position, here) ? shortest : here;
}

/** The officer's step of T37. His column closes up even when he stands still. */
export function leadColumn(draft: Draft, officer: DraftCard): void {
  const { position } = draft;
  const party = partyOf(draft, officer);
  const field = officer.moved ? null : fieldOf(position, officer);
  tryMove(position, party, field ? chooseStop(position, party, field) : officer.place);
  commit(draft, party);
  if (field && isStill(party) && costFrom(field, officer.place) > 0) officer.blocked++;
}

export function leadByHand(draft: Draft, officer: DraftCard, to: Place, partner?: DraftCard): void {
  const party = partyOf(draft, officer);
  tryMove(draft.position, party, to, partner);
  commit(draft, party);
  officer.moved = true;
}

/** T12 */
function collect(draft: Draft, officer: DraftCard): void {
  const { position } = draft;
  for (const group of GROUPS_TO_FETCH[classOfOfficer(officer.id)]) {
    const waiting = waitingIn(position, group);
    if (!waiting.some((card) => areNear(position.turn, officer.place, card.place))) continue;
    for (const card of waiting) card.status = 'column';
    if (officer.order?.type === 'go') officer.order = { type: 'lead', goal: officer.order.goal };
    rouse(officer);
    draft.events.push({ type: 'joined', group });
  }
}

/** When movement ends: groups join, stragglers are lost, and those led to their goal are freed. */
export function musterColumn(draft: Draft, officer: DraftCard): void {
  const { position } = draft;
  collect(draft, officer);
  const column = columnOf(position, officer);
  if (column.length === 0) return;
  const lost = stragglers(position.turn, officer, column);
  stray(draft, lost, position.turn + 1);
  if (lost.length > 0) rouse(officer);
  if (officer.order?.type === 'lead' && officer.order.goal === officer.place) {
    const arrived = column.filter((card) => card.place === officer.place);
    setFree(draft, arrived);
  }
}
