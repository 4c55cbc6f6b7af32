import type { GroupId } from '../data/cards.ts';
import type { Place } from '../data/liner.ts';
import type { Gait } from './paths.ts';
import type { Duty, Loss, Rescue, Seat } from './state.ts';

export type Square = 'bow-pair' | 'carpathia' | 'bridge' | 'stairs' | 'watch-ends' | 'wave' | 'sinking';

/** Why a boarding throw picked whom it did. */
export type Picked = 'face' | 'substitute' | 'officer' | 'anyone' | 'absent' | 'no-seat' | 'no-captain';

export type GameEvent =
  /** A new turn begins, and the compartments with its number flood. */
  | { readonly type: 'turn'; readonly turn: number; readonly dark: boolean }
  | { readonly type: 'square'; readonly square: Square }
  | {
      readonly type: 'moved';
      readonly card: number;
      readonly from: Place;
      readonly to: Place;
      readonly gait: Gait;
      readonly turn: number;
    }
  | { readonly type: 'briefed' | 'command'; readonly officer: number }
  | { readonly type: 'sailors-released' }
  | { readonly type: 'joined'; readonly group: GroupId }
  | { readonly type: 'strayed' | 'freed'; readonly cards: readonly number[] }
  | { readonly type: 'duty'; readonly duty: Duty }
  | { readonly type: 'boarding'; readonly boat: number; readonly die: number; readonly pick: Picked }
  | { readonly type: 'seated'; readonly boat: number; readonly card: number; readonly seat: Seat }
  | { readonly type: 'launched' | 'lowered' | 'closed'; readonly boat: number }
  | { readonly type: 'saved'; readonly cause: Rescue; readonly cards: readonly number[] }
  | { readonly type: 'gone'; readonly cause: Loss; readonly cards: readonly number[] }
  | { readonly type: 'lots'; readonly officers: readonly number[]; readonly dice: readonly number[] }
  | { readonly type: 'rescue'; readonly die: number; readonly card: number | null }
  | { readonly type: 'carpathia'; readonly die: number; readonly advanced: boolean; readonly left: number }
  | { readonly type: 'over' };
