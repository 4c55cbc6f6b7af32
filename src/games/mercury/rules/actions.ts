import { range } from '../../../engine/lists.ts';
import { type Fields, tokenCodec } from '../../../engine/tokens.ts';
import type { Dot } from '../data/board.ts';

export type Action =
  | { readonly type: 'place'; readonly port: Dot }
  | { readonly type: 'stay'; readonly ship: number }
  /** Makes the turn's move: one die for each ship that sails, which may be none. */
  | { readonly type: 'throw' }
  | { readonly type: 'move'; readonly ship: number; readonly die: number; readonly to: Dot }
  | { readonly type: 'load'; readonly ship: number; readonly certificate: number }
  /** Needed only while something optional, such as loading, keeps the turn open. */
  | { readonly type: 'end' }
  | { readonly type: 'divert'; readonly port: Dot }
  | { readonly type: 'look'; readonly port: Dot }
  | { readonly type: 'reserve'; readonly certificate: number }
  | { readonly type: 'give-back'; readonly certificate: number }
  | { readonly type: 'last-round' }
  | { readonly type: 'give-up' };

export type ActionType = Action['type'];

export type ActionOf<Type extends ActionType> = Extract<Action, { type: Type }>;

/** A token is the type and these numbers, joined by dots: `move.0.4.117`. */
const FIELDS: Fields<Action> = {
  place: ['port'],
  stay: ['ship'],
  throw: [],
  move: ['ship', 'die', 'to'],
  load: ['ship', 'certificate'],
  end: [],
  divert: ['port'],
  look: ['port'],
  reserve: ['certificate'],
  'give-back': ['certificate'],
  'last-round': [],
  'give-up': [],
};

const digits = { numbers: range(1000).map(String) };

export const { encode, decode } = tokenCodec<Action>(FIELDS, {
  port: digits,
  ship: digits,
  die: digits,
  to: digits,
  certificate: digits,
});
