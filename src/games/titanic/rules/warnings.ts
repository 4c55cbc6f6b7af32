import { SQUARES } from '../data/night.ts';
import { isAboard } from './cards.ts';
import { idsOf } from './changes.ts';
import { isDark, nextLitTurn } from './darkness.ts';
import { startDraft } from './draft.ts';
import { dutySlack } from './duty.ts';
import { moveEveryone } from './movement.ts';
import { isExposedToWaves, isWaveTurn } from './squares.ts';
import type { Card, Position, Warning } from './state.ts';
import { isSafe } from './walking.ts';

function sailorsInTime(position: Position): Card[] {
  if (position.duty !== 'open') return [];
  return position.cards.filter(
    (card) => card.kind === 'sailor' && isAboard(card) && dutySlack(position, card) >= 0,
  );
}

/** T38: what the standing orders would lead to if this turn were played now. */
export function warningsOf(position: Position): Warning[] {
  const { turn } = position;
  if (position.choice || position.over || turn >= SQUARES.sinking || isDark(position.duty, turn)) return [];
  const draft = startDraft(position);
  // Movement that breaks off stops the button anyway, and the warnings come then.
  if (!moveEveryone(draft)) return [];
  const after = draft.position;
  const stuck = after.cards.filter((card) => card.order?.type === 'duty' && !card.moved);
  for (const card of after.cards) card.moved = true;
  const inTime = sailorsInTime(position);
  const missed = inTime.length > 0 && sailorsInTime(after).length === 0;
  const waveComes = isWaveTurn(turn + 1) || isWaveTurn(nextLitTurn(position));
  const drowning = after.cards.filter(
    (card) => isAboard(card) && card.status !== 'bridge' && !isSafe(after, card.place),
  );
  const warnings: Warning[] = [
    { reason: 'drowning', cards: idsOf(drowning) },
    { reason: 'wave', cards: waveComes ? idsOf(after.cards.filter(isExposedToWaves)) : [] },
    { reason: 'duty-missed', cards: missed ? idsOf(inTime) : [] },
    { reason: 'duty-blocked', cards: missed || inTime.length === 0 ? [] : idsOf(stuck) },
  ];
  return warnings.filter((warning) => warning.cards.length > 0);
}
