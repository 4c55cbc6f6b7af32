import type { Summary } from '../../../engine/rules.ts';
import { CARD_COUNT } from '../data/cards.ts';
import { CARPATHIA_NEEDS, RANKS, type RankId } from '../data/night.ts';
import { isSolo, type Setup } from './setup.ts';
import type { Position } from './state.ts';

export interface NightOutcome {
  readonly saved: number;
  /** Null on shuffled berths, which are ranked against par. */
  readonly rank: RankId | null;
  readonly carpathiaArrived: boolean;
}

export function savedCount(position: Position): number {
  return position.cards.filter((card) => card.status === 'saved').length;
}

/** T34 */
export function rankFor(saved: number): RankId {
  return RANKS.find((rank) => saved >= rank.least)?.id ?? 'worse-than-history';
}

function categoryOf(setup: Setup): string {
  return isSolo(setup) ? setup.berths : `${setup.berths}-team`;
}

export function outcomeOf(position: Position): NightOutcome | null {
  if (!position.over) return null;
  const saved = savedCount(position);
  return {
    saved,
    rank: position.setup.berths === 'standard' ? rankFor(saved) : null,
    carpathiaArrived: position.carpathia === CARPATHIA_NEEDS.length,
  };
}

export function summaryOf(position: Position): Summary {
  const outcome = outcomeOf(position);
  return {
    finished: position.over,
    solo: isSolo(position.setup),
    category: categoryOf(position.setup),
    turn: position.turn,
    achieved: savedCount(position),
    goal: CARD_COUNT,
    score: outcome ? [CARD_COUNT - outcome.saved] : null,
    rank: outcome?.rank ?? null,
  };
}
