import { range } from '../../../../engine/lists.ts';
import { inSlices } from '../../../../ui/game/in-slices.ts';
import type { Action } from '../../rules/actions.ts';
import { DEFAULT_SETUP } from '../../rules/setup.ts';
import type { State } from '../../rules/state.ts';
import { titanic } from '../../rules/titanic.ts';
import { describeOption } from './describe-option.ts';
import { nextQuestion } from './questions.ts';

const REHEARSED_TOUCHES = 16;
const PLAY: Action = { type: 'play' };

/** The start of a game that is thrown away, on other dice, gets the forecasts compiled before the first order. */
export function warmUp(): () => void {
  let scratch: State | undefined;
  function rehearse(): void {
    scratch ??= titanic.start(DEFAULT_SETUP, 0);
    const view = titanic.view(scratch);
    const question = nextQuestion(view);
    const [option] = question?.options ?? [];
    if (question && option) describeOption(view, option, question.subject);
    for (const action of option?.actions ?? [PLAY]) {
      const step = titanic.apply(scratch, action);
      if (step.ok) scratch = step.state;
    }
  }
  return inSlices(range(REHEARSED_TOUCHES).map(() => rehearse));
}
