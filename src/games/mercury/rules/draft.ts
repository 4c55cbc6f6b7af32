import type { ActionHandler, Mutable } from '../../../engine/handlers.ts';
import { at } from '../../../engine/lists.ts';
import type { Dot } from '../data/board.ts';
import type { Certificate } from '../data/certificates.ts';
import type { ActionOf, ActionType } from './actions.ts';
import type { CashCause, GameEvent } from './events.ts';
import type { Reason } from './refusals.ts';
import type { Setup } from './setup.ts';
import type { Cargo, Ending, Player, Ship, State, Turn } from './state.ts';

export type DraftShip = Mutable<Ship>;

/** A state with the conditions in play. */
export interface Position {
  readonly state: State;
  readonly conditions: readonly Condition[];
}

/** One action's private copy of a position. Its lists are replaced, never changed, being shared. */
export interface Draft extends Position {
  readonly state: Mutable<Omit<State, 'ships' | 'players' | 'turn'>> & {
    ships: readonly DraftShip[];
    players: readonly Mutable<Player>[];
    turn: Mutable<Turn>;
  };
  readonly events: GameEvent[];
  revealed: boolean;
}

export type Handler<Type extends ActionType> = ActionHandler<Position, Draft, ActionOf<Type>, Reason>;

export type Handlers = { readonly [Type in ActionType]?: Handler<Type> };

/** The points at which an optional condition joins the core rules. */
export interface Condition {
  readonly handlers?: Handlers;
  /** Colours lie side by side, so that every card of a pile is a top card. */
  readonly sideBySide?: true;
  hidesTop?(state: State, port: Dot): boolean;
  /** Certificates that a ship in port may load besides the top cards. */
  offers?(state: State, ship: Ship): readonly Certificate[];
  suits?(ship: Ship, certificate: Certificate): boolean;
  /** Called as a ship loads something other than a top card. */
  onOfferTaken?(draft: Draft, certificate: Certificate): void;
  /** Called once for each ship's move, whether it sails, stays or misses it. */
  onMove?(draft: Draft, ship: DraftShip): void;
  onSail?(draft: Draft, ship: DraftShip, path: readonly Dot[]): void;
  onStopAtSea?(draft: Draft, ship: DraftShip): void;
  onCall?(draft: Draft, ship: DraftShip): void;
  onDelivery?(ship: DraftShip): void;
  counts?(setup: Setup, cargo: Cargo): boolean;
  keepsTurnOpen?(state: State): boolean;
  /** Asked as each round of a game of several players closes. */
  endingAfterRound?(state: State): Ending | null;
}

// Every action copies these, and naming the fields is several times faster than spreading them.
function copyShip({ id, seat, at, holds, register, missed, rewarded }: Ship): DraftShip {
  return { id, seat, at, holds, register, missed, rewarded };
}

function copyPlayer({ cash, moves, counted, uncounted, sunk }: Player): Mutable<Player> {
  return { cash, moves, counted, uncounted, sunk };
}

function copyTurn({ seat, thrown, staying, dice, toMove, diversion, pick }: Turn): Mutable<Turn> {
  return { seat, thrown, staying, dice, toMove, diversion, pick };
}

export function startDraft({ state, conditions }: Position): Draft {
  return {
    state: {
      setup: state.setup,
      placing: state.placing,
      round: state.round,
      turn: copyTurn(state.turn),
      ships: state.ships.map(copyShip),
      players: state.players.map(copyPlayer),
      reservations: state.reservations,
      remaining: state.remaining,
      layouts: state.layouts,
      lastBusyRound: state.lastBusyRound,
      lastRoundAgreed: state.lastRoundAgreed,
      calls: state.calls,
      ending: state.ending,
      seed: state.seed,
      throws: state.throws,
      certificates: state.certificates,
      piles: state.piles,
    },
    conditions,
    events: [],
    revealed: false,
  };
}

/** Every change of cash goes through here, so that the ledger explains it. */
export function changeCash(draft: Draft, seat: number, amount: number, cause: CashCause, dot: Dot): void {
  if (amount === 0) return;
  at(draft.state.players, seat).cash += amount;
  draft.events.push({ type: 'cash', seat, amount, cause, dot });
}
