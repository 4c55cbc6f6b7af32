/** The types that one game's rules work with. All are plain data that survives `structuredClone`. */
export interface GameTypes {
  readonly setup: unknown;
  readonly state: unknown;
  readonly action: unknown;
  readonly event: unknown;
  readonly view: unknown;
  readonly outcome: unknown;
}

/** `reason` is a stable name such as `hold-full`; each game has a text for every reason. */
export interface Refusal<Reason extends string = string> {
  readonly ok: false;
  readonly reason: Reason;
}

export interface Step<G extends GameTypes> {
  readonly ok: true;
  readonly state: G['state'];
  readonly events: readonly G['event'][];
  /** A die was thrown or a hidden card shown, so free undo stops here. */
  readonly revealed: boolean;
}

export type Checked<Value> = { readonly ok: true; readonly value: Value } | Refusal;

/** What lists and records need to know of a match, without loading its game. */
export interface Summary {
  readonly finished: boolean;
  /** One person against the tables: only these runs have records, par and a practice mark. */
  readonly solo: boolean;
  /** Equal for exactly the set-ups whose results compare. */
  readonly category: string;
  /** The move or turn number. */
  readonly turn: number;
  /** Progress in the game's own unit: certificates counted, cash or cards saved. */
  readonly achieved: number;
  readonly goal: number;
  /** Orders results within a category: compared item by item, lower is better. Null when there is none. */
  readonly score: readonly number[] | null;
  /** The id of the rank earned in the rulebook's tables. */
  readonly rank: string | null;
  /** The id of the level on the game's ladder, if the run is a try at one. */
  readonly level?: string;
  /** From 0 to 3, and 0 until the end, in a run that earns stars instead of a place in the records. */
  readonly stars?: number;
}

/** One edition of one game, as pure functions. */
export interface Rules<G extends GameTypes = GameTypes> {
  readonly game: string;
  readonly edition: number;
  /** Turns unchecked input into a legal set-up, with its keys in one fixed order. */
  readSetup(unchecked: unknown): Checked<G['setup']>;
  start(setup: G['setup'], seed: number): G['state'];
  /** The seat that must act, or null once the game is over. */
  actor(state: G['state']): number | null;
  /** Exactly the actions that `apply` accepts. Challenge links depend on that. */
  legal(state: G['state']): readonly G['action'][];
  apply(state: G['state'], action: G['action']): Step<G> | Refusal;
  /** All that a player may see: no seed and no hidden card. */
  view(state: G['state']): G['view'];
  outcome(state: G['state']): G['outcome'] | null;
  summary(state: G['state']): Summary;
  /** One token an action, of ASCII letters, digits, dots and hyphens only. */
  encode(action: G['action']): string;
  /** Null for anything that `encode` does not write. */
  decode(token: string): G['action'] | null;
}

export function refuse<Reason extends string>(reason: Reason): Refusal<Reason> {
  return { ok: false, reason };
}

/** Negative when `first` is the better score. */
export function compareScores(first: readonly number[], second: readonly number[]): number {
  for (const [index, value] of first.entries()) {
    const difference = value - (second[index] ?? 0);
    if (difference !== 0) return difference;
  }
  return 0;
}
