import type { Play } from '../../../../ui/loop/play.ts';
import type { Advice } from '../../bots/advice.ts';
import type { Titanic } from '../../rules/titanic.ts';
import type { Notes } from './notes.ts';
import type { OrderQuestion } from './questions.ts';

export interface TitanicPlay {
  readonly game: Titanic;
  readonly notes: Notes;
  /** With no subject, the orders stand and the main button plays on. */
  readonly question: OrderQuestion | { readonly subject: null; readonly options: readonly never[] };
  readonly advice: Advice;
}

export type Night = Play<TitanicPlay>;

/** The question, if it is about anything. */
export function askedOf({ question: { value } }: Night): OrderQuestion | null {
  return value?.subject ? value : null;
}
