import { at } from '../../../engine/lists.ts';
import { KINDS } from '../data/cards.ts';
import { CARPATHIA_NEEDS, QUOTAS, SQUARES } from '../data/night.ts';
import { type Cards, isAboard } from './cards.ts';
import { idsOf, remove, save, setOrder } from './changes.ts';
import { type Draft, type DraftCard, throwFor } from './draft.ts';
import { type Boat, type Card, NOWHERE } from './state.ts';

export function inWater<Held extends Card>(table: Cards<Held>): Held[] {
  return table.cards.filter((card) => card.status === 'water');
}

/** T33 */
export function hasFreeSeat(boat: Boat): boolean {
  return boat.status === 'afloat' && boat.circle === null;
}

/** T32 */
export function sink({ position, events }: Draft): void {
  events.push({ type: 'square', square: 'sinking' });
  position.commander = null;
  for (const card of position.cards.filter(isAboard)) {
    card.place = NOWHERE;
    card.status = 'water';
    setOrder(card, null);
  }
}

function drawLots(draft: Draft, officers: readonly DraftCard[], quota: number): void {
  let left = officers;
  let thrown = 0;
  while (left.length > quota) {
    const dice = left.map(() => throwFor(draft, 'lots', thrown++));
    draft.events.push({ type: 'lots', officers: idsOf(left), dice });
    const lowest = left.filter((_, index) => dice[index] === Math.min(...dice));
    if (lowest.length > 1) continue;
    remove(draft, lowest, 'cold');
    left = left.filter((officer) => officer.status === 'water');
  }
}

/** T32: squares 33 and 34. */
export function cut(draft: Draft): void {
  const quotas = QUOTAS[draft.position.turn];
  if (!quotas) return;
  const swimmers = inWater(draft.position);
  const ofKind = (kind: string): DraftCard[] => swimmers.filter((card) => card.kind === kind);
  const beyond = KINDS.flatMap((kind) => (kind === 'officer' ? [] : ofKind(kind).slice(quotas[kind])));
  remove(draft, beyond, 'cold');
  drawLots(draft, ofKind('officer'), quotas.officer);
}

/** T33 */
export function throwForRescue(draft: Draft): void {
  const { position } = draft;
  if (position.turn < SQUARES.firstCut || position.turn > SQUARES.lastRescue) return;
  const boat = position.boats.find(hasFreeSeat);
  const swimmers = inWater(position);
  if (!boat || swimmers.length === 0) return;
  const die = throwFor(draft, 'rescue', position.turn);
  const card = swimmers.find((swimmer) => swimmer.kind === KINDS[die - 1]);
  draft.events.push({ type: 'rescue', die, card: card?.id ?? null });
  if (!card) return;
  boat.circle = card.id;
  save(draft, [card.id], 'pulled', boat.id);
}

/** T25, T34 */
export function steamCarpathia(draft: Draft): void {
  const { position } = draft;
  if (position.turn < SQUARES.carpathia) return;
  const die = throwFor(draft, 'carpathia', position.turn);
  const advanced = die >= at(CARPATHIA_NEEDS, position.carpathia);
  if (advanced) position.carpathia++;
  const left = CARPATHIA_NEEDS.length - position.carpathia;
  draft.events.push({ type: 'carpathia', die, advanced, left });
  if (left === 0) save(draft, idsOf(inWater(position)), 'carpathia', null);
  else if (position.turn === SQUARES.last) remove(draft, inWater(position), 'sea');
}

/** The exact chance that she covers the rest of her way with her throws from turn `from` to turn `by`. */
export function carpathiaChance(covered: number, from: number, by: number = SQUARES.last): number {
  const needs = CARPATHIA_NEEDS[covered];
  const first = Math.max(from, SQUARES.carpathia);
  if (needs === undefined) return 1;
  if (by - first + 1 < CARPATHIA_NEEDS.length - covered) return 0;
  const hit = (7 - needs) / 6;
  return (
    hit * carpathiaChance(covered + 1, first + 1, by) + (1 - hit) * carpathiaChance(covered, first + 1, by)
  );
}
