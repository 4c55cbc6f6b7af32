import type { Action } from '../rules/actions.ts';
import type { Position } from '../rules/state.ts';

/** Why a computer player would do something. The screens have a line for each. */
export type Why =
  | 'next-officer'
  | 'earliest-boat'
  | 'duty'
  | 'fetch'
  | 'reach-boat'
  | 'later-boat'
  | 'place-in-water'
  | 'no-boat-left'
  | 'stay'
  | 'go-round'
  | 'most-numerous'
  | 'hope-for-five'
  | 'time-to-launch'
  | 'nearest-officer'
  | 'least-hope';

export interface Advice {
  readonly action: Action;
  readonly why: Why;
  /** The cards it concerns. Empty for a choice, or a matter that the players share. */
  readonly cards: readonly number[];
}

/** The answer to the choice that is owed, or else the orders to change before the turn is played. */
export type Policy = (position: Position) => readonly Advice[];
