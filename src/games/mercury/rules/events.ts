import type { Dot } from '../data/board.ts';
import type { Certificate } from '../data/certificates.ts';
import type { Ending } from './state.ts';

export type CashCause = 'delivery' | 'port-fee' | 'canal-fee' | 'fine' | 'surprise' | 'broker';

/** `dot` is the port, canal or yellow dot concerned; for a fine, the late cargo's destination. */
export interface CashEvent {
  readonly type: 'cash';
  readonly seat: number;
  readonly amount: number;
  readonly cause: CashCause;
  readonly dot: Dot;
}

export type GameEvent =
  | CashEvent
  | { readonly type: 'placed'; readonly ship: number; readonly port: Dot }
  | { readonly type: 'turn'; readonly seat: number; readonly round: number }
  | { readonly type: 'thrown'; readonly seat: number; readonly dice: readonly number[] }
  | { readonly type: 'stayed' | 'missed'; readonly ship: number }
  /** `path` starts at the dot left. */
  | { readonly type: 'sailed'; readonly ship: number; readonly die: number; readonly path: readonly Dot[] }
  | { readonly type: 'loaded'; readonly ship: number; readonly certificate: Certificate }
  | {
      readonly type: 'delivered';
      readonly ship: number;
      readonly certificate: Certificate;
      readonly counted: boolean;
    }
  /** `unpaid` is event 7 met again too soon (M17). */
  | { readonly type: 'surprise'; readonly ship: number; readonly number: number; readonly unpaid: boolean }
  | { readonly type: 'sunk'; readonly ship: number; readonly certificates: readonly Certificate[] }
  | { readonly type: 'sent'; readonly ship: number; readonly port: Dot }
  | { readonly type: 'looked'; readonly seat: number; readonly port: Dot }
  | { readonly type: 'reserved' | 'gave-back'; readonly seat: number; readonly certificate: Certificate }
  | { readonly type: 'laid-out' | 'last-round' }
  | { readonly type: 'ended'; readonly ending: Ending };
