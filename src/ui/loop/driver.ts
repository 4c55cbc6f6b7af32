import type { GameTypes } from '../../engine/rules.ts';

export type CueName = 'die' | 'load' | 'success' | 'trouble' | 'turn' | 'water';

export type OptionKey = string | number;

export interface Question<Option extends { readonly key: OptionKey } = { readonly key: OptionKey }> {
  readonly options: readonly Option[];
  /** The option that is chosen for the player, being plain or already planned. */
  readonly preset?: OptionKey | null;
}

/** The types that one game's driver works with. Notes are plain data, since they are stored. */
export interface PlayTypes {
  readonly game: GameTypes;
  readonly notes: object;
  readonly question: Question;
  readonly advice: unknown;
}

export type ViewOf<T extends PlayTypes> = T['game']['view'];
export type EventsOf<T extends PlayTypes> = readonly T['game']['event'][];
export type OptionOf<T extends PlayTypes> = T['question']['options'][number];

/** A change of notes, and the actions that follow it. */
export interface Change<T extends PlayTypes> {
  readonly notes?: Partial<T['notes']>;
  readonly actions?: readonly T['game']['action'][];
}

/** What one commit does, and one Undo takes back. */
export interface Decision<T extends PlayTypes> extends Change<T> {
  /** The game then plays on by itself, until it needs a person or a tap stops it. */
  readonly goOn?: boolean;
  readonly clearsNews?: boolean;
}

/** The stretch of play that follows a decision. */
export interface Run<T extends PlayTypes> {
  /** The decision asked to go on, and no tap has stopped it. */
  readonly going: boolean;
  readonly events: EventsOf<T>;
}

export type Next<T extends PlayTypes> =
  | { readonly kind: 'ask'; readonly question: T['question'] }
  /** `undoable` marks a choice made for the player. Undo stops at a run's last one. */
  | ({ readonly kind: 'auto'; readonly undoable?: boolean } & Change<T>)
  | { readonly kind: 'computer' | 'over' };

export interface Hint<T extends PlayTypes> {
  readonly advice: T['advice'];
  readonly notes?: Partial<T['notes']>;
  /** It is chosen, and added to the question if it is not there. */
  readonly option?: OptionOf<T>;
}

/** What differs between games in play. It has no DOM, clock or signals, so whole games run in Node. */
export interface Driver<T extends PlayTypes> {
  /** Notes may come from a file or an earlier release, so whatever does not fit is dropped. */
  readNotes(unchecked: Readonly<Record<string, unknown>>, setup: T['game']['setup']): T['notes'];
  /** The notes that Undo restores. The others, such as a guide's progress, stay as they are. */
  readonly undone: readonly (keyof T['notes'])[];
  /** How one action changes the notes. `view` is the one after it. */
  notesAfter(notes: T['notes'], events: EventsOf<T>, view: ViewOf<T>): Partial<T['notes']>;
  /** `run` is null when no decision has just been made, as on opening a game or after Undo. */
  next(view: ViewOf<T>, notes: T['notes'], run: Run<T> | null): Next<T>;
  /** What the main button does. Null while a choice is owed. */
  answer(
    view: ViewOf<T>,
    notes: T['notes'],
    question: T['question'],
    chosen: OptionOf<T> | null,
  ): Decision<T> | null;
  computer(view: ViewOf<T>): Promise<Change<T>>;
  advise(view: ViewOf<T>, notes: T['notes'], question: T['question']): Promise<Hint<T>>;
  /** How long events stay on show before play goes on, and what is felt and heard. */
  present(events: EventsOf<T>, view: ViewOf<T>): { readonly milliseconds: number; readonly cue?: CueName };
}
