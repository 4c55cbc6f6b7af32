import { type GameTypes, type Refusal, type Rules, refuse, type Step } from './rules.ts';

/** A game, edition, set-up, seed and log. The state is derived from them. */
export interface Match<G extends GameTypes = GameTypes> {
  readonly rules: Rules<G>;
  readonly setup: G['setup'];
  readonly seed: number;
  readonly actions: readonly string[];
  readonly state: G['state'];
  /** The log may be cut back to this length for free: nothing was revealed, nor the turn passed, since. */
  readonly undoFloor: number;
}

export interface Played<G extends GameTypes = GameTypes> {
  readonly ok: true;
  readonly match: Match<G>;
  readonly events: readonly G['event'][];
}

export type Replayed<G extends GameTypes = GameTypes> =
  | { readonly ok: true; readonly match: Match<G> }
  | (Refusal & { /** Counted from 0. */ readonly index: number });

export type StepListener<G extends GameTypes> = (step: Step<G>, action: G['action'], index: number) => void;

export function startMatch<G extends GameTypes>(rules: Rules<G>, setup: G['setup'], seed: number): Match<G> {
  return { rules, setup, seed, actions: [], state: rules.start(setup, seed), undoFloor: 0 };
}

function endsFreeUndo<G extends GameTypes>(rules: Rules<G>, before: G['state'], step: Step<G>): boolean {
  return step.revealed || rules.actor(step.state) !== rules.actor(before);
}

export function play<G extends GameTypes>(match: Match<G>, action: G['action']): Played<G> | Refusal {
  const step = match.rules.apply(match.state, action);
  if (!step.ok) return step;
  const actions = [...match.actions, match.rules.encode(action)];
  const undoFloor = endsFreeUndo(match.rules, match.state, step) ? actions.length : match.undoFloor;
  return { ok: true, match: { ...match, actions, state: step.state, undoFloor }, events: step.events };
}

/** Checks a log action by action. A token that is no action is refused as `unknown-action`. */
export function replay<G extends GameTypes>(
  rules: Rules<G>,
  setup: G['setup'],
  seed: number,
  actions: readonly string[],
  onStep?: StepListener<G>,
): Replayed<G> {
  let state = rules.start(setup, seed);
  let undoFloor = 0;
  let index = 0;
  for (const token of actions) {
    const action = rules.decode(token);
    const step = action === null ? refuse('unknown-action') : rules.apply(state, action);
    if (!step.ok) return { ...step, index };
    if (endsFreeUndo(rules, state, step)) undoFloor = index + 1;
    onStep?.(step, action, index);
    state = step.state;
    index++;
  }
  return { ok: true, match: { rules, setup, seed, actions, state, undoFloor } };
}

/** The match as it stood after its first `length` actions. */
export function rewind<G extends GameTypes>(
  match: Match<G>,
  length: number,
  onStep?: StepListener<G>,
): Match<G> {
  const replayed = replay(match.rules, match.setup, match.seed, match.actions.slice(0, length), onStep);
  if (!replayed.ok) throw new Error(`A played log no longer replays: ${replayed.reason}`);
  return replayed.match;
}

/** The events of each action in the log. */
export function eventsOf<G extends GameTypes>(match: Match<G>): (readonly G['event'][])[] {
  const history: (readonly G['event'][])[] = [];
  rewind(match, match.actions.length, ({ events }) => history.push(events));
  return history;
}
