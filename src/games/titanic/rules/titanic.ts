import { type Refusal, type Rules, refuse, type Step } from '../../../engine/rules.ts';
import type { Drill } from '../data/drills.ts';
import { type Action, decode, encode } from './actions.ts';
import { deal } from './deal.ts';
import { startDraft } from './draft.ts';
import { drillOf } from './drill.ts';
import type { GameEvent } from './events.ts';
import { legalActions, perform, refusalOf } from './handlers.ts';
import { type NightOutcome, outcomeOf, summaryOf } from './outcome.ts';
import type { Reason } from './refusals.ts';
import { DEFAULT_SETUP, readSetup, type Setup } from './setup.ts';
import type { State } from './state.ts';
import { advance } from './turn.ts';
import type { View } from './view.ts';

export interface Titanic {
  readonly setup: Setup;
  readonly state: State;
  readonly action: Action;
  readonly event: GameEvent;
  readonly view: View;
  readonly outcome: NightOutcome;
}

/** A drill has dice of its own, whatever the match's seed. */
function startDrill(setup: Setup, { seed, opening }: Drill): State {
  let state = start(DEFAULT_SETUP, seed);
  for (const token of opening.match(/\S+/g) ?? []) {
    const action = decode(token);
    const step = action && apply(state, action);
    if (!step?.ok) throw new Error(`A drill’s opening is refused at ${token}`);
    state = step.state;
  }
  return { seed, position: { ...state.position, setup, stops: [] } };
}

function start(setup: Setup, seed: number): State {
  const drill = drillOf(setup);
  if (drill) return startDrill(setup, drill);
  const draft = startDraft(deal(setup, seed), seed);
  advance(draft);
  return { seed, position: draft.position };
}

function apply({ seed, position }: State, action: Action): Step<Titanic> | Refusal<Reason> {
  const reason = refusalOf(position, action);
  if (reason) return refuse(reason);
  const draft = startDraft(position, seed);
  perform(draft, action);
  return {
    ok: true,
    state: { seed, position: draft.position },
    events: draft.events,
    revealed: draft.revealed,
  };
}

export const titanic: Rules<Titanic> = {
  game: 'titanic',
  edition: 1,
  readSetup,
  start,
  // The players act as one, so that anyone may undo until a die is thrown.
  actor: ({ position }) => (position.over ? null : 0),
  legal: ({ position }) => legalActions(position),
  apply,
  view: ({ position }) => position,
  outcome: ({ position }) => outcomeOf(position),
  summary: ({ position }) => summaryOf(position),
  encode,
  decode,
};
