import type { ReadonlySignal } from '@preact/signals';
import type { Session } from '../session/session.ts';
import type { CueName, Decision, EventsOf, Hint, OptionKey, OptionOf, PlayTypes, ViewOf } from './driver.ts';

/** What the loop needs from outside. A test gives its own. */
export interface Host<T extends PlayTypes> {
  /** The clock. It gives a way to cancel. */
  after(milliseconds: number, work: () => void): () => void;
  cue(name: CueName): void;
  refuse(reason: string): void;
  /** Play has come to rest. `waited` if that took time, so that a tap may be on its way. */
  stopped(events: EventsOf<T>, waited: boolean): void;
}

export type PracticeCause = 'undo' | 'hint';

/** One game in play: all that its screen shows, and all that a touch can do. */
export interface Play<T extends PlayTypes> {
  readonly session: Session<T['game']>;
  readonly view: ReadonlySignal<ViewOf<T>>;
  readonly notes: ReadonlySignal<T['notes']>;
  /** The events of each action in the log. */
  readonly history: ReadonlySignal<readonly EventsOf<T>[]>;
  readonly news: ReadonlySignal<EventsOf<T>>;
  /** The events being animated, and then the last ones that were. Both are empty after opening or Undo. */
  readonly showing: ReadonlySignal<EventsOf<T>>;
  readonly shown: ReadonlySignal<EventsOf<T>>;
  /** Null while the game plays by itself. */
  readonly question: ReadonlySignal<T['question'] | null>;
  readonly chosen: ReadonlySignal<OptionOf<T> | null>;
  /** What the main button would do. */
  readonly decision: ReadonlySignal<Decision<T> | null>;
  readonly hint: ReadonlySignal<Hint<T> | null>;
  readonly running: ReadonlySignal<boolean>;
  /** Running, and it will go past the next point at which it could stop. */
  readonly going: ReadonlySignal<boolean>;
  readonly over: ReadonlySignal<boolean>;
  readonly canUndo: ReadonlySignal<'nothing' | 'blocked' | 'free' | 'practice'>;
  /** What waits for the player to agree that the run becomes practice. */
  readonly warning: ReadonlySignal<PracticeCause | null>;
  /** An unexpected error, for the screen to throw. */
  readonly failure: ReadonlySignal<unknown>;
  choose(key: OptionKey | null): void;
  commit(): void;
  /** Commits something other than the chosen option. */
  decide(decision: Decision<T>): void;
  /** Changes notes without making a decision, as in turning to another question. */
  adjust(changes: Partial<T['notes']>): void;
  stop(): void;
  undo(): void;
  askHint(): void;
  answerWarning(agreed: boolean): void;
  /** Computer players wait while this is on, as it is at first. Turning it on also stops a run. */
  hold(held: boolean): void;
}
