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
  /** Null in a look ahead, which passes over every throw. */
  readonly seed: number | null;
  readonly events: GameEvent[];
  revealed: boolean;
}

export type Handler<Type extends ActionType> = ActionHandler<Position, Draft, ActionOf<Type>, Reason>;

/** Written out, since copies made by spreading differ in shape, which slows every rule that reads them. */
function copyCard(card: Card): DraftCard {
  const { id, kind, group, place, status, order, pace, avoids, moved, blocked, setsOff, turbine, fate } =
    card;
  return { id, kind, group, place, status, order, pace, avoids, moved, blocked, setsOff, turbine, fate };
}

function copyBoat({ id, status, plain, circle, word, square, left }: Boat): DraftBoat {
  return { id, status, plain, circle, word, square, left };
}

function copyPosition(position: Position): DraftPosition {
  const { setup, opening, turn, step, commander, loading, duty, carpathia, choice, over } = position;
  const [cards, boats, stops] = [
    position.cards.map(copyCard),
    position.boats.map(copyBoat),
    [...position.stops],
  ];
  return {
    setup,
    opening,
    turn,
    step,
    cards,
    boats,
    commander,
    loading,
    duty,
    carpathia,
    choice,
    stops,
    over,
  };
}

export function startDraft(position: Position, seed: number | null = null): Draft {
  return { position: copyPosition(position), seed, events: [], revealed: false };
}

const FIRST_THROW = { boarding: 0, carpathia: 100, rescue: 200, lots: 300 } as const;

/** Throws are numbered by purpose and turn, so that every run on a seed meets the same Carpathia. */
export function throwFor(draft: Draft, purpose: keyof typeof FIRST_THROW, index: number): number {
  if (draft.seed === null) throw new Error('A look ahead has no dice');
  draft.revealed = true;
  return throwDie(draft.seed, FIRST_THROW[purpose] + index);
}
