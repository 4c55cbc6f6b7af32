import { isIdle } from './progress.ts';
import type { Position, Stop } from './state.ts';
import { warningsOf } from './warnings.ts';

/** The whole table, without the seed. Its `stops` are all of T38's: the button plays on while there are none. */
export type View = Position;

export function viewOf(position: Position): View {
  if (position.over) return position;
  if (position.choice) return { ...position, stops: [{ reason: 'choice' }, ...position.stops] };
  const idle = position.cards.filter((card) => isIdle(position, card));
  const asked = idle.map((card): Stop => ({ reason: 'idle', card: card.id }));
  return { ...position, stops: [...position.stops, ...asked, ...warningsOf(position)] };
}
