import type { JSX } from 'preact';
import { eventsOf } from '../../../../engine/match.ts';
import { Button, Primary } from '../../../../ui/kit/Button.tsx';
import { useLoaded } from '../../../../ui/kit/loading.tsx';
import { Sheet } from '../../../../ui/kit/Sheet.tsx';
import { resultOf } from '../../../../ui/results/par.ts';
import { resultTexts as comparisonTexts } from '../../../../ui/results/texts.ts';
import { navigate } from '../../../../ui/routes.ts';
import type { Session } from '../../../../ui/session/session.ts';
import { startGame } from '../../../../ui/session/sessions.ts';
import type { PacedRun } from '../../bots/pace.ts';
import type { Mercury } from '../../rules/mercury.ts';
import { parRun } from '../pace/ghosts.ts';
import { callsOf, notesWithCalls } from '../plan/calls.ts';
import { describeResult, resultTexts } from '../texts/result.ts';
import { VoyageMap } from './VoyageMap.tsx';

/** Par's voyage, with the ways to learn from it. It is offered only after the run, since it gives the tour away. */
export function ParSheet({ session, onClose }: { session: Session<Mercury>; onClose(): void }): JSX.Element {
  const texts = resultTexts.value;
  const { par, workingOutPar, noPar } = comparisonTexts.value;
  const match = session.match.peek();
  const loaded = useLoaded(() => parRun(session), [session]);
  const run = loaded.status === 'ready' ? loaded.value : null;
  const result = run && resultOf(match, run.actions);
  const refusal = run ? null : loaded.status === 'failed' ? noPar : workingOutPar;

  function practise({ setup, seed, actions }: PacedRun): void {
    const notes = notesWithCalls(callsOf({ ...match, actions }), true);
    const practice = startGame(match.rules, { setup, seed, notes, practice: true });
    navigate(['game', practice.save.peek().id]);
  }

  return (
    <Sheet
      title={result ? `${par}: ${describeResult(match.setup, result)}` : par}
      onClose={onClose}
      bar={
        <Primary refusal={refusal} onPress={() => navigate(['replay', session.save.peek().id, 'par'])}>
          {texts.parReplay}
        </Primary>
      }
    >
      <VoyageMap setup={match.setup} history={run ? eventsOf({ ...match, actions: run.actions }) : []} />
      <p class="muted">{refusal ?? texts.parNote}</p>
      <Button icon="pencil" refusal={refusal} onPress={() => run && practise(run)}>
        {texts.parTour}
      </Button>
    </Sheet>
  );
}
