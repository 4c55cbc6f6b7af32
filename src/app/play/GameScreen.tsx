import type { JSX } from 'preact';
import type { Rules } from '../../engine/rules.ts';
import { isGameId } from '../../games/index.ts';
import { useNeeded } from '../../ui/kit/loading.tsx';
import type { Route } from '../../ui/routes.ts';
import { openGame } from '../../ui/session/sessions.ts';
import { loadGame, loadRules } from '../load-game.ts';
import { Trouble } from '../Trouble.tsx';
import { playTexts } from './texts.ts';

/** Fetches the screens while the log is still being replayed. */
function loadRulesAndPrefetch(game: string, edition: number): Promise<Rules | null> {
  if (isGameId(game)) loadGame(game).catch(() => {});
  return loadRules(game, edition);
}

export function GameScreen({ route: [, id = ''] }: { route: Route }): JSX.Element | null {
  const opened = useNeeded(async () => {
    const result = await openGame(id, loadRulesAndPrefetch);
    if (!result.ok) return result;
    const { game } = result.session.save.peek();
    return isGameId(game)
      ? { ...result, ...(await loadGame(game)) }
      : ({ ok: false, reason: 'too-new' } as const);
  }, [id]);
  if (!opened) return null;
  if (!opened.ok) {
    const { cannotOpen, why } = playTexts.value;
    const { reason } = opened;
    return (
      <Trouble
        title={cannotOpen}
        text={why[reason]}
        retry={reason === 'unreadable'}
        gone={reason === 'missing'}
      />
    );
  }
  const { session, screens } = opened;
  return <screens.Play key={session.generation.value} session={session} />;
}
