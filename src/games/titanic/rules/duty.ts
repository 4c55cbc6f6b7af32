import { STEAM_ENGINE_ROOM, TURBINE_ROOM } from '../data/liner.ts';
import { SQUARES } from '../data/night.ts';
import { isAboard } from './cards.ts';
import { setFree, setOrder } from './changes.ts';
import type { Draft } from './draft.ts';
import type { Card, Duty, Position } from './state.ts';
import { costOfOrder } from './walking.ts';

function settle(draft: Draft, duty: Duty): void {
  draft.position.duty = duty;
  draft.events.push({ type: 'duty', duty });
  const relieved = draft.position.cards.filter((card) => card.order?.type === 'duty');
  setFree(draft, relieved);
}

/** T16 */
export function checkDuty(draft: Draft): void {
  const { position } = draft;
  if (position.duty !== 'open') return;
  const sailors = position.cards.filter((card) => card.kind === 'sailor' && isAboard(card));
  for (const sailor of sailors) {
    if (sailor.place === TURBINE_ROOM && position.turn <= SQUARES.turbine) sailor.turbine = true;
  }
  const watchman = sailors.find((sailor) => sailor.turbine && sailor.place === STEAM_ENGINE_ROOM);
  if (watchman) {
    watchman.status = 'watch';
    setOrder(watchman, null);
    position.stops.push({ reason: 'done', card: watchman.id });
    settle(draft, 'met');
  } else if (position.turn === SQUARES.steamEngine) settle(draft, 'missed-steam-engine');
  else if (position.turn === SQUARES.turbine && !sailors.some((sailor) => sailor.turbine)) {
    settle(draft, 'missed-turbine');
  }
}

/** How many turns the sailor could lose and still meet the duty's next deadline. Negative if he cannot. */
export function dutySlack(position: Position, sailor: Card): number {
  const deadline = sailor.turbine ? SQUARES.steamEngine : SQUARES.turbine;
  const moves = deadline - position.turn + (sailor.moved ? 0 : 1);
  return moves - costOfOrder(position, sailor, { type: 'duty' });
}
