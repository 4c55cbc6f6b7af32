import type { JSX } from 'preact';
import type { Rules } from '../../engine/rules.ts';
import { isGameId } from '../../games/index.ts';
import { useNeeded } from '../../ui/kit/loading.tsx';
import type { GameScreens } from '../../ui/screens.ts';
import type { Session } from '../../ui/session/session.ts';
import { openGame } from '../../ui/session/sessions.ts';
import { loadGame, loadRules } from '../load-game.ts';
import { Trouble } from '../Trouble.tsx';
import { playTexts } from './texts.ts';

export interface GameOnShow {
  readonly session: Session;
  readonly screens: GameScreens;
}

/** Fetches the screens while the log is still being replayed. */
function loadRulesAndPrefetch(game: string, edition: number): Promise<Rules | null> {
  if (isGameId(game)) loadGame(game).catch(() => {});
  return loadRules(game, edition);
}

/** Shows a saved game, or why it does not open. */
export function OpenedGame({
  id,
  show,
}: {
  id: string;
  show(opened: GameOnShow): JSX.Element;
}): JSX.Element | null {
  const found = useNeeded(async () => {
    const opened = await openGame(id, loadRulesAndPrefetch);
    if (!opened.ok) return opened.reason;
    const { session } = opened;
    const { game } = session.save.peek();
    return isGameId(game) ? { session, screens: (await loadGame(game)).screens } : 'too-new';
  }, [id]);
  if (!found) return null;
  if (typeof found !== 'string') return show(found);
  const { cannotOpen, why } = playTexts.value;
  return (
    <Trouble title={cannotOpen} text={why[found]} retry={found === 'unreadable'} gone={found === 'missing'} />
  );
}
