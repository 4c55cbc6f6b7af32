import { at } from '../../../../engine/lists.ts';
import type { Bridge } from './bridge.ts';

export type Undo =
  /** "Leave it" is no action, but it can be taken back like one. */
  | { readonly kind: 'leave'; readonly ship: number }
  | { readonly kind: 'free' | 'practice'; readonly length: number }
  | { readonly kind: 'nothing' | 'blocked' };

/** Tokens that a tap on Sail plays along with the throw, or that play themselves. */
const UNASKED = /^(end|stay)/;

/** What one tap on Undo would do. */
export function nextUndo({ session, plans, stage }: Bridge): Undo {
  const { actions, undoFloor, state } = session.match.value;
  const { ship, kind } = stage.value;
  if (kind === 'computer') return { kind: 'blocked' };
  if (at(plans.value, ship.id).declined.length > 0 && kind !== 'landing')
    return { kind: 'leave', ship: ship.id };
  let length = actions.length;
  // A throw that no move follows is a missed turn, which would only play itself again.
  const isIdleThrow = (index: number): boolean =>
    actions[index] === 'throw' &&
    !actions[index + 1]?.startsWith('move') &&
    (index + 1 < actions.length || state.turn.toMove.length === 0);
  while (length > 0 && (UNASKED.test(at(actions, length - 1)) || isIdleThrow(length - 1))) length--;
  if (length-- === 0) return { kind: 'nothing' };
  while (actions[length] === 'throw' && actions[length - 1]?.startsWith('stay')) length--;
  if (length >= undoFloor) return { kind: 'free', length };
  return session.save.value.summary.solo ? { kind: 'practice', length } : { kind: 'blocked' };
}
