import type { Summary } from '../../../engine/rules.ts';
import { CARD_COUNT } from '../data/cards.ts';
import { CARPATHIA_NEEDS, RANKS, type RankId } from '../data/night.ts';
import { arrivals, drillOf, starsOf } from './drill.ts';
import { isSolo, type Setup } from './setup.ts';
import type { Position } from './state.ts';

export interface NightOutcome {
  readonly saved: number;
  /** Null in a drill, and on shuffled berths, which are ranked against par. */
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
    rank: position.setup.berths === 'standard' && !position.setup.drill ? rankFor(saved) : null,
    carpathiaArrived: position.carpathia === CARPATHIA_NEEDS.length,
  };
}

export function summaryOf(position: Position): Summary {
  const outcome = outcomeOf(position);
  const night: Summary = {
    finished: position.over,
    solo: isSolo(position.setup),
    category: categoryOf(position.setup),
    turn: position.turn,
    achieved: savedCount(position),
    goal: CARD_COUNT,
    score: outcome ? [CARD_COUNT - outcome.saved] : null,
    rank: outcome?.rank ?? null,
  };
  const drill = drillOf(position.setup);
  if (!drill) return night;
  const level = position.setup.drill;
  const [achieved, goal] = [arrivals(position, drill).length, drill.cards.length];
  const stars = outcome ? starsOf(position, drill) : 0;
  const score = outcome && [drill.marks.length - stars, goal - achieved, position.turn];
  return { ...night, category: `drill/${level}`, achieved, goal, score, level, stars };
}
