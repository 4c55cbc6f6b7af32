import type { JSX } from 'preact';
import { CodeKinds } from '../../ui/code/kinds.ts';
import type { Route } from '../../ui/routes.ts';
import { OpenedGame } from './OpenedGame.tsx';

export function GameScreen({ route: [, id = ''] }: { route: Route }): JSX.Element {
  return (
    <OpenedGame
      id={id}
      show={({ session, screens }) => (
        <CodeKinds value={screens.codeKinds}>
          <screens.Play key={session.generation.value} session={session} />
        </CodeKinds>
      )}
    />
  );
}
