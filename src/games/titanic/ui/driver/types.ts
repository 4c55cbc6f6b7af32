import type { Play } from '../../../../ui/loop/play.ts';
import type { Titanic } from '../../rules/titanic.ts';
import type { HintWhy } from './hints.ts';
import type { Notes } from './notes.ts';
import type { OrderQuestion } from './questions.ts';
import type { Situation } from './rows.ts';

export interface TitanicPlay {
  readonly game: Titanic;
  readonly notes: Notes;
  readonly question: OrderQuestion;
  readonly advice: HintWhy;
}

export type Night = Play<TitanicPlay>;

export function situationOf({ view, notes }: Night): Situation {
  return { view: view.value, intents: notes.value.intents };
}
