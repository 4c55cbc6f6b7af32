import { at } from '../../../engine/lists.ts';
import { CAPTAIN, OFFICERS, type PassengerClass } from '../data/cards.ts';
import { BRIDGE, compartmentOf, POOP } from '../data/liner.ts';
import { SQUARES, TRAPPED_NUMBER } from '../data/night.ts';
import { isAboard, isClass, waitingIn } from './cards.ts';
import { idsOf, moveCard, remove, rouse, setOrder } from './changes.ts';
import { takeCommand } from './command.ts';
import { isDark } from './darkness.ts';
import type { Draft, DraftCard } from './draft.ts';
import type { Square } from './events.ts';
import { floodTurn } from './paths.ts';
import { sink } from './sinking.ts';
import type { Card } from './state.ts';
import { isSafe } from './walking.ts';

/** T28. The 1st-class officer's one turn of command ends with him. */
function loseCaptain(draft: Draft, captain: DraftCard): void {
  remove(draft, [captain], 'bridge');
  draft.position.commander = null;
}

/** T8: the marker advances, and the compartments with its number flood. */
export function flood(draft: Draft): void {
  const { position } = draft;
  const turn = ++position.turn;
  draft.events.push({ type: 'turn', turn, dark: isDark(position.duty, turn) });
  const drowned: DraftCard[] = [];
  for (const card of position.cards) {
    card.moved = false;
    if (!isAboard(card) || card.place === POOP) continue;
    if (card.status === 'bridge') loseCaptain(draft, card);
    else if (floodTurn(card.place) <= turn) drowned.push(card);
    else if (card.order?.type === 'wait' && !isSafe(position, card.place)) rouse(card);
  }
  remove(draft, drowned, 'flood');
  for (const card of position.cards)
    if (card.status === 'lost' && card.setsOff <= turn) card.status = 'alone';
}

/** One of these cards is taken. The players choose only between cards that differ. */
function takeOne(draft: Draft, cards: readonly DraftCard[], cause: 'trapped' | 'wave'): void {
  const different = cards.filter(
    (card) => cards.find((other) => other.place === card.place && other.status === card.status) === card,
  );
  if (different.length > 1) draft.position.choice = { type: 'loss', cause, cards: idsOf(different) };
  else remove(draft, different, cause);
}

/** T26 */
function trapOne(draft: Draft): void {
  const cards = draft.position.cards.filter(
    (card) => card.kind === 'third' && isAboard(card) && compartmentOf(card.place).number === TRAPPED_NUMBER,
  );
  takeOne(draft, cards, 'trapped');
}

/** T27 */
function sendCaptainToBridge(draft: Draft): void {
  const { position } = draft;
  const captain = at(position.cards, CAPTAIN);
  if (!isAboard(captain)) return;
  announce(draft, 'bridge');
  moveCard(draft, captain, BRIDGE);
  captain.status = 'bridge';
  setOrder(captain, null);
  position.commander = null;
  const officer = at(position.cards, OFFICERS[0]);
  if (isAboard(officer)) takeCommand(draft, officer);
}

/** T24 */
function startBowPair(draft: Draft): void {
  announce(draft, 'bow-pair');
  for (const card of waitingIn(draft.position, 'third-bow')) card.status = 'alone';
}

/** T30 */
function endWatch(draft: Draft): void {
  const watchman = draft.position.cards.find((card) => card.status === 'watch');
  if (!watchman) return;
  announce(draft, 'watch-ends');
  watchman.status = 'leaving-watch';
}

function announce(draft: Draft, square: Square): void {
  draft.events.push({ type: 'square', square });
}

const SQUARE_EVENTS: Readonly<Record<number, (draft: Draft) => void>> = {
  [SQUARES.bowPair]: startBowPair,
  [SQUARES.carpathia]: (draft) => announce(draft, 'carpathia'),
  [SQUARES.trapped]: trapOne,
  [SQUARES.bridge]: sendCaptainToBridge,
  [SQUARES.stairs]: (draft) => announce(draft, 'stairs'),
  [SQUARES.watchEnds]: endWatch,
  [SQUARES.firstWave]: (draft) => announce(draft, 'wave'),
  [SQUARES.secondWave]: (draft) => announce(draft, 'wave'),
  [SQUARES.sinking]: sink,
};

export function playSquare(draft: Draft): void {
  SQUARE_EVENTS[draft.position.turn]?.(draft);
}

export function isWaveTurn(turn: number): boolean {
  return turn === SQUARES.firstWave || turn === SQUARES.secondWave;
}

export function isExposedToWaves(card: Card): boolean {
  return isAboard(card) && isClass(card.kind) && compartmentOf(card.place).openDeck;
}

/** T31, for one class. */
export function breakWave(draft: Draft, kind: PassengerClass): void {
  if (!isWaveTurn(draft.position.turn)) return;
  const cards = draft.position.cards.filter((card) => card.kind === kind && isExposedToWaves(card));
  takeOne(draft, cards, 'wave');
}
