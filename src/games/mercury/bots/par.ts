import { at } from '../../../engine/lists.ts';
import type { Step } from '../../../engine/rules.ts';
import type { ParInput, Report } from '../../../engine/tasks.ts';
import { type Mercury, mercury } from '../rules/mercury.ts';
import type { CaptainLevel, Setup } from '../rules/setup.ts';
import type { State } from '../rules/state.ts';
import { decide } from './captain.ts';
import type { Memory } from './orders.ts';

export interface ParPlayout {
  readonly actions: readonly string[];
  readonly state: State;
}

/** Lets one captain a seat finish a game through the real rules, shown nothing but views. */
export function playOut(
  start: State,
  levels: readonly CaptainLevel[],
  onStep?: (step: Step<Mercury>, memory: Memory | null) => void,
): ParPlayout {
  const memories: (Memory | null)[] = levels.map(() => null);
  const actions: string[] = [];
  let state = start;
  for (let seat = mercury.actor(state); seat !== null; seat = mercury.actor(state)) {
    const { action, memory } = decide({
      view: mercury.view(state),
      level: at(levels, seat),
      memory: at(memories, seat),
    });
    const step = mercury.apply(state, action);
    if (!step.ok)
      throw new Error(`A captain chose ${mercury.encode(action)}, which is refused: ${step.reason}`);
    memories[seat] = memory;
    actions.push(mercury.encode(action));
    state = step.state;
    onStep?.(step, memory);
  }
  return { actions, state };
}

export function par({ edition, setup, seed }: ParInput<Setup>, report: Report): readonly string[] {
  if (edition !== mercury.edition) throw new RangeError(`Mercury has no edition ${edition}`);
  let progress = 0;
  return playOut(
    mercury.start(setup, seed),
    // A voyage's rival plays at his own level.
    setup.seats.map(({ captain }, seat) => (seat > 0 && captain) || 'expert'),
    ({ events, state: { players, remaining, certificates } }) => {
      if (!events.some(({ type }) => type === 'delivered')) return;
      const done =
        setup.target === null ? 1 - remaining / certificates.length : at(players, 0).cash / setup.target;
      progress = Math.min(1, Math.max(progress, done));
      report(progress);
    },
  ).actions;
}
