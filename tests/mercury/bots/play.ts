import { tasks } from '../../../src/games/mercury/bots/index.ts';
import { mercury } from '../../../src/games/mercury/rules/mercury.ts';

/** Each decision of a game with one level a seat. `overrule` may put another action in a captain's place. */
export function* decisions(start, levels, overrule = (_state, action) => action) {
  const memories = levels.map(() => null);
  for (let state = start; !state.ending; ) {
    const seat = mercury.actor(state);
    const question = { view: mercury.view(state), level: levels[seat], memory: memories[seat] };
    const { action: chosen, memory } = tasks.decide(question);
    const action = overrule(state, chosen, memory);
    const step = mercury.apply(state, action);
    if (!step.ok) throw new Error(`${levels[seat]} chose ${mercury.encode(action)}: ${step.reason}`);
    memories[seat] = memory;
    yield { before: state, question, action, events: step.events, state: step.state };
    state = step.state;
  }
}

export function played(start, levels, overrule) {
  const steps = [...decisions(start, levels, overrule)];
  return {
    steps,
    state: steps.at(-1).state,
    events: steps.flatMap((step) => step.events),
    actions: steps.map(({ action }) => mercury.encode(action)),
  };
}
