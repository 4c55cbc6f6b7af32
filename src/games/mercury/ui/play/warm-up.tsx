import { signal } from '@preact/signals';
import { type JSX, render } from 'preact';
import { at, range } from '../../../../engine/lists.ts';
import { inSlices } from '../../../../ui/game/in-slices.ts';
import { number } from '../../../../ui/language/numbers.ts';
import { passageTo } from '../../bots/steering.ts';
import { DOT_COUNT, PORTS } from '../../data/board.ts';
import { landings } from '../../rules/landings.ts';
import { mercury } from '../../rules/mercury.ts';
import { DEFAULT_SETUP } from '../../rules/setup.ts';
import type { State } from '../../rules/state.ts';
import { Answers } from '../dock/Dock.tsx';
import { describeEvent } from '../texts/events.ts';
import type { Controls } from './controls.ts';
import { readPlans } from './plans.ts';
import { stageOf } from './stage.ts';

const REHEARSED_ACTIONS = 40;

function renderOnce(part: JSX.Element): void {
  const nowhere = document.createElement('div');
  render(part, nowhere);
  render(null, nowhere);
}

/** Works out steering ahead of the first tap. Gives a way to stop. */
export function warmUp(controls: Controls): () => void {
  const { setup } = controls.bridge;
  // A few moves of a game that is thrown away get the rules and the dock compiled before the first Sail.
  let scratch: State | undefined;
  function rehearse(): void {
    scratch ??= mercury.start(DEFAULT_SETUP, 0);
    const view = mercury.view(scratch);
    const stage = stageOf(view, readPlans(null, 1), {});
    const bridge = { ...controls.bridge, setup: DEFAULT_SETUP, view: signal(view) };
    if (stage.kind === 'load' || stage.kind === 'course')
      renderOnce(<Answers controls={{ ...controls, bridge }} stage={stage} />);
    const step = mercury.apply(
      scratch,
      view.legal.find(({ type }) => type === 'load') ??
        at(
          view.legal.filter(({ type }) => type !== 'stay'),
          0,
        ),
    );
    if (!step.ok) return;
    scratch = step.state;
    for (const event of step.events) describeEvent(DEFAULT_SETUP, event);
  }
  return inSlices([
    () => number(1000),
    ...range(DOT_COUNT).map((dot) => () => range(6).map((face) => landings(dot, face + 1))),
    ...range(REHEARSED_ACTIONS).map(() => rehearse),
    ...PORTS.flatMap(({ dot }) => [() => passageTo(setup, dot), () => passageTo(setup, dot).route(0)]),
  ]);
}
