import type { ReadonlySignal } from '@preact/signals';
import type { ComponentChildren, ComponentType } from 'preact';
import type { Match } from '../engine/match.ts';
import type { GameTypes, Summary } from '../engine/rules.ts';
import type { SaveHeader } from '../storage/save.ts';
import type { CodeKind } from './code/kinds.ts';
import type { Ladder } from './ladder/ladder.ts';
import type { Session } from './session/session.ts';

/** What a game hands to the app. Texts are in the present language. */
export interface GameScreens<G extends GameTypes = GameTypes> {
  readonly quickSetup: G['setup'];
  /** A day's solo set-up, with Monday as 0. Any after the first are what earlier releases dealt on such a day. */
  dailySetups(seed: number, weekday: number): Promise<G['setup'][]>;
  readonly ladder: ReadonlySignal<Ladder<G['setup']>>;
  /** The ids of all ranks, best first. */
  readonly ranks: readonly string[];
  /** The solo runs that have spoken codes. */
  readonly codeKinds: readonly CodeKind<G['setup']>[];
  /** `initial` is the last set-up chosen. */
  Setup(props: { initial: G['setup']; onStart(setup: G['setup']): void }): ComponentChildren;
  /** It shows the result too, once the match is over. */
  Play(props: { session: Session<G> }): ComponentChildren;
  /** The board alone, filling its parent, for stepping through a replay. `events` led to this state. */
  Board(props: { match: Match<G>; events: readonly G['event'][] }): ComponentChildren;
  /** The rules in our own words, scrolled to `topic` if there is one. */
  readonly Rules: ComponentType<{ topic?: string }>;
  /** The rulebook's tables with the player's own ranked runs in their cells. */
  readonly RankTables: ComponentType<{ runs: readonly SaveHeader[] }>;
  /** "Record holder · 30 certificates (black)" */
  describeSetup(setup: G['setup']): string;
  /** "161 moves", "28 of 30 in 161 moves", "19 saved", or the progress of an unfinished game. */
  describeResult(setup: G['setup'], summary: Summary): string;
  /** The deal is made from the seed, so that runs rank against par. */
  isFresh?(setup: G['setup']): boolean;
  /** "Sail this tour again": the records then offer a new game whose notes hold `tourOf: <save id>`. */
  reuseLabel?(setup: G['setup']): string | null;
  rankName(rank: string): string;
  /** One sentence for a replay's caption or a screen reader, or null if the event needs none. */
  describeEvent(event: G['event'], match: Match<G>): string | null;
}
