import type { GroupId, Kind } from '../data/cards.ts';
import type { Place } from '../data/liner.ts';
import type { Setup } from './setup.ts';

/** The place of a card that is seated, in the water, saved or gone. */
export const NOWHERE: Place = -1;

export const PACES = ['together', 'hurry'] as const;

export type Pace = (typeof PACES)[number];

export type Status =
  /** For the captain's order, or for an officer. */
  | 'waiting'
  /** Under its player's control. So are the captain and an officer with a column. */
  | 'free'
  | 'column'
  | 'lost'
  | 'alone'
  | 'watch'
  | 'leaving-watch'
  | 'bridge'
  | 'seated'
  | 'water'
  | 'saved'
  | 'gone';

/** T36. The boat being loaded is kept apart, since a commander may also fetch or lead. */
export type Order =
  | { readonly type: 'brief'; readonly officer: number }
  | { readonly type: 'fetch'; readonly group: GroupId }
  | { readonly type: 'lead' | 'go'; readonly goal: Place }
  | { readonly type: 'duty' | 'wait' };

export type Loss = 'flood' | 'bridge' | 'trapped' | 'wave' | 'cold' | 'sea';

export type Rescue = 'boat' | 'pulled' | 'carpathia';

export interface Fate {
  readonly cause: Loss | Rescue;
  readonly turn: number;
  /** Where the card was lost on board, or else `NOWHERE`. */
  readonly place: Place;
  readonly boat: number | null;
}

export interface Card {
  readonly id: number;
  readonly kind: Kind;
  readonly group: GroupId;
  readonly place: Place;
  readonly status: Status;
  readonly order: Order | null;
  readonly pace: Pace;
  /** The compartment that the card is going round, for as long as its order stands. */
  readonly avoids: number | null;
  readonly moved: boolean;
  /** How many turns running it has failed to advance. */
  readonly blocked: number;
  /** The turn on which a lost passenger sets off alone. */
  readonly setsOff: number;
  /** A sailor who reached the turbine room in time. */
  readonly turbine: boolean;
  readonly fate: Fate | null;
}

export interface Boat {
  readonly id: number;
  readonly status: 'open' | 'lowering' | 'afloat' | 'closed';
  /** The cards in its plain seats. */
  readonly plain: readonly number[];
  /** The card in its white circle. */
  readonly circle: number | null;
  /** What the players have said of a filled boat. */
  readonly word: 'launch' | 'hold' | null;
  /** While lowering: 2, then 1. */
  readonly square: number;
  /** The turn on which it was launched or closed. */
  readonly left: number | null;
}

export type Duty = 'open' | 'met' | 'missed-turbine' | 'missed-steam-engine';

export type Seat = 'plain' | 'circle';

/** Something that must be answered before the turn goes on. `cards` are the possible answers. */
export type Choice =
  | {
      readonly type: 'seat';
      readonly boat: number;
      readonly die: number;
      readonly seat: Seat;
      readonly cards: readonly number[];
    }
  | { readonly type: 'launch'; readonly boat: number }
  | { readonly type: 'successor'; readonly cards: readonly number[] }
  | { readonly type: 'loss'; readonly cause: 'trapped' | 'wave'; readonly cards: readonly number[] };

/** What has happened that the players may need to answer. */
export type Stop =
  | { readonly reason: 'launched' | 'closed'; readonly boat: number }
  | { readonly reason: 'done' | 'cut-off'; readonly card: number };

/** Everything on the table. Nothing in it is hidden. */
export interface Position {
  readonly setup: Setup;
  /** An index into `OPENINGS`. */
  readonly opening: number;
  readonly turn: number;
  /** The next step of the turn, as an index into its list of steps. */
  readonly step: number;
  readonly cards: readonly Card[];
  readonly boats: readonly Boat[];
  readonly commander: number | null;
  /** The boat that the commander has named. */
  readonly loading: number | null;
  readonly duty: Duty;
  /** How many small squares the Carpathia has covered. */
  readonly carpathia: number;
  readonly choice: Choice | null;
  /** Since the last `play`. */
  readonly stops: readonly Stop[];
  readonly over: boolean;
}

export interface State {
  readonly seed: number;
  readonly position: Position;
}
