import type { ReadonlySignal } from '@preact/signals';
import type { Match, Played } from '../../engine/match.ts';
import type { GameTypes, Refusal } from '../../engine/rules.ts';
import type { SaveStatus } from '../../storage/keeper.ts';
import type { Save } from '../../storage/save.ts';

/** What a screen may change in a save besides its log. Practice can be set, never cleared. */
export type SaveChanges = Partial<Pick<Save, 'name' | 'notes' | 'par'>> & { readonly practice?: true };

/** One open game: its match, kept in step with storage. */
export interface Session<G extends GameTypes = GameTypes> {
  readonly save: ReadonlySignal<Save>;
  readonly match: ReadonlySignal<Match<G>>;
  readonly view: ReadonlySignal<G['view']>;
  readonly saveStatus: ReadonlySignal<SaveStatus>;
  /** Rises each time another tab's newer copy replaces this one, so that screens can start afresh. */
  readonly generation: ReadonlySignal<number>;
  /** Applies an action at once and saves it in the background. */
  act(action: G['action']): Played<G> | Refusal;
  /** Cuts the log back to `length` actions. Going below the match's `undoFloor` marks practice. */
  undoTo(length: number): void;
  /** `notes` are merged key by key. */
  change(changes: SaveChanges): void;
}
