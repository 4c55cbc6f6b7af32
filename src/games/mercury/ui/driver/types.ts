import type { HintReason } from '../../bots/index.ts';
import type { Mercury } from '../../rules/mercury.ts';
import type { Notes } from './notes.ts';
import type { ShipQuestion } from './questions.ts';

export interface MercuryPlay {
  readonly game: Mercury;
  readonly notes: Notes;
  readonly question: ShipQuestion;
  readonly advice: HintReason;
}
