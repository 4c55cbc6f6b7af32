import type { JSX } from 'preact';
import { Button } from '../../../../ui/kit/Button.tsx';
import { useLoaded } from '../../../../ui/kit/loading.tsx';
import { MOST_STARS } from '../../../../ui/ladder/ladder.ts';
import { resultTexts } from '../../../../ui/results/texts.ts';
import { navigate } from '../../../../ui/routes.ts';
import type { Session } from '../../../../ui/session/session.ts';
import { startGame } from '../../../../ui/session/sessions.ts';
import type { Mercury } from '../../rules/mercury.ts';
import { parRun } from '../pace/ghosts.ts';
import { type Call, callsOf, notesWithCalls } from '../plan/calls.ts';
import { placeName } from '../texts/places.ts';
import { voyageTexts } from '../texts/voyages.ts';

function describeCall({ port, leaves }: Call): string {
  return leaves.length > 0 ? voyageTexts.value.leaving(placeName(port)) : placeName(port);
}

function bringIntoView(element: HTMLElement | null): void {
  element?.scrollIntoView({ block: 'nearest' });
}

/** The calls of the strongest captain, who in a route problem follows the proved best. */
export function Answer({ session, title }: { session: Session<Mercury>; title: string }): JSX.Element {
  const match = session.match.peek();
  const { rules, setup, seed } = match;
  const tours = useLoaded(
    async () => callsOf({ ...match, actions: (await parRun(session)).actions }).slice(0, setup.shipsEach),
    [session],
  );
  if (tours.status !== 'ready')
    return <p class="verdict muted">{tours.status === 'failed' ? resultTexts.value.noPar : `${title}…`}</p>;
  const solved = session.save.value.summary.stars === MOST_STARS;
  const notes = notesWithCalls(tours.value, true);
  const practise = (): void =>
    navigate(['game', startGame(rules, { setup, seed, notes, practice: true }).save.peek().id]);
  return (
    <div class="panel answer" data-testid="answer" ref={solved ? undefined : bringIntoView}>
      <b>{title}</b>
      {tours.value.map((calls, ship) => (
        <p key={ship}>{calls.map(describeCall).join(' → ')}</p>
      ))}
      {!solved && (
        <Button icon="pencil" onPress={practise}>
          {voyageTexts.value.sailIt}
        </Button>
      )}
    </div>
  );
}
