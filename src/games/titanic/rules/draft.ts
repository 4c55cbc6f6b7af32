import { throwDie } from '../../../engine/chance.ts';
import type { ActionHandler, Mutable } from '../../../engine/handlers.ts';
import type { ActionOf, ActionType } from './actions.ts';
import type { GameEvent } from './events.ts';
import type { Reason } from './refusals.ts';
import type { Boat, Card, Position, Stop } from './state.ts';

export type DraftCard = Mutable<Card>;

export type DraftBoat = Mutable<Boat>;

export type DraftPosition = Mutable<Omit<Position, 'cards' | 'boats' | 'stops'>> & {
  readonly cards: readonly DraftCard[];
  readonly boats: readonly DraftBoat[];
  stops: Stop[];
};

/** A private copy of a position, changed in place. */
export interface Draft {
  readonly position: DraftPosition;
  readonly seed: number;
  readonly events: GameEvent[];
  revealed: boolean;
}

export type Handler<Type extends ActionType> = ActionHandler<Position, Draft, ActionOf<Type>, Reason>;

/** A look ahead throws no dice, so it needs no seed. */
export function startDraft(position: Position, seed = 0): Draft {
  return {
    position: {
      ...position,
      cards: position.cards.map((card) => ({ ...card })),
      boats: position.boats.map((boat) => ({ ...boat })),
      stops: [...position.stops],
    },
    seed,
    events: [],
    revealed: false,
  };
}

const FIRST_THROW = { boarding: 0, carpathia: 100, rescue: 200, lots: 300 } as const;

/** Throws are numbered by purpose and turn, so that every run on a seed meets the same Carpathia. */
export function throwFor(draft: Draft, purpose: keyof typeof FIRST_THROW, index: number): number {
  draft.revealed = true;
  return throwDie(draft.seed, FIRST_THROW[purpose] + index);
}
