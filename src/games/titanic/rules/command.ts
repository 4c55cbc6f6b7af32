import { at } from '../../../engine/lists.ts';
import { BOATS } from '../data/boats.ts';
import { CAPTAIN, OFFICERS } from '../data/cards.ts';
import { compartmentOf } from '../data/liner.ts';
import { hasActingCommander, isAboard, waitingIn } from './cards.ts';
import { idsOf, setOrder } from './changes.ts';
import type { Draft, DraftCard } from './draft.ts';
import type { Card, Position } from './state.ts';

/** T11 */
function release(draft: Draft, officer: DraftCard): void {
  officer.status = 'free';
  const sailors = waitingIn(draft.position, 'sailors');
  for (const sailor of sailors) sailor.status = 'free';
  if (sailors.length > 0) draft.events.push({ type: 'sailors-released' });
}

/** T11: call when a card's move ends. True if it was the commander and he gave an officer his order. */
export function briefOfficers(draft: Draft, card: Card): boolean {
  const { position } = draft;
  if (card.id !== position.commander || hasActingCommander(position)) return false;
  const present = waitingIn(position, 'officers').filter(
    (officer) => compartmentOf(officer.place) === compartmentOf(card.place),
  );
  for (const officer of present) {
    draft.events.push({ type: 'briefed', officer: officer.id });
    release(draft, officer);
  }
  return present.length > 0;
}

/** T27, T28. The boat stays named if the new commander is already at its station. */
export function takeCommand(draft: Draft, officer: DraftCard): void {
  const { position } = draft;
  position.commander = officer.id;
  draft.events.push({ type: 'command', officer: officer.id });
  release(draft, officer);
  if (officer.order?.type === 'go' || officer.order?.type === 'wait') setOrder(officer, null);
  if (position.loading !== null && at(BOATS, position.loading).station !== officer.place)
    position.loading = null;
}

function hasWorkForCommander(position: Position): boolean {
  return position.boats.some((boat) => boat.status === 'open') || waitingIn(position, 'officers').length > 0;
}

/** T28. It also follows a captain who is lost before his time. */
export function findSuccessor(draft: Draft): void {
  const { position } = draft;
  if (position.commander !== null || isAboard(at(position.cards, CAPTAIN))) return;
  const officers = OFFICERS.map((id) => at(position.cards, id)).filter(isAboard);
  if (officers.length > 1 && hasWorkForCommander(position)) {
    position.choice = { type: 'successor', cards: idsOf(officers) };
  } else if (officers.length > 0) takeCommand(draft, at(officers, 0));
  else position.loading = null;
}
